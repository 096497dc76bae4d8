#include "app/screens/screens.hpp"

namespace app {
namespace {

class NewGame final : public Screen {
 public:
  NewGame(App& app, const Cabinet& game)
      : Screen(&game), app_(app), lobby_(game.lobby(app.stage_for(game))) {}

  bool has_world() const override { return true; }
  void draw(gfx::Scene& scene) override { lobby_->draw(scene); }
  void update_covered(float seconds) override { lobby_->advance(seconds); }

  void update(float seconds) override {
    ui::Ui& ui = app_.ui;
    lobby_->advance(seconds);
    ui.page("new_game");
    ui::Rect room = ui.screen().inset(ui::margin, 16);
    room = room.centred(1104, room.h);
    ui::Rect row = room.cut_bottom(ui::row_height, 16);
    if (const auto setup = lobby_->lay_out(room)) begin({*setup, fresh_seed(), app_.player_name()});

    // The name has all that the other three buttons leave.
    constexpr float width = 184;
    constexpr float back_width = 120;
    if (ui::button(ui, row.cut_left(row.w - 2 * width - back_width - 3 * 16, 16),
                   ui.tr("new_game.name", {{"name", app_.player_name()}}))) {
      app_.push(name_entry_screen(app_));
    }
    if (ui::button(ui, row.cut_left(width, 16), ui.tr("slots.title"))) app_.push(slots_screen(app_, *game()));
    if (ui::button(ui, row.cut_left(width, 16), ui.tr("leaderboard.title"))) {
      app_.push(leaderboard_screen(app_, *game()));
    }
    if (ui::button(ui, row, ui.tr("ui.back")) || ui.back()) app_.pop();
  }

 private:
  void begin(const NewRun& run) {
    const auto slots = store::read_slots(app_.data.folder(), game()->stamp());
    const auto* free = std::ranges::find(slots, store::SlotState::empty, &store::Slot::state);
    if (free == slots.end()) return app_.push(slots_screen(app_, *game(), run));
    start_run(app_, *game(), run, static_cast<int>(free - slots.begin()));
  }

  App& app_;
  std::unique_ptr<Lobby> lobby_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(App& app, const Cabinet& game) {
  return std::make_unique<NewGame>(app, game);
}

}  // namespace app
