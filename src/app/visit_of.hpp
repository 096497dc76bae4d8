#pragma once

#include "app/shown.hpp"
#include "net/joining.hpp"

namespace app {

// Someone else's match, played as a guest. It is the host's to save.
template <match::Game G, match::Bot<G> B>
class VisitOf final : public Shown<G, Session> {
 public:
  VisitOf(const SharedEdition<G>& shared, ui::Stage stage, std::unique_ptr<net::Guest> welcomed)
      : Shown<G, Session>(shared, stage), guest_(std::move(welcomed)), joining_(shared->rulebook, *guest_) {
    run_.seed = guest_->welcome().value().seed;
    run_.marks.special = !guest_->welcome().value().ranked;
    this->open_view();
  }

  const net::Guest* guest() const override { return guest_.get(); }

  float hear_others() override {
    const float speed = joining_.receive([&](const match::Match<G>& confirmed) {
      this->view().confirm(confirmed.state(), confirmed.events());
    });
    // No step will follow to show how it ended.
    if (ended()) {
      this->remember_state();
      this->view().witness(played().state(), joining_.take_events());
    }
    return speed;
  }

  void step(std::optional<core::BotLevel> autopilot) override {
    if (joining_.needs_correcting()) {
      const typename G::State& shown = this->remember_state();
      joining_.correct();
      this->view().correct(shown, played().state());
    }
    this->remember_state();
    joining_.step(autopilot ? bots_input(*autopilot) : this->view().input(played().state(), joining_.seat()));
    this->view().witness(played().state(), joining_.take_events());
  }

  void tell_others(bool /*paused*/) override { guest_->send(); }

  match::Standing standing() const override { return match::standing_of(joining_.confirmed()); }
  int seats() const override { return played().seats(); }
  std::vector<core::Seat> people() const override { return {joining_.seat()}; }
  ui::SeatCard seat_card(core::Seat seat) const override {
    return this->view().seat_card(played().state(), seat);
  }
  bool in_menu() const override { return this->view().in_menu(); }
  bool ended() const override { return joining_.confirmed().over(); }
  const store::Run& run() const override { return run_; }

  bool company_can_change() const override { return false; }
  void change_company() override {}
  bool has_slot() const override { return false; }
  void save() override {}
  void settle() override {}
  store::Notices take_notices() override { return {}; }
  bool revise(const core::Value& /*setup*/) override { return false; }
  void take_latest_rules() override {}

 private:
  const match::Match<G>& played() const override {
    return ended() ? joining_.confirmed() : joining_.predicted();
  }
  bool is_played_here(core::Seat seat) const override { return seat == joining_.seat(); }

  typename G::Input bots_input(core::BotLevel level) {
    run_.marks.bot = true;
    if (!bot_) bot_.emplace(level, joining_.seat(), run_.seed);
    return bot_->play(played().content(), played().state());
  }

  std::unique_ptr<net::Guest> guest_;
  net::Joining<G> joining_;
  store::Run run_;
  std::optional<B> bot_;
};

}  // namespace app
