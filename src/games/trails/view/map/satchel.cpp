#include "games/trails/view/map/satchel.hpp"

#include "games/trails/rules/map.hpp"
#include "games/trails/view/map/map_header.hpp"
#include "games/trails/view/map/stage_box.hpp"
#include "games/trails/view/map/waymarks.hpp"
#include "ui/prompts.hpp"

namespace trails {
namespace {

DW_ENUM(Pocket, puzzle, worlds, wardrobe, completion)

constexpr float pocket_row = 76;

void draw_row_status(ui::Ui& ui, Rect cell, std::string_view key) {
  ui::tick_mark(ui, cell.cut_left(20, ui::gap).centre(), 18, ui.theme().good);
  ui::label(ui, cell, ui.tr(key), {.size = 16, .color = ui.theme().good});
}

}  // namespace

Satchel::Satchel(const Setting& setting, const MapLook& look, const State& state)
    : setting_(setting),
      world_(world_of(setting.content, state)),
      puzzle_(setting, look, state.progress, world_) {
  for (const Ref<World> world : setting.content.world.refs())
    surveys_.push_back(survey(setting.content, state.progress, world));
}

std::optional<Command> Satchel::lay_out(const State& state) {
  ui::Ui& ui = setting_.ui();
  ui::dim(ui);
  ui.page("satchel");
  // On a phone it stops short of the pause button.
  const float width = ui.phone() ? ui.screen().w - 2 * ui::finger_room : 944;
  Rect room = ui::window(ui, ui.tr("satchel.title"), width, 544);
  std::vector<std::string> names;
  names.reserve(core::enum_values<Pocket>.size());
  for (const Pocket pocket : core::enum_values<Pocket>)
    names.push_back(ui.tr("satchel.tab_" + std::string(core::name_of(pocket))));
  if (ui::tabs(ui, room.cut_top(40, ui.phone() ? 12 : 16), tab_, names)) ui.set_focus(0);
  ui::Footer footer(ui, room);
  switch (static_cast<Pocket>(tab_)) {
    case Pocket::puzzle: lay_out_puzzle(state, room); break;
    case Pocket::worlds: lay_out_worlds(state, room); break;
    case Pocket::wardrobe: lay_out_wardrobe(state, room); break;
    case Pocket::completion: explain_completion(state, room); break;
  }
  if (ui.places_so_far() > 0) footer.hint(ui::MenuKey::accept, "ui.choose");
  if (footer.back()) closed_ = true;
  return std::exchange(chosen_, std::nullopt);
}

void Satchel::lay_out_puzzle(const State& state, Rect room) {
  ui::Ui& ui = setting_.ui();
  const Survey& found = surveys_[world_.index];
  const float side = ui.phone() ? 272 : room.h;
  puzzle_.draw(ui, room.cut_left(side, 32).cut_top(side).inset(6));
  ui::label(ui, room.cut_top(32, 4),
            ui.tr("map.pieces", {{"count", found.pieces}, {"total", found.all_pieces}}),
            {.size = 24, .color = ui.theme().gold});
  const char* advice = found.puzzle_done() ? "satchel.puzzle_done"
                       : found.cleared     ? "satchel.puzzle_hinted"
                                           : "satchel.puzzle_about";
  ui::label(ui, room.cut_top(ui.phone() && found.puzzle_done() ? 44 : 68, ui::gap), ui.tr(advice),
            {.size = 16, .color = ui.theme().quiet, .top = true});
  if (const auto secret = setting_.content.world[world_].secret) lay_out_secret(state, *secret, room);
}

void Satchel::lay_out_secret(const State& state, Ref<Stage> secret, Rect room) {
  ui::Ui& ui = setting_.ui();
  const Stage& stage = setting_.content.stage[secret];
  const Survey& found = surveys_[world_.index];
  const bool open = found.puzzle_done();
  const Rect row = room.cut_top(pocket_row, ui.phone() ? 4 : 16);
  const std::string name =
      open ? ui.tr("satchel.play_secret", {{"name", ui.tr(stage.name)}}) : ui.tr("satchel.secret");
  if (ui::slab(ui, row, name, {.enabled = open}).pressed) chosen_ = {Verb::enter_secret};
  const std::string prize =
      ui.tr(has_costume(setting_.content, state.progress, world_) ? "satchel.prize_won" : "satchel.prize",
            {{"costume", ui.tr(setting_.content.world[world_].costume)}});
  const core::Refusal missing{"refusal.pieces_missing", found.all_pieces - found.pieces};
  ui::caption(ui, row,
              {.icon = &ui.model(open ? "icon_lantern" : "map_padlock"),
               .name = name,
               .about = open ? prize : ui.tr(missing),
               .about_color = open ? ui.theme().quiet : ui.theme().refusal,
               .name_size = 20});
  if (!open) {
    ui::caption(ui, room.cut_top(pocket_row), {.icon = &setting_.pip(world_), .name = prize});
    return;
  }
  const Record* record = record_of(state.progress, secret);
  draw_stage_bests(ui, room.cut_top(64, ui.phone() ? 0 : ui::gap), record);
  if (!stage.boss) draw_stage_rank(ui, room.cut_top(64), stage, record);
}

void Satchel::lay_out_worlds(const State& state, const Rect& room) {
  ui::Ui& ui = setting_.ui();
  const Content& content = setting_.content;
  const ui::List list(ui, room, content.world.size(), 104);
  for (const Ref<World> world : content.world.refs()) {
    auto [row, hidden] = list[world.index];
    const bool open = is_open(content, state, world);
    const std::string name = ui.tr(content.world[world].name);
    if (ui::slab(ui, row, name, {.enabled = open, .hidden = hidden}).pressed) {
      if (world != world_) chosen_ = {.verb = Verb::travel, .world = world};
      closed_ = true;
    }
    if (hidden) continue;
    const Survey& found = surveys_[world.index];
    if (open) {
      const Rect crown = row.cut_right(48, 0).moved(-12, 0);
      if (found.crowned()) ui::icon(ui, crown, "icon_crown");
      draw_map_figure(ui, row.cut_right(128), ui.tr("ui.percent", {{"number", found.completion}}),
                      ui.tr("map.completion"));
      draw_map_figure(ui, row.cut_right(128), std::to_string(found.score), ui.tr("map.world_score"));
      draw_map_figure(ui, row.cut_right(88), std::to_string(found.stars), ui.tr("summary.stars"));
    }
    const Stage& last = content.stage[content.world[world].last];
    const char* about = !open ? "refusal.world_shut" : world == world_ ? "satchel.here" : "satchel.travel";
    ui::caption(
        ui, row,
        {.icon = open && last.boss ? &map_boss(setting_, last, found.cleared) : &ui.model("map_padlock"),
         .name = name,
         .about = ui.tr(about),
         .about_color = !open             ? ui.theme().refusal
                        : world == world_ ? ui.theme().good
                                          : ui.theme().quiet,
         .name_size = 24,
         .faint = !open});
  }
}

void Satchel::offer_costume(const State& state, std::optional<Ref<World>> costume, const ui::List::Row& row) {
  ui::Ui& ui = setting_.ui();
  const Content& content = setting_.content;
  const bool owned = !costume || has_costume(content, state.progress, *costume);
  const std::string name = ui.tr(costume ? content.world[*costume].costume : "satchel.usual_clothes");
  if (ui::slab(ui, row.rect, name, {.enabled = owned, .hidden = row.hidden}).pressed)
    chosen_ = {.verb = Verb::wear, .world = costume};
  if (row.hidden) return;
  Rect room = row.rect;
  if (state.progress.costume == costume) draw_row_status(ui, room.cut_right(104), "satchel.worn");
  const std::string about = costume ? ui.tr(owned ? "satchel.costume_earned" : "satchel.costume_unearned",
                                            {{"world", ui.tr(content.world[*costume].name)}})
                                    : ui.tr("satchel.usual_about");
  ui::caption(ui, room,
              {.icon = &setting_.pip(costume),
               .name = name,
               .about = about,
               .about_color = owned ? ui.theme().quiet : ui.theme().refusal,
               .name_size = 20,
               .faint = !owned});
}

void Satchel::lay_out_wardrobe(const State& state, Rect room) {
  ui::Ui& ui = setting_.ui();
  const Rect mirror = room.cut_left(ui.phone() ? 176 : 280, 24);
  ui.canvas.fill(mirror, ui.theme().well, 12);
  ui.canvas.portrait(mirror.inset(16), {&setting_.pip(state.progress.costume)});
  std::vector<std::optional<Ref<World>>> costumes{std::nullopt};
  for (const Ref<World> world : setting_.content.world.refs()) {
    if (setting_.content.world[world].secret) costumes.emplace_back(world);
  }
  const auto count = static_cast<int>(costumes.size());
  const ui::List list(ui, room, count + 1, ui.phone() ? 66 : pocket_row);
  for (int index = 0; index < count; ++index) offer_costume(state, costumes[index], list[index]);
  int racing = int{state.progress.ghosts};
  if (ui::chooser(ui, list[count].rect, ui.tr("satchel.ghost"), racing, {ui.tr("ui.off"), ui.tr("ui.on")},
                  {.hidden = list[count].hidden})) {
    chosen_ = {Verb::switch_ghosts};
  }
}

void Satchel::explain_completion(const State& state, Rect room) const {
  ui::Ui& ui = setting_.ui();
  const Content& content = setting_.content;
  const Survey& found = surveys_[world_.index];
  // How many are done, and how many there are.
  Cell stages{};
  Cell bosses{};
  for (const Ref<Stage> tile : tiles_of(content, world_))
    (content.stage[tile].boss ? bosses : stages) +=
        Cell(record_of(state.progress, tile) != nullptr ? 1 : 0, 1);
  const Cell pieces{found.pieces, found.all_pieces};
  const Cell stars = Cell(found.deeds, found.all_deeds) - stages - bosses - pieces;

  const int deed = content.scoring.deed;
  const ui::Fillers rule{{"whole", deed / 10},
                         {"tenths", deed % 10},
                         {"needed", (1000 + deed - 1) / deed},
                         {"all", found.all_deeds}};
  ui::label(ui, room.cut_bottom(92, ui::gap), ui.tr("satchel.completion_about", rule), {.top = true});
  const auto list = [&](std::string_view icon, std::string_view key, Cell count) {
    Rect row = room.cut_top(ui.phone() ? 35 : 44, 4);
    ui::icon(ui, row.cut_left(44, 12), icon);
    ui::label(ui, row.cut_left(240), ui.tr(key), {.size = 20});
    ui::label(ui, row.cut_right(112, 16), ui.tr("ui.count_of", {{"count", count.x}, {"total", count.y}}),
              {.size = 20, .align = ui::Align::right});
    ui::bar(ui, row.centred(row.w, 14), core::to_float(count.x) / core::to_float(std::max(count.y, 1)),
            count.x == count.y ? ui.theme().gold : ui.theme().good);
  };
  list("map_pad_cleared", "summary.stages_cleared", stages);
  list("map_star", "summary.stars", stars);
  list("icon_skull", "satchel.bosses", bosses);
  list("piece", "summary.pieces", pieces);
  list("icon_crown", "satchel.all_deeds", {found.deeds, found.all_deeds});
}

}  // namespace trails
