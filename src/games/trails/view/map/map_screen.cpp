#include "games/trails/view/map/map_screen.hpp"

#include "games/trails/rules/map.hpp"
#include "games/trails/view/map/map_header.hpp"
#include "games/trails/view/map/overworld.hpp"
#include "games/trails/view/map/satchel.hpp"
#include "games/trails/view/map/stage_box.hpp"
#include "games/trails/view/map/walker.hpp"
#include "ui/prompts.hpp"

namespace trails {
namespace {

class MapScreen final : public Screen {
 public:
  MapScreen(const Setting& setting, const MapLook& look, const Progress& before, const State& state)
      : setting_(setting),
        look_(look),
        overworld_(std::make_unique<Overworld>(setting, look, before, state)),
        header_(setting, look, before, world()),
        walker_(setting),
        fresh_clear_(before.records.size() < state.progress.records.size()) {
    if (fresh_clear_) overworld_->cheer();
  }

  void advance(const Instant& instant, float seconds) override {
    const State& state = instant.now;
    if (world_of(setting_.content, state) != world()) travel(state);
    const float before = std::exchange(age_, age_ + seconds);
    if (before <= Waymarks::clearing_delay && age_ > Waymarks::clearing_delay) count_gains(state);
    notice_left_ = core::approach(notice_left_, 0, seconds);
    dark_ = core::approach(dark_, 0, seconds * 2);
    overworld_->advance(state, seconds);
    pointed_at_.reset();
  }

  std::optional<Command> lay_out(const Instant& instant, bool live) override {
    const State& state = instant.now;
    ui::Ui& ui = setting_.ui();
    if (dark_ > 0) ui.canvas.fill(ui.screen(), ui.theme().well.faded(dark_));
    if (satchel_ && live) {
      rummage(*satchel_, state);
    } else {
      lay_out_map(state, live);
    }
    if (!live) return std::nullopt;
    const std::optional<Command> command = walker_.next(state);
    if (const Refused refused = walker_.take_refusal()) {
      tell(ui.tr(*refused), ui.theme().refusal, 2);
      ui.sound("ui_refuse");
    }
    return command;
  }

  void draw(const Instant& instant, gfx::Scene& scene) override {
    overworld_->draw(instant.now, scene, pointed_at_);
  }

  std::string_view music(const State& /*state*/) const override { return overworld_->chart().look.music; }

 private:
  Ref<World> world() const { return overworld_->chart().world; }
  ui::Controls& controls() const { return setting_.stage.seating.controls(0); }

  void travel(const State& state) {
    overworld_ = std::make_unique<Overworld>(setting_, look_, state.progress, state);
    header_ = {setting_, look_, state.progress, world()};
    satchel_.reset();
    dark_ = 1;
  }

  void tell(std::string text, Color color, float seconds) {
    notice_ = std::move(text);
    notice_color_ = color;
    notice_left_ = seconds;
  }

  // The header has shown the old figures until now, so that they count up as the tile turns green.
  void count_gains(const State& state) {
    const Survey before = header_.figures();
    header_ = {setting_, look_, state.progress, world()};
    const Survey& now = header_.figures();
    const auto announce = [&](std::string_view key, std::string_view sound) {
      tell(setting_.tr(key), setting_.theme().gold, 5);
      setting_.stage.audio.play(sound);
    };
    if (now.crowned() && !before.crowned()) return announce("map.news_crown", "tr_gilded");
    if (now.puzzle_done() && !before.puzzle_done()) return announce("map.news_puzzle", "tr_puzzle_done");
    if (now.completion == 100 && before.completion < 100) return announce("map.news_complete", "tr_gilded");
    if (now.pieces > before.pieces) announce("map.news_piece", "tr_puzzle_piece");
  }

  void rummage(Satchel& satchel, const State& state) {
    if (const auto command = satchel.lay_out(state)) walker_.ask(*command);
    if (satchel.closed() || controls().pressed("satchel")) satchel_.reset();
  }

  // What the pointer asked of the panels.
  struct Asked {
    bool enter = false;
    bool satchel = false;
  };

  void lay_out_map(const State& state, bool live) {
    ui::Ui& ui = setting_.ui();
    if (live) {
      ui.page("map");
      walker_.read(controls());
    }
    const Asked asked = ui.phone() ? lay_out_with_card(state, live) : lay_out_with_box(state, live);
    if (!live) return;

    // The press that left the tally may be one of many.
    const bool ready = !fresh_clear_ || age_ > Waymarks::clearing_delay;
    const bool pressed = ui.keys.take(ui::MenuKey::accept) || controls().pressed("jump");
    if ((asked.enter || pressed) && ready) walker_.ask({Verb::enter});
    if (asked.satchel || controls().pressed("satchel")) {
      walker_.halt();
      satchel_.emplace(setting_, look_, state);
      ui.forget_focus();
      ui.sound("ui_open");
    }
  }

  ui::Prompt enter_prompt() const {
    return {{setting_.ui().keys.shown(ui::MenuKey::accept)}, setting_.ui().tr("map.enter")};
  }
  ui::Prompt satchel_prompt() const {
    return {setting_.stage.seating.shown(0, {"satchel"}), setting_.ui().tr("satchel.title")};
  }

