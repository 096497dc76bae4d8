// Days, nights and sleep.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// Whether a hero is on the move in the wilds, with no fight near.
bool is_travelling(const Content& content, const State& state);

void step_clock(const World& world);
// While the picture of the sun is up, nothing else moves.
void step_still(const World& world);
void sleep(const World& world, Who who, bool until_dawn);

}  // namespace quest
