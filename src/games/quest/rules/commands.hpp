#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

Refused refusal_of(const Content& content, const State& state, core::Seat seat, const Command& command);
// It must not be refused.
void obey(const World& world, core::Seat seat, const Command& command);

}  // namespace quest
