#include "app/screens/screens.hpp"

namespace app {
namespace {

// The second window stays shut for as long as this is open.
class WindowClosed final : public Screen {
 public:
  WindowClosed(App& app, const Cabinet& game, Session& session)
      : Screen(&game), app_(app), session_(session) {
    app_.second_window_shut = true;
  }
  WindowClosed(const WindowClosed&) = delete;
  WindowClosed& operator=(const WindowClosed&) = delete;
  ~WindowClosed() override { app_.second_window_shut = false; }

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("window_closed");
    ui::Rect room = ui::window(ui, ui.tr("pause.title"), 432, 304);
    ui::label(ui, room.cut_top(44, ui::gap), ui.tr("pause.window_closed"),
              {.color = ui.theme().gold, .top = true});
    const auto choice = [&](std::string_view key, bool enabled = true) {
      return ui::button(ui, room.cut_top(ui::row_height, ui::gap), ui.tr(key), {.enabled = enabled});
    };
    if (choice("pause.reopen") || ui.back()) app_.pop();
    if (choice("pause.split")) {
      app_.data.settings.picture.split_screen = true;
      app_.data.store_settings();
      app_.pop();
    }
    if (choice("seats.go_alone", session_.people().size() > 1 && session_.company_can_change())) {
      session_.change_company();
      app_.pop();
    }
  }

 private:
  App& app_;
  Session& session_;
};

}  // namespace

std::unique_ptr<Screen> window_closed_screen(App& app, const Cabinet& game, Session& session) {
  return std::make_unique<WindowClosed>(app, game, session);
}

}  // namespace app
