#include "app/screens/screens.hpp"

namespace app {
namespace {

class NewGame final : public Screen {
 public:
  NewGame(App& app, const Cabinet& game, const std::optional<core::Value>& setup) : Screen(&game), app_(app) {
    if (!setup) app.seating_of(game).clear();
    lobby_ = game.lobby(app.stage_for(game));
    if (setup) lobby_->recall(*setup);
  }

  bool has_world() const override { return true; }
  void draw(gfx::Scene& scene) override { lobby_->draw(scene); }
  void update_covered(float seconds) override { lobby_->advance(seconds); }

  void update(float seconds) override {
    ui::Ui& ui = app_.ui;
    app_.seating_of(*game()).read(app_.data.settings.input.dead_zone, false);
    lobby_->advance(seconds);
    lobby_->open_page(ui);
    ui::Rect room = ui.screen().inset(ui::margin, 16);
    room = room.centred(1104, room.h);
    const bool scored = ui.assets().look.poster.leaderboard;
    const ui::Rect row = scored ? room.cut_bottom(ui::row_height, 16) : room.cut_bottom(32, ui::gap);
    if (const auto setup = lobby_->lay_out(room)) start_saved_run(app_, *game(), new_run(app_, *setup));
    scored ? offer_buttons(row) : offer_footer(row);
  }

 private:
  void offer_buttons(ui::Rect row) {
    // The name has all that the other three buttons leave.
    constexpr float width = 184;
    constexpr float back_width = 120;
    ui::Ui& ui = app_.ui;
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

  // With no leaderboard there is no name to give, and the lobby has the focus to itself.
  void offer_footer(ui::Rect row) {
    ui::Ui& ui = app_.ui;
    ui::Footer footer(ui, row);
    footer.hint(ui::MenuKey::accept, "new_game.choose");
    if (footer.offer(ui::MenuKey::extra, "slots.title")) app_.push(slots_screen(app_, *game()));
    if (footer.back()) app_.pop();
  }

  App& app_;
  std::unique_ptr<Lobby> lobby_;
};

}  // namespace

std::unique_ptr<Screen> new_game_screen(App& app, const Cabinet& game,
                                        const std::optional<core::Value>& setup) {
  return std::make_unique<NewGame>(app, game, setup);
}

}  // namespace app