  Asked lay_out_with_box(const State& state, bool live) {
    ui::Ui& ui = setting_.ui();
    Rect room = ui.screen().inset(0, 12);
    if (!live) room.cut_bottom(ui::replay_room - 4);
    const Rect top = room.cut_top(MapHeader::height(ui)).centred(map_panel_width, MapHeader::height(ui));
    const Rect box =
        room.cut_bottom(stage_box_height, stage_box_tabs).centred(map_panel_width, stage_box_height);
    overworld_->frame(room);
    const Rect puzzle = header_.draw(ui, top);
    const ui::Prompt enter = enter_prompt();
    const ui::Prompt open = satchel_prompt();
    const float prompts_width = live ? ui::prompt_width(ui, enter) + ui::prompt_width(ui, open) + 22 : 0;
    Rect prompts = draw_stage_box(setting_, box, state.progress, state.tile, prompts_width);
    draw_notice(room.cut_top(56));
    if (!live) return {};
    const Asked asked{.enter = offer(ui::prompt(ui, prompts, enter)),
                      .satchel = offer(ui::prompt(ui, prompts, open)) || offer(puzzle)};
    note_tiles(state, {0, top.bottom(), ui.screen().w, box.y - top.bottom()});
    if (!top.contains(ui.pointer()) && !box.contains(ui.pointer())) offer_tiles(state);
    return asked;
  }

  // A phone has more width than height to spare, and a thumb at each bottom corner.
  Asked lay_out_with_card(const State& state, bool live) {
    constexpr float card_width = 300;
    ui::Ui& ui = setting_.ui();
    Rect room = ui.screen().inset(6);
    if (!live) room.cut_bottom(ui::replay_room - 4);
    Rect top = room.cut_top(MapHeader::height(ui));
    top.cut_right(ui::finger_room - 4);
    const Rect column = room.cut_right(card_width);
    overworld_->frame(room);
    const Rect puzzle = header_.draw(ui, top);
    const Rect play =
        draw_stage_card(setting_, column, state.progress, state.tile, live ? ui::finger_room : 0);
    draw_notice(Rect(room).cut_top(56));
    if (!live) return {};
    const Rect bag = Rect(room).cut_bottom(ui::finger_room).cut_left(168);
    const Asked asked{.enter = offer_button(play, "icon_lantern", enter_prompt(), true),
                      .satchel = offer_button(bag, "icon_bag", satchel_prompt(), false) || offer(puzzle)};
    note_tiles(state, room);
    overworld_->pan(ui.touch.drag());
    if (ui.clicked(room)) choose_nearest_tile(state);
    return asked;
  }

  // It takes no focus, since the directions walk the map.
  bool offer_button(const Rect& rect, std::string_view icon, const ui::Prompt& prompt, bool chief) const {
    constexpr float size = 20;
    constexpr float picture = 36;
    ui::Ui& ui = setting_.ui();
    ui.canvas.fill(rect, chief ? ui.theme().focused_row : ui.theme().panel, 10);
    ui.canvas.outline(rect, chief ? ui.theme().gold : ui.theme().border, 10, 2);
    Rect room = rect.centred(picture + 6 + ui::prompt_width(ui, prompt, size) + 1, picture);
    ui::icon(ui, room.cut_left(picture, 6), icon);
    ui::prompt(ui, room, prompt, size);
    return ui.clicked(rect);
  }

  // For the pointer alone.
  bool offer(const Rect& rect) const {
    ui::Ui& ui = setting_.ui();
    if (ui.hovered(rect)) ui.canvas.outline(rect.inset(-6, -3), ui.theme().gold, 8, 2);
    return ui.clicked(rect);
  }

  void note_tiles(const State& state, const Rect& window) const {
    ui::Ui& ui = setting_.ui();
    for (const MapChart::Spot& spot : overworld_->chart().spots) {
      const Rect rect = overworld_->rect_of(spot);
      if (const Rect seen = rect.overlap(window); seen.w > rect.w / 2 && seen.h > rect.h / 2) {
        ui.note({.text = ui.tr(setting_.content.stage[spot.stage].name),
                 .rect = seen,
                 .interactive = true,
                 .focused = spot.stage == state.tile});
      }
    }
  }

  void offer_tiles(const State& state) {
    ui::Ui& ui = setting_.ui();
    for (const MapChart::Spot& spot : overworld_->chart().spots) {
      const Rect rect = overworld_->rect_of(spot);
      if (ui.hovered(rect)) pointed_at_ = spot.stage;
      if (ui.clicked(rect)) walker_.choose(state, spot.stage);
    }
  }

  void choose_nearest_tile(const State& state) {
    constexpr float widest_miss = 72;
    const auto miss = [&](const MapChart::Spot& spot) {
      return core::distance(overworld_->rect_of(spot).centre(), setting_.ui().pointer());
    };
    const MapChart::Spot& nearest = *std::ranges::min_element(overworld_->chart().spots, {}, miss);
    if (miss(nearest) < widest_miss) walker_.choose(state, nearest.stage);
  }

  void draw_notice(const Rect& row) const {
    if (notice_left_ <= 0) return;
    ui::Ui& ui = setting_.ui();
    const gfx::Faded faded(ui.canvas, core::saturate(notice_left_ * 4));
    const Rect plaque = row.centred(ui::text_width(ui, notice_, 20) + 40, 40);
    ui::panel(ui, plaque);
    ui::label(ui, plaque, notice_, {.size = 20, .color = notice_color_, .align = ui::Align::centre});
  }

  Setting setting_;
  const MapLook& look_;
  std::unique_ptr<Overworld> overworld_;
  MapHeader header_;
  MapWalker walker_;
  std::optional<Satchel> satchel_;
  std::optional<Ref<Stage>> pointed_at_;
  bool fresh_clear_;
  float age_ = 0;
  float dark_ = 0;  // after a journey to another world
  std::string notice_;
  Color notice_color_;
  float notice_left_ = 0;  // seconds
};

}  // namespace

std::unique_ptr<Screen> map_screen(const Setting& setting, const MapLook& look, const State& state,
                                   std::optional<Progress>& seen) {
  const Progress before = std::exchange(seen, state.progress).value_or(state.progress);
  return std::make_unique<MapScreen>(setting, look, before, state);
}

}  // namespace trails
