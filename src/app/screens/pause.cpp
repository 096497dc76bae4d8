#include "app/hosting.hpp"
#include "app/screens/company.hpp"
#include "app/screens/online.hpp"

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
    // A guest's match may end behind it.
    if (session_.ended()) return app_.pop();
    ui::dim(ui);
    ui.page("pause");
    const bool company = !app_.autopilot && session_.company_can_change();
    const bool friends = offers_friends();
    const bool guest = session_.guest() != nullptr;
    const std::vector<std::string> own =
        app_.autopilot ? std::vector<std::string>{} : session_.pause_choices();
    const float height =
        (ui.phone() ? 332.0F : 360.0F) +
        (ui::row_height + ui::gap) * core::to_float(int{company} + int{friends} + int{!own.empty()});
    ui::Rect room = ui::window(ui, ui.tr(guest ? "online.menu" : "pause.title"), 432, height);
    ui::label(ui, room.cut_top(44, ui::gap), news(),
              {.color = why_.reason.empty() ? ui.theme().quiet : ui.theme().gold, .top = true});
    const auto choice = [&](std::string_view key) {
      return ui::button(ui, room.cut_top(ui::row_height, ui::gap), ui.tr(key));
    };
    if (choice(guest ? "online.back_to_play" : "pause.resume") || ui.back() ||
        ui.keys.take(ui::MenuKey::pause))
      app_.pop();
    if (!own.empty()) offer_side_by_side(own, room.cut_top(ui::row_height, ui::gap));
    if (company && choice(session_.people().size() > 1 ? "seats.go_alone" : "seats.add_second")) {
      session_.change_company();
      app_.pop();
    }
    if (friends && choice("friends.title")) app_.push(friends_screen(app_, *game(), session_));
    if (choice("guide.title")) app_.push(guide_screen(app_, *game()));
    if (choice("title.settings")) app_.push(settings_screen(app_));
    if (choice(guest ? "online.leave" : session_.has_slot() ? "pause.save_and_quit" : "pause.quit")) quit();
  }

 private:
  void offer_side_by_side(const std::vector<std::string>& choices, ui::Rect row) {
    const float width = (row.w + ui::gap) / core::to_float(choices.size()) - ui::gap;
    for (std::size_t index = 0; index < choices.size(); ++index) {
      if (!ui::button(app_.ui, row.cut_left(width, ui::gap), choices[index])) continue;
      session_.take_pause_choice(index);
      return app_.pop();
    }
  }

  bool offers_friends() const {
    const Hospitality* own = session_.hospitality();
    return own != nullptr && (own->takes_guests() || !friends_seats(session_).empty());
  }

  std::string news() const {
    const ui::Ui& ui = app_.ui;
    const std::vector<ui::Companion>& company = app_.seating_of(*game()).company;
    if (const net::Guest* guest = session_.guest(); guest != nullptr && why_.reason.empty())
      return ui.tr(guest->host_paused() ? "online.host_paused" : "online.goes_on",
                   {{"name", hosts_name(ui, company)}});
    if (why_.reason.empty() && std::ranges::count(company, true, &ui::Companion::present) > 1)
      return ui.tr("online.all_paused", {{"progress", progress_}});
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
