#pragma once

#include "app/shown.hpp"
#include "net/hosting.hpp"
#include "store/sitting.hpp"

namespace app {

// A match of the player's own, which guests may join.
template <match::Game G, match::Bot<G> B>
class SessionOf final : public Shown<G, Session>, public Hospitality {
 public:
  // `latest` is the cabinet's own, which changes when it reads the rules again.
  SessionOf(const SharedEdition<G>& latest, ui::Stage stage, store::Place place,
            std::unique_ptr<store::Sitting<G>> sitting)
      : Shown<G, Session>(latest, stage),
        latest_(latest),
        place_(std::move(place)),
        sitting_(std::move(sitting)) {
    this->open_view();
  }

  void step(std::optional<core::BotLevel> autopilot) override {
    const core::BotLevel level = autopilot.value_or(core::BotLevel::regular);
    if (!bots_ || level != level_) bots_.emplace(level_ = level, run().seed);
    const typename G::State& now = played().state();
    int by_hand = 0;
    inputs_.clear();
    for (core::Seat seat = 0; seat < seats(); ++seat) {
      const bool person = !autopilot && is_played_here(seat);
      const bool guests = is_guests(seat);
      inputs_.push_back(person ? this->view().input(now, seat)
                        : guests
                            ? match::change_of_attendance<G>(now, seat, false).value_or(typename G::Input{})
                            : bots_->play(played(), seat));
      by_hand += int{person || guests};
    }
    if (hosting_) hosting_->complete(played(), inputs_);
    // A CPU is part of its game. Any other bot stands in for a person.
    if (by_hand < (match::HasComputers<G> ? 1 : seats())) sitting_->mark_bot_played();
    this->show_step([&] { sitting_->step(inputs_); });
  }

  Hospitality* hospitality() override { return this; }

  float hear_others() override {
    if (hosting_) hosting_->receive(played());
    return 1;
  }

  void tell_others(bool paused) override {
    if (hosting_) hosting_->host.send(paused);
  }

  bool takes_guests() const override { return match::TakesGuests<G>; }

  std::vector<core::Seat> guest_seats(bool awaited) const override {
    const auto fits = awaited ? match::awaits_guest<G> : match::suits_guest<G>;
    std::vector<core::Seat> found;
    for (core::Seat seat = 0; seat < seats(); ++seat) {
      if (fits(played().state(), seat)) found.push_back(seat);
    }
    return found;
  }

  void set_character_id(core::Seat seat, std::string id) override {
    sitting_->set_character_id(seat, std::move(id));
  }
  void set_guest_name(core::Seat seat, std::string_view name) override { sitting_->set_name(seat, name); }
  const match::Stamp& stamp() const override { return played().rulebook().stamp; }

  void open_world(net::Network& network, std::unique_ptr<net::Door> door, net::World world) override {
    hosting_.emplace(network, std::move(door), std::move(world));
  }

  void close_world() override { hosting_.reset(); }
  net::Host* host() override { return hosting_ ? &hosting_->host : nullptr; }

  int seats() const override { return played().seats(); }
  std::vector<core::Seat> people() const override { return this->seats_of_people(); }
  ui::SeatCard seat_card(core::Seat seat) const override {
    return this->view().seat_card(played().state(), seat);
  }
  bool company_can_change() const override {
    return !ended() && !hosting_ && this->view().change_of_company(played().state()).has_value();
  }

  void change_company() override {
    const std::optional<typename G::Input> change = this->view().change_of_company(played().state());
    if (!change) return;
    inputs_.assign(seats(), {});
    inputs_.front() = *change;
    this->show_step([&] { sitting_->step(inputs_); });
  }

  std::vector<std::string> pause_choices() const override {
    return this->view().pause_choices(played().state());
  }
  void take_pause_choice(std::size_t index) override {
    this->view().take_pause_choice(played().state(), index);
  }

  bool in_menu() const override { return this->view().in_menu(); }
  bool ended() const override { return sitting_->ended(); }
  bool has_slot() const override { return sitting_->has_slot(); }
  const store::Run& run() const override { return sitting_->run(); }
  void save() override { sitting_->save(); }
  void settle() override { sitting_->wait(); }

  store::Notices take_notices() override {
    std::ranges::move(sitting_->take_notices(), std::back_inserter(notices_));
    return std::exchange(notices_, {});
  }

  bool revise(const core::Value& setup) override {
    const match::Rulebook<G>& rulebook = played().rulebook();
    typename G::State revised = played().state();
    if constexpr (requires { G::revise(rulebook.content, revised, typename G::Setup{}); }) {
      G::revise(rulebook.content, revised,
                core::decode<typename G::Setup>(setup, core::Decoder::Source::authored, rulebook.catalog));
      const core::Problems problems = G::validate(rulebook.content, revised);
      if (!problems.empty()) throw core::Error(problems);
      store::Run next = run();
      next.setup = setup;
      sit_anew({{rulebook, std::move(revised), played().tick()}, {}}, std::move(next));
      go_on_under(this->edition());
      return true;
    }
    return false;
  }

  void take_latest_rules() override {
    const match::Rulebook<G>& rulebook = latest_->rulebook;
    const match::Stamp& old = played().rulebook().stamp;
    if (rulebook.stamp == old) return;
    match::Loaded<G> carried = match::load_state(rulebook, this->state(), played().tick(), old);
    const store::Run same = run();
    if (has_slot()) resume_slot(rulebook);
    if (!sitting_ || !has_slot()) sit_anew(std::move(carried), same);
    go_on_under(latest_);
  }

 private:
  const match::Match<G>& played() const override { return sitting_->match(); }

  bool is_guests(core::Seat seat) const {
    return hosting_ ? hosting_->is_guests(seat) : match::awaits_guest<G>(played().state(), seat);
  }

  bool is_played_here(core::Seat seat) const override {
    return match::is_person<G>(played().state(), seat) && !is_guests(seat);
  }

  // A slot holds what lies dormant, and its own replay, so the way is through the file.
  void resume_slot(const match::Rulebook<G>& rulebook) {
    save();
    settle();
    notices_ = take_notices();
    if (!notices_.empty()) throw core::Error("the match could not be saved first");
    sitting_.reset();
    sitting_ = store::Sitting<G>::resume(rulebook, place_, notices_);
  }

  // With no slot. A replay's inputs must lead from its first state to its last, so this starts another.
  void sit_anew(match::Loaded<G> loaded, store::Run next) {
    sitting_.reset();
    place_.slot.reset();
    auto keeper = store::Keeper::start(place_, loaded.match.rulebook().stamp, std::move(next), notices_);
    sitting_ = std::make_unique<store::Sitting<G>>(std::move(keeper), std::move(loaded));
  }

  void go_on_under(SharedEdition<G> next) {
    bots_.reset();
    this->open_view_under(std::move(next));
  }

  const SharedEdition<G>& latest_;
  store::Place place_;
  store::Notices notices_;
  std::unique_ptr<store::Sitting<G>> sitting_;
  std::optional<match::Bots<G, B>> bots_;
  core::BotLevel level_ = core::BotLevel::regular;
  std::vector<typename G::Input> inputs_;
  std::optional<net::Hosting<G>> hosting_;
};

}  // namespace app
