#pragma once

#include "games/quest/rules/quest.hpp"

namespace quest {

class Bot {
 public:
  Bot(core::BotLevel, core::Seat, core::Seed) {}
  Input play(const Content& content, const State& state);
};

}  // namespace quest
