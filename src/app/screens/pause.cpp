#include "app/screens/screens.hpp"

namespace app {
namespace {

class Pause final : public Screen {
 public:
  Pause(App& app, const Cabinet& game, Session& session, Interruption why)
      : Screen(&game),
        app_(app),
        session_(session),
        why_(std::move(why)),
        progress_(progress_text(game, session.standing().summary)) {}

  void update(float /*seconds*/) override {
    ui::Ui& ui = app_.ui;
    ui::dim(ui);
    ui.page("pause");
    const bool company = !app_.autopilot && session_.company_can_change();
    ui::Rect room = ui::window(ui, ui.tr("pause.title"), 432, company ? 360 + ui::row_height + ui::gap : 360);
    ui::label(ui, room.cut_top(44, ui::gap), news(),
              {.color = why_.reason.empty() ? ui.theme().quiet : ui.theme().gold, .top = true});
    const auto choice = [&](std::string_view key) {
      return ui::button(ui, room.cut_top(ui::row_height, ui::gap), ui.tr(key));
    };
    if (choice("pause.resume") || ui.back() || ui.keys.take(ui::MenuKey::pause)) app_.pop();
    if (company && choice(session_.people().size() > 1 ? "seats.go_alone" : "seats.add_second")) {
      session_.change_company();
      app_.pop();
    }
    if (choice("guide.title")) app_.push(guide_screen(app_, *game()));
    if (choice("title.settings")) app_.push(settings_screen(app_));
    if (choice(session_.has_slot() ? "pause.save_and_quit" : "pause.quit")) quit();
  }

 private:
  std::string news() const {
    const ui::Ui& ui = app_.ui;
    if (!why_.seat) return why_.reason.empty() ? progress_ : ui.tr(why_.reason);
    return ui.tr(app_.seating_of(*game()).seated(*why_.seat) ? "pause.seat_back" : why_.reason,
                 {{"name", seat_card(ui, session_, *why_.seat).name}});
  }

  void quit() {
    session_.settle();
    app_.tell(session_.take_notices());
    session_.save();
    session_.settle();
    const store::Notices notices = session_.take_notices();
    const auto failure = std::ranges::find(notices, "store.write_failed", &store::Notice::key);
    if (failure == notices.end()) {
      app_.tell(notices);
      return app_.go_home();
    }
    const ui::Ui& ui = app_.ui;
    app_.push(question_screen(app_, {ui.tr("pause.unsaved"), text_of(*failure, ui),
                                     ui.tr("pause.quit_anyway"), [&app = app_] { app.go_home(); }}));
  }

  App& app_;
  Session& session_;
  Interruption why_;
  std::string progress_;
};

}  // namespace

std::unique_ptr<Screen> pause_screen(App& app, const Cabinet& game, Session& session, Interruption why) {
  return std::make_unique<Pause>(app, game, session, std::move(why));
}

}  // namespace app
