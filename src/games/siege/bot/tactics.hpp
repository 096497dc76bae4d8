// Whom to fight, and from where.
#pragma once

#include "games/siege/bot/skill.hpp"

namespace siege {

// Null while none is worth going after.
const Enemy* choose_enemy(const Outlook& outlook);
Vec2 fighting_position(const Outlook& outlook, const Enemy* enemy);
// Aims, and uses the weapon and the special if they would reach.
void attack(const Outlook& outlook, const Enemy& enemy, core::Random& random, Input& input);

}  // namespace siege
