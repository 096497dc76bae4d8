// Plays one seat of Siege through a player's inputs.
#pragma once

#include "games/siege/rules/siege.hpp"

namespace siege {

class Bot {
 public:
  Bot(core::BotLevel level, Seat seat, core::Seed seed);
  Input play(const Content& content, const State& state);

 private:
  core::BotLevel level_;
  Seat seat_;
  core::Random random_;
};

}  // namespace siege
