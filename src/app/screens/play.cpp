#include "app/screens/company.hpp"
#include "app/screens/screens.hpp"
#include "app/tick_clock.hpp"
#include "ui/touch_controls.hpp"

namespace app {
namespace {

class Play final : public Screen {
 public:
  Play(App& app, const Cabinet& game, std::unique_ptr<Session> session)
      : Screen(&game),
        app_(app),
        seating_(app.seating_of(game)),
        session_(std::move(session)),
        company_(app, seating_, *session_),
        people_(session_->people()) {
    seating_.keep_only(people_);
  }

  bool has_world() const override { return true; }
  void draw(gfx::Scene& scene) override { session_->draw(share(), scene); }
  const Show* show() const override { return session_.get(); }
  Session* session() override { return session_.get(); }
  bool takes_two_windows() const override { return true; }

  void lose_window() override {
    session_->save();
    app_.push(window_closed_screen(app_, *game(), *session_));
  }

  store::Notices close() override {
    session_->save();
    session_->settle();
    return session_->take_notices();
  }

  void update_covered(float seconds) override {
    covered_ = true;
    reload(seconds);
    follow_company();
    read_controls(false);
    // The world goes on behind the results and behind a guest's menu, and stands still behind a pause.
    const bool guest = session_->guest() != nullptr;
    play_ticks(seconds, !guest);
    const bool still = !session_->ended() && (!guest || company_.held());
    app_.audio.set_paused(still);
    session_->update(share(), still ? 0 : seconds, ui::Attention::covered);
    if (guest) grant_requests();
    app_.mouse_wanted = false;
    if (app_.ui.apart() && still) show_paused();
    app_.tell(session_->take_notices());
  }

  void update(float seconds) override {
    reload(seconds);
    follow_company();
    if (!session_->ended() && empty_seat(app_, *game(), *session_))
      return app_.interruption() ? pause() : app_.push(take_seats_screen(app_, *game(), *session_));
    // The press that closed a menu must not reach the match.
    read_controls(!std::exchange(covered_, false) && !session_->in_menu() && !company_.held());
    play_ticks(seconds, false);
    app_.audio.set_paused(company_.held());
    session_->update(share(), company_.held() ? 0 : seconds * speed_, attention());
    grant_requests();
    company_.draw();
    app_.tell(session_->take_notices());

    if (session_->ended()) return await_results(seconds);
    const bool tapped = app_.devices.has_touch() && ui::pause_button(app_.ui);
    if (tapped || app_.ui.pause_asked() || is_interrupted()) pause();
  }

 private:
  void play_ticks(float seconds, bool paused) {
    const float pace = company_.hear();
    for (int ticks = clock_.advance(seconds, paused ? 0 : pace * speed_); ticks > 0 && !company_.finished();
         --ticks)
      session_->step(app_.autopilot);
    company_.tell(paused);
  }

  ui::Attention attention() const {
    if (company_.held() || app_.orders.unwatched) return ui::Attention::covered;
    return app_.autopilot ? ui::Attention::watching : ui::Attention::playing;
  }

  // A guest's menu would stop nothing, and only be in the way when they come back.
  bool is_interrupted() const {
    const std::optional<Interruption>& why = app_.interruption();
    return why && (session_->guest() == nullptr || why->reason != "pause.focus_lost");
  }

  void reload(float seconds) {
    if (!session_->ended() && !company_.online())
      app_.tell(app_.reloader.update(*game(), *session_, seconds));
  }

  // Whoever was playing alone keeps the device in their hand, and whoever is left alone may use any.
  void follow_company() {
    std::vector<core::Seat> staying = std::exchange(people_, session_->people());
    if (staying == people_) return;
    std::erase_if(staying, [&](core::Seat seat) { return std::ranges::count(people_, seat) == 0; });
    seating_.keep_only(staying);
  }

  void show_paused() {
    ui::Ui& ui = app_.ui;
    const ui::InPane second(ui, 1);
    ui::dim(ui);
    ui::label(ui, ui::window(ui, ui.tr("pause.title"), 432, 120), ui.tr("pause.other_window"),
              {.color = ui.theme().quiet});
  }

  void pause() {
    app_.ui.sound("ui_open");
    session_->save();
    app_.push(pause_screen(app_, *game(), *session_, app_.interruption().value_or(Interruption{})));
  }

