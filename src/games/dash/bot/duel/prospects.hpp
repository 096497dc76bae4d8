#pragma once

#include "games/dash/rules/duel/duel.hpp"

namespace dash {

// How well the heroes stand, in HP: their health and purse, less what the rest of the duel should cost them.
// Health is weighed by the forms in `start`, so that a change of form is not taken for a heal.
float prospects(const Content& content, const Sides& start, const Duel& duel, Sides sides);

// Whom a hero does best to Attack, at a glance.
Order plain_attack(const Content& content, const Sides& sides, Who hero);

}  // namespace dash
