// What to do with a break.
#pragma once

#include "games/siege/bot/outlook.hpp"

namespace siege {

// Go to `place`; give `command` as soon as it is allowed, or gather `node` as soon as it is in reach.
struct Errand {
  Vec2 place{};
  std::optional<Command> command;
  std::optional<int> node;  // its place in World::nodes
  Id pickup = 0;
};

Errand choose_errand(const Outlook& outlook);
// Whether what it went for is gone.
bool is_over(const Outlook& outlook, const Errand& errand);
// The one errand of a wave: a repair that it can already pay for, when the walls are about to fall.
std::optional<Errand> save_the_walls(const Outlook& outlook);

}  // namespace siege