  float share() const { return session_->ended() ? 1 : clock_.share(); }

  void read_controls(bool live) { seating_.read(app_.data.settings.input.dead_zone, live); }

  void grant_requests() {
    const ui::Requests requests = std::exchange(app_.requests, {});
    if (requests.save) session_->save();
    speed_ = company_.online() ? 1 : std::clamp(requests.speed, 0.0F, ui::Requests::fastest);
    if (app_.autopilot) return;
    app_.mouse_wanted = requests.capture_mouse && seating_.can_look() && !session_->ended();
    for (core::Seat seat = 0; seat < ui::max_seats; ++seat)
      rumble(seat, requests.rumbles[seat] * app_.data.settings.input.rumble);
    for (const std::string& lesson : requests.lessons) app_.data.learn(lesson);
    if (!earns_honours()) return;
    for (const std::string& trophy : requests.trophies) award(trophy);
    for (const auto& [name, value] : requests.records) raise_record(name, value);
  }

  void rumble(core::Seat seat, float strength) {
    constexpr float rumble_seconds = 0.18F;
    const std::optional<int> pad = seating_.pad_of(seat);
    if (pad && strength > 0) app_.platform.rumble(*pad, strength, rumble_seconds);
  }

  bool earns_honours() const { return !session_->run().marks.bot && !session_->run().marks.special; }

  void award(const std::string& trophy) {
    const ui::Look& look = game()->assets().look;
    const std::string key = game()->id() + "." + trophy;
    const auto ref = look.trophy.find(trophy);
    if (!ref || app_.data.profile().trophies.contains(key)) return;
    app_.data.change_profile([key](store::Profile& profile) { profile.award(key); });
    const ui::Card& card = look.trophy[*ref];
    app_.toast(
        app_.ui.tr("trophies.won", {{"name", app_.ui.tr(card.name)}, {"about", app_.ui.tr(card.about)}}),
        game()->assets().models["icon_trophy"], "trophy");
  }

  // The view has a moment to show how it ended. A press skips that, but not one that was meant for the fight.
  void await_results(float seconds) {
    constexpr float skippable_after = 1;
    const ui::Poster& poster = game()->assets().look.poster;
    if (!ended_for_ && earns_honours()) store_records();
    const float waited = ended_for_.value_or(0) + seconds;
    ended_for_ = waited;
    const ui::MenuKeys& keys = app_.ui.keys;
    const bool skipped = keys.pressed(ui::MenuKey::accept) || keys.pressed(ui::MenuKey::back) ||
                         keys.pressed(ui::MenuKey::pause) || app_.ui.touch.tapped();
    if (waited < poster.linger && (!skipped || waited < skippable_after)) return;
    session_->settle();
    app_.push((poster.leaderboard ? results_screen : standings_screen)(app_, *game(), *session_));
  }

  // A figure that is listed by seat counts for each person, and for no CPU.
  void store_records() {
    const match::Standing standing = session_->standing();
    for (const std::string& key : game()->assets().look.poster.records) {
      store_figure(key, standing.summary.find(key));
      for (const core::Seat seat : session_->people())
        store_figure(key, standing.summary.at("/" + key + "/" + std::to_string(seat)));
    }
  }

  void store_figure(const std::string& key, const core::Value* value) {
    if (value != nullptr && value->get<std::int64_t>() != nullptr)
      raise_record(key, *value->get<std::int64_t>());
  }

  // A view may ask in every frame, so only a new best reaches the disk.
  void raise_record(const std::string& name, std::int64_t value) {
    const std::string key = game()->id() + "." + name;
    const auto& records = app_.data.profile().records;
    if (const auto best = records.find(key); best != records.end() && best->second >= value) return;
    app_.data.change_profile([key, value](store::Profile& profile) { profile.raise_record(key, value); });
  }

  App& app_;
  ui::Seating& seating_;
  std::unique_ptr<Session> session_;
  Company company_;
  std::vector<core::Seat> people_;
  TickClock clock_;
  float speed_ = 1;
  bool covered_ = true;
  std::optional<float> ended_for_;
};

}  // namespace

std::unique_ptr<Screen> play_screen(App& app, const Cabinet& game, std::unique_ptr<Session> session) {
  return std::make_unique<Play>(app, game, std::move(session));
}

}  // namespace app
