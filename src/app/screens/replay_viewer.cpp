#include <fmt/format.h>

#include "app/screens/screens.hpp"
#include "app/tick_clock.hpp"

namespace app {
namespace {

constexpr std::array<float, 6> replay_speeds{0.25F, 0.5F, 1, 2, 4, 8};
constexpr core::Tick replay_skip = 15 * core::ticks_per_second;

class ReplayViewer final : public Screen {
 public:
  ReplayViewer(App& app, const Cabinet& game, match::Replay replay)
      : Screen(&game), app_(app), viewing_(game.watch(app.stage_for(game), std::move(replay))) {}

  bool has_world() const override { return true; }
  const Show* show() const override { return viewing_.get(); }
  // While seeking, the last picture stays.
  void draw(gfx::Scene& scene) override {
    if (!goal_) viewing_->draw(clock_.share(), scene);
  }

  void update(float seconds) override {
    if (app_.interruption()) paused_ = true;
    if (goal_ && !viewing_->catch_up()) goal_.reset();
    const bool running = !paused_ && !goal_ && !viewing_->finished();
    const float speed = running ? replay_speeds[speed_] : 0;
    app_.audio.set_paused(!running);
    for (int ticks = clock_.advance(seconds, speed); ticks > 0; --ticks) viewing_->step();
    if (!goal_) viewing_->update(clock_.share(), seconds * speed, ui::Attention::replaying);
    app_.requests = {};
    lay_out();
  }

 private:
  void lay_out() {
    ui::Ui& ui = app_.ui;
    ui.page("replay");
    // A phone has one row, with the timeline among the buttons, to leave the match in sight.
    const bool low = ui.phone();
    const ui::Rect frame = low ? ui.screen().inset(4).cut_bottom(64)
                               : ui.screen().inset(ui::margin, 16).cut_bottom(116).centred(760, 116);
    ui::panel(ui, frame);
    ui::Rect room = low ? frame.inset(ui::gap) : frame.inset(16, 12);
    const float width = low ? 96 : 128;
    const ui::Rect above = low ? ui::Rect{} : room.cut_top(36, 12);
    const ui::Rect play = room.cut_left(width, ui::gap);
    const ui::Rect pace = room.cut_left(160, ui::gap);
    const ui::Rect leave = room.cut_right(width, ui::gap);
    const bool on_timeline = offer_timeline(low ? room : above);
    offer_play(play);
    const std::string speed = ui.tr("viewer.speed", {{"speed", fmt::format("{}", replay_speeds[speed_])}});
    if (ui::button(ui, pace, speed)) speed_ = (speed_ + 1) % replay_speeds.size();
    if (ui::button(ui, leave, ui.tr("ui.back")) || ui.back()) app_.pop();
    if (viewing_->approximate()) {
      ui::label(ui, low ? room.moved(0, -room.h) : room, ui.tr("viewer.approximate"),
                {.size = 16, .color = ui.theme().refusal, .align = ui::Align::centre, .shadow = low});
    } else if (on_timeline && !low && !ui.by_touch()) {
      const ui::Prompt skip{{ui.keys.shown(ui::MenuKey::left), ui.keys.shown(ui::MenuKey::right)},
                            ui.tr("viewer.skip", {{"seconds", replay_skip / core::ticks_per_second}})};
      room = room.centred(ui::prompt_width(ui, skip), room.h);
      ui::prompt(ui, room, skip);
    }
  }

  void offer_play(const ui::Rect& rect) {
    ui::Ui& ui = app_.ui;
    const bool over = !goal_ && viewing_->finished();
    const char* key = over ? "viewer.again" : paused_ ? "viewer.play" : "viewer.pause";
    if (!ui::button(ui, rect, ui.tr(key)) && !ui.keys.take(ui::MenuKey::pause)) return;
    paused_ = !over && !paused_;
    if (over) seek(viewing_->replay().first_tick());
  }

  // Returns whether it has the focus.
  bool offer_timeline(ui::Rect rect) {
    ui::Ui& ui = app_.ui;
    const core::Tick first = viewing_->replay().first_tick();
    const core::Tick last = viewing_->replay().last_tick();
    const core::Tick now = goal_.value_or(viewing_->tick());
    const ui::Response response = ui::slab(ui, rect, ui.tr("viewer.timeline"), {.adjusts = true});
    rect = rect.inset(16, 0);
    ui::label(ui, rect.cut_right(152, 12),
              ui.tr("ui.count_of", {{"count", duration_text(now)}, {"total", duration_text(last)}}),
              {.size = 16, .align = ui::Align::right});
    const float length = core::to_float(std::max(last - first, 1));
    const float share = core::to_float(now - first) / length;
    ui::bar(ui, rect.centred(rect.w, 8), share, ui.theme().gold);
    ui.canvas.disc({rect.x + rect.w * share, rect.centre().y}, 8, ui.theme().text);
    if (response.dragged && (response.pressed || ui.devices.pointer_moved() || ui.touch.drag().x != 0)) {
      seek(first + core::round_to_int((ui.pointer().x - rect.x) / rect.w * length));
    } else if (response.pressed) {
      paused_ = !paused_;
    }
    if (response.step != 0) seek(now + response.step * replay_skip);
    return response.focused;
  }

  void seek(core::Tick tick) {
    goal_ = std::clamp(tick, viewing_->replay().first_tick(), viewing_->replay().last_tick());
    viewing_->seek(*goal_);
  }

  App& app_;
  std::unique_ptr<Viewing> viewing_;
  TickClock clock_;
  std::optional<core::Tick> goal_;
  std::size_t speed_ = 2;
  bool paused_ = false;
};

}  // namespace

std::unique_ptr<Screen> replay_viewer_screen(App& app, match::Replay replay) {
  const Cabinet* game = app.collection.game(replay.header().stamp.game);
  if (game == nullptr)
    throw core::Error("this is a replay of '" + replay.header().stamp.game + "', which is not a game here");
  return std::make_unique<ReplayViewer>(app, *game, std::move(replay));
}

}  // namespace app
