// A boss's phases.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// Below which a monster cannot be brought in that phase.
int least_health(const Breed& breed, int phase);
// Dazes it when its phase says so, and moves it on when the daze ends.
void mind_phases(const World& world, Site& site, Monster& boss);

}  // namespace quest
