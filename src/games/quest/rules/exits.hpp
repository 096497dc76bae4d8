// Leaving a map by a border or a door.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// Returns whether the hero has left. Of two players who are together, the first is told to wait.
bool try_to_leave(const World& world, Who who, const Input& input);

}  // namespace quest
