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

  bool take_file(const platform::Path& path) override {
    import_file(app_, path);
    return true;
  }

  void update(float seconds) override {
    ui::Ui& ui = app_.ui;
    app_.seating_of(*game()).read(app_.data.settings.input.dead_zone, false);
    lobby_->advance(seconds);
    lobby_->open_page(ui);
    ui::Rect room = ui.phone() ? ui.screen().inset(12, 6) : ui.screen().inset(ui::margin, 16);
    room = room.centred(1104, room.h);
    const bool scored = ui.assets().look.poster.leaderboard;
    const ui::Rect row = cut_row(room, scored);
    if (const auto setup = lobby_->lay_out(room)) start_saved_run(app_, *game(), new_run(app_, *setup));
    scored ? offer_buttons(row) : offer_footer(row);
  }

 private:
  ui::Rect cut_row(ui::Rect& room, bool scored) const {
    if (app_.ui.phone()) return room.cut_bottom(44, 10);
    return scored ? room.cut_bottom(ui::row_height, 16) : room.cut_bottom(32, ui::gap);
  }

  void offer_buttons(ui::Rect row) {
    // The name has all that the other three buttons leave.
    ui::Ui& ui = app_.ui;
    const float width = ui.phone() ? 160 : 184;
    const float back_width = ui.phone() ? 104 : 120;
    const float gap = ui.phone() ? ui::gap : 16;
    if (ui::button(ui, row.cut_left(row.w - 2 * width - back_width - 3 * gap, gap),
                   ui.tr("new_game.name", {{"name", app_.player_name()}}))) {
      app_.push(name_entry_screen(app_));
    }
    if (ui::button(ui, row.cut_left(width, gap), ui.tr("slots.title")))
      app_.push(slots_screen(app_, *game()));
    if (ui::button(ui, row.cut_left(width, gap), ui.tr("leaderboard.title"))) {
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
