// A CPU in one seat, on the board and in the minigames.
#pragma once

#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/rules/queries.hpp"

namespace party {

class Bot {
 public:
  // A level that the match names for the seat wins over this one.
  Bot(core::BotLevel level, Seat seat, core::Seed seed)
      : level_(level), seat_(seat), random_(core::Random::from(seed, 200 + seat)), competitor_(seat, seed) {}

  Input play(const Content& content, const State& state);

 private:
  Input watch_hand(const HandHabit& habit, const ClockStop& hand, Tick age);

  core::BotLevel level_;
  Seat seat_;
  core::Random random_;
  Competitor competitor_;
  std::optional<int> hand_count_;  // while the clock's hand spins for this seat
};

}  // namespace party
