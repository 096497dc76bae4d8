#pragma once

#include "games/dash/bot/skill.hpp"
#include "games/dash/rules/duel/duel.hpp"

namespace dash {

// For the hero whose turn it is. It knows what a player can see, and never the duel's dice.
Order choose_order(const Content& content, const Duel& duel, const Sides& sides, Skill skill,
                   core::Random& random);

}  // namespace dash
