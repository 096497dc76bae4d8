#include "app/screens/screens.hpp"
#include "app/tick_clock.hpp"

namespace app {
namespace {

class Play final : public Screen {
 public:
  Play(App& app, const Cabinet& game, std::unique_ptr<Session> session)
      : Screen(&game), app_(app), session_(std::move(session)) {}

  bool has_world() const override { return true; }
  void draw(gfx::Scene& scene) override { session_->draw(share(), scene); }
  const Show* show() const override { return session_.get(); }

  store::Notices close() override {
    session_->save();
    session_->settle();
    return session_->take_notices();
  }

  void update_covered(float seconds) override {
    read_controls(false);
    // The world goes on behind the results, and stands still behind a pause.
    app_.audio.set_paused(!session_->ended());
    session_->update(share(), session_->ended() ? seconds : 0, ui::Attention::covered);
    app_.tell(session_->take_notices());
  }

  void update(float seconds) override {
    ui::Ui& ui = app_.ui;
    app_.audio.set_paused(false);
    // In the frame that closes a menu, the press that closed it must not reach the hero.
    read_controls(!session_->in_menu() && ui.page_name() == "play");
    for (int ticks = clock_.advance(seconds); ticks > 0 && !session_->ended(); --ticks)
      session_->step(app_.autopilot);
    session_->update(share(), seconds, app_.autopilot ? ui::Attention::watching : ui::Attention::playing);
    grant_requests();
    app_.tell(session_->take_notices());

    if (session_->ended()) return await_results(seconds);
    const bool escape = ui.devices.in_use() != ui::Device::pad && ui.keys.pressed(ui::MenuKey::back);
    if (escape || ui.keys.pressed(ui::MenuKey::pause) || app_.interruption()) {
      ui.sound("ui_open");
      session_->save();
      app_.push(pause_screen(app_, *game(), *session_, app_.interruption().value_or("")));
    }
  }

 private:
  float share() const { return session_->ended() ? 1 : clock_.share(); }

  void read_controls(bool live) {
    app_.controls_of(*game()).read(app_.devices, app_.data.settings.input.dead_zone, live);
  }

  void grant_requests() {
    constexpr float rumble_seconds = 0.18F;
    const ui::Requests requests = std::exchange(app_.requests, {});
    if (requests.save) session_->save();
    if (app_.autopilot) return;
    const float rumble = requests.rumble * app_.data.settings.input.rumble;
    if (rumble > 0 && app_.devices.in_use() == ui::Device::pad) {
      app_.platform.rumble(app_.devices.pad(), rumble, rumble_seconds);
    }
    for (const std::string& lesson : requests.lessons) app_.data.learn(lesson);
    if (!earns_honours()) return;
    for (const std::string& trophy : requests.trophies) award(trophy);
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
    constexpr float pause_before_results = 3;
    if (ended_for_ == 0 && seconds > 0 && earns_honours()) store_records();
    ended_for_ += seconds;
    const ui::MenuKeys& keys = app_.ui.keys;
    const bool skipped = keys.pressed(ui::MenuKey::accept) || keys.pressed(ui::MenuKey::back) ||
                         keys.pressed(ui::MenuKey::pause);
    if (ended_for_ < (skipped ? skippable_after : pause_before_results)) return;
    session_->settle();
    app_.push(results_screen(app_, *game(), *session_));
  }

  void store_records() {
    const match::Standing standing = session_->standing();
    for (const std::string& key : game()->assets().look.poster.records) {
      const core::Value* value = standing.summary.find(key);
      if (value == nullptr || value->get<std::int64_t>() == nullptr) continue;
      app_.data.change_profile([name = game()->id() + "." + key, best = *value->get<std::int64_t>()](
                                   store::Profile& profile) { profile.raise_record(name, best); });
    }
  }

  App& app_;
  std::unique_ptr<Session> session_;
  TickClock clock_;
  float ended_for_ = 0;
};

}  // namespace

std::unique_ptr<Screen> play_screen(App& app, const Cabinet& game, std::unique_ptr<Session> session) {
  return std::make_unique<Play>(app, game, std::move(session));
}

}  // namespace app
