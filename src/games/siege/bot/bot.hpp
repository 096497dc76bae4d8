// Plays one seat of Siege through a player's inputs.
#pragma once

#include "games/siege/bot/footwork.hpp"

namespace siege {

class Bot {
 public:
  Bot(core::BotLevel level, Seat seat, core::Seed seed);
  Input play(const Content& content, const State& state);

 private:
  Input fight(const Outlook& outlook);
  Input run_errands(const Outlook& outlook);

  Skill skill_;
  Seat seat_;
  core::Random random_;
  Footwork footwork_;
  Input held_;     // between decisions
  Tick wait_ = 0;  // until the next one
};

}  // namespace siege
