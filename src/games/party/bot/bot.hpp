#pragma once

#include "games/party/bot/minigames/contestant.hpp"
#include "games/party/rules/queries.hpp"

namespace party {

class Bot {
 public:
  Bot(core::BotLevel level, Seat seat, core::Seed seed)
      : level_(level), seat_(seat), random_(core::Random::from(seed, 200 + seat)), competitor_(seat, seed) {}

  Input play(const Content& content, const State& state);

 private:
  core::BotLevel level_;
  Seat seat_;
  core::Random random_;
  Competitor competitor_;
};

}  // namespace party
