#include "games/dash/view/tally.hpp"

#include "games/dash/view/common/badges.hpp"

namespace dash {
namespace {

constexpr float count_up_seconds = 0.9F;
constexpr float star_drop_seconds = 0.2F;

struct Result {
  std::string_view icon;
  std::string_view name;  // a text's key
  int figure = 0;
};

float landing_time(int place) {
  return 0.6F + 0.3F * core::to_float(place);
}

int counted(int from, int to, float age) {
  return to - core::round_to_int(core::to_float(to - from) * (1 - counted_share(age)));
}

float cell_width(const Rect& row, std::size_t cells) {
  return (row.w + ui::gap) / core::to_float(cells) - ui::gap;
}

std::string advice_after(const Setting& setting, const Reckoning& reckoning) {
  const Outing& outing = reckoning.outing;
  if (reckoning.rematch) return setting.tr("verdict.rematch", {{"rings", reckoning.rematch->rings}});
  const bool ran =
      outing.stage ? setting.content.stage[*outing.stage].has_track() : outing.rush != Rush::only_duel;
  if (reckoning.verdict == Verdict::beaten && !ran) return setting.tr("verdict.beaten_without_track");
  return setting.word("verdict", reckoning.verdict);
}

std::vector<Result> tiles_of(const Reckoning& reckoning, const Progress& progress) {
  const std::optional<Rush> rush = reckoning.outing.rush;
  std::vector<Result> tiles;
  if (reckoning.distance > 0) tiles.push_back({"icon_boot", "summary.distance", reckoning.distance});
  if (rush && rush != Rush::only_dash)
    tiles.push_back({"icon_sword", "summary.duels_won", reckoning.duels_won});
  if (rush) tiles.push_back({"icon_trophy", "reckoning.best", progress.record(*rush)});
  tiles.push_back({"ring", "summary.rings", reckoning.gathered});
  tiles.push_back({"icon_bag", "reckoning.banked", reckoning.banked});
  if (reckoning.prize > 0) tiles.push_back({"icon_trophy", "reckoning.prize", reckoning.prize});
  return tiles;
}

const Unit* cheapest_recruit(const Content& content, const Progress& progress) {
  const Unit* cheapest = nullptr;
  for (const Ref<Unit> ref : content.unit.refs()) {
    const Unit& unit = content.unit[ref];
    if (unit.price == 0 || owns(progress, ref)) continue;
    if (cheapest == nullptr || unit.price < cheapest->price) cheapest = &unit;
  }
  return cheapest;
}

}  // namespace

float counted_share(float age) {
  return core::smoothstep(0, count_up_seconds, age);
}

int stars_landed(const Stage& stage, const Medals& medals, float age) {
  const std::vector<Star> stars = stars_of(stage, medals);
  int landed = 0;
  for (int place = 0; place < std::ssize(stars); ++place) {
    if (stars[place].earned && age >= landing_time(place)) ++landed;
  }
  return landed;
}

void draw_stars(const Setting& setting, const Stage& stage, const Medals& medals, Rect row, float age) {
  ui::Ui& ui = setting.ui();
  const ui::Theme& theme = ui.theme();
  const std::vector<Star> stars = stars_of(stage, medals);
  const float width = cell_width(row, stars.size());
  for (int place = 0; place < std::ssize(stars); ++place) {
    const float due = landing_time(place);
    const float shown = stars[place].earned ? core::smoothstep(due - star_drop_seconds, due, age) : 0;
    Rect cell = row.cut_left(width, ui::gap);
    ui.canvas.fill(cell, gfx::blend(theme.well, theme.focused_row, shown), 8);
    if (shown > 0) ui::tick_mark(ui, {cell.right() - 16, cell.y + 16}, 16, theme.good.faded(shown));
    ui::label(ui, cell.cut_bottom(28).inset(4, 0), ui.tr(stars[place].name),
              {.size = 16, .color = shown > 0 ? theme.text : theme.quiet, .align = ui::Align::centre});
    // It falls into place, since every size of an icon is a picture of its own.
    const Rect socket = cell.centred(cell.h, cell.h);
    ui::icon(ui, socket, "icon_star", theme.border.shaded(0.8F));
    if (shown > 0) ui::icon(ui, socket.moved(0, -32 * (1 - shown)), "icon_star", gfx::white.faded(shown));
  }
}

void draw_setback(const Setting& setting, const Reckoning& reckoning, Rect room, float age) {
  ui::Ui& ui = setting.ui();
  if (reckoning.headway) {
    const bool fought = reckoning.verdict == Verdict::beaten;
    const int percent = counted(0, *reckoning.headway, age);
    Rect row = room.cut_bottom(28, 4);
    ui::label(ui, row.cut_left(208, ui::gap),
              ui.tr(fought ? "reckoning.foes_hurt" : "reckoning.way_run", {{"percent", percent}}),
              {.color = ui.theme().gold});
    ui::icon(ui, row.cut_right(row.h, 4), fought ? "icon_skull" : "icon_flag");
    ui::bar(ui, row.centred(row.w, 14), core::to_float(percent) / 100, ui.theme().gold);
  }
  ui::label(ui, room, advice_after(setting, reckoning), {.size = 20});
}

void draw_results(const Setting& setting, const Reckoning& reckoning, const Progress& progress, Rect row,
                  float age) {
  ui::Ui& ui = setting.ui();
  const std::vector<Result> tiles = tiles_of(reckoning, progress);
  const float width = cell_width(row, tiles.size());
  for (const Result& tile : tiles) {
    Rect cell = row.cut_left(width, ui::gap);
    ui.canvas.fill(cell, ui.theme().row, 8);
    cell = cell.inset(4);
    ui::label(ui, cell.cut_bottom(42), ui.tr(tile.name),
              {.size = 16, .color = ui.theme().quiet, .align = ui::Align::centre});
    ui::label(ui, cell.cut_bottom(32), std::to_string(counted(0, tile.figure, age)),
              {.size = 26, .align = ui::Align::centre});
    ui::icon(ui, cell.centred(cell.h, cell.h), tile.icon);
  }
}

void draw_savings(const Setting& setting, const Reckoning& reckoning, const Progress& progress, Rect row,
                  float age) {
  ui::Ui& ui = setting.ui();
  const int bank = counted(progress.bank - reckoning.banked - reckoning.prize, progress.bank, age);
  ui.canvas.fill(row, ui.theme().row, 8);
  row = row.inset(12, 4);
  Rect purse = row.cut_left(168, ui::gap);
  ui::icon(ui, purse.cut_left(40, ui::gap).centred(40, 40), "ring");
  ui::label(ui, purse.cut_top(20), ui.tr("reckoning.bank"), {.size = 16, .color = ui.theme().quiet});
  ui::label(ui, purse, std::to_string(bank), {.size = 26, .color = ui.theme().gold});
  const Unit* next = cheapest_recruit(setting.content, progress);
  if (next == nullptr) return;
  const bool within_reach = bank >= next->price;
  portrait(setting, row.cut_right(row.h, ui::gap), next->forms.front().models);
  ui::bar(ui, row.cut_bottom(10).moved(0, -4),
          core::saturate(core::to_float(bank) / core::to_float(next->price)),
          within_reach ? ui.theme().good : ui.theme().gold);
  ui::label(ui, row,
            ui.tr(within_reach ? "reckoning.recruit" : "reckoning.saving",
                  {{"name", ui.tr(next->name)}, {"rings", next->price - bank}}),
            {.size = 16, .color = within_reach ? ui.theme().good : ui.theme().text});
}

}  // namespace dash
