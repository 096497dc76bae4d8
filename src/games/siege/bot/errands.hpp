// What to do with a break.
#pragma once

#include "games/siege/bot/skill.hpp"

namespace siege {

// Go to `place`; give `command` as soon as it is allowed, or gather `node` as soon as it is in reach.
struct Errand {
  Vec2 place{};
  std::optional<Command> command;
  const Node* node = nullptr;
};

Errand choose_errand(const Outlook& outlook);
// The next step towards the most useful thing that the hero can pay for.
std::optional<Errand> go_shopping(const Outlook& outlook);
// What can be done anywhere: learning a perk, or taking up a better weapon.
std::optional<Command> outfit(const Outlook& outlook, core::Random& random);

}  // namespace siege
