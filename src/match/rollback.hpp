#pragma once

#include <algorithm>
#include <deque>
#include <vector>

#include "match/event_ledger.hpp"
#include "match/match.hpp"

namespace match {

// One seat's view of a match whose inputs are fixed elsewhere and arrive late. It runs ahead on guesses, and
// runs those ticks again when a guess proves wrong. Each frame: `confirm` what arrived, `advance`, then draw
// `predicted()` and play `take_events()`. Saves, trophies and a run's end go by `confirmed()`.
template <Game G>
class Rollback {
 public:
  using Input = typename G::Input;
  using Events = typename Match<G>::Events;

  Rollback(const Match<G>& start, core::Seat own_seat)
      : confirmed_(start), predicted_(start), own_seat_(own_seat) {}

  // Takes the true inputs of the tick after `confirmed()`.
  void confirm(std::span<const Input> inputs) {
    const bool foreseen = !stale_ && !guesses_.empty() && std::ranges::equal(guesses_.front(), inputs);
    if (!foreseen && !stale_) {
      ledger_.undo_after(confirmed_.tick());
      stale_ = true;
    }
    if (!guesses_.empty()) guesses_.pop_front();
    latest_.assign(inputs.begin(), inputs.end());
    confirmed_.step(inputs);
    if (stale_) hand_out(confirmed_);
    ledger_.confirm(confirmed_.tick());
  }

  // Goes on from another confirmed match, at any tick, in place of one that has gone astray.
  void replace(const Match<G>& confirmed) {
    ledger_.undo_after(std::min(confirmed.tick(), confirmed_.tick()));
    replayed_until_ = confirmed_.tick();
    confirmed_ = confirmed;
    guesses_.clear();
    stale_ = true;
  }

  // Corrects `predicted()` if a guess was wrong. Returns how many ticks were run again.
  int correct() {
    if (!stale_) return 0;
    stale_ = false;
    predicted_ = confirmed_;
    for (std::vector<Input>& guess : guesses_) run_ahead(guess);
    return lead();
  }

  // Corrects, then runs one more tick ahead with this seat's input.
  void advance(const Input& own) {
    correct();
    std::vector<Input>& guess = guesses_.emplace_back(own_seat_ + 1);
    guess[own_seat_] = own;
    run_ahead(guess);
  }

  // What has happened since the last call. An event comes once, however often its tick is run.
  Events take_events() { return std::exchange(fresh_, {}); }

  const Match<G>& confirmed() const { return confirmed_; }
  const Match<G>& predicted() const { return predicted_; }
  // How many ticks rest on guesses.
  int lead() const { return static_cast<int>(guesses_.size()); }
  // Whether `predicted()` rests on a wrong guess.
  bool stale() const { return stale_; }

 private:
  // Fills in the other seats of `guess`, and steps with it.
  void run_ahead(std::vector<Input>& guess) {
    guess.resize(predicted_.seats());
    for (core::Seat seat = 0; seat < std::ssize(guess); ++seat) {
      if (seat != own_seat_) guess[seat] = seat < std::ssize(latest_) ? G::held(latest_[seat]) : Input{};
    }
    predicted_.step(guess);
    hand_out(predicted_);
  }

  void hand_out(const Match<G>& match) {
    if (match.tick() <= replayed_until_) return;
    for (const auto& event : match.events()) {
      if (ledger_.admit(match.tick(), static_cast<int>(event.kind), event.subject)) fresh_.push_back(event);
    }
  }

  Match<G> confirmed_;
  Match<G> predicted_;
  core::Seat own_seat_;
  std::deque<std::vector<Input>> guesses_;  // one per tick between the two matches
  std::vector<Input> latest_;               // the last confirmed inputs
  bool stale_ = false;                      // `predicted_` rests on a wrong guess
  core::Tick replayed_until_ = 0;           // the events up to here were handed out before a `replace`
  EventLedger ledger_;
  Events fresh_;
};

}  // namespace match
