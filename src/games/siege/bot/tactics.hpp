// Whom to fight, from where, and with what.
#pragma once

#include "games/siege/bot/outlook.hpp"

namespace siege {

// Null while none is worth going after.
const Enemy* choose_enemy(const Outlook& outlook);
Vec2 fighting_position(const Outlook& outlook, const Enemy* enemy);
// Aims, and uses the weapon and an ability if they would reach.
void attack(const Outlook& outlook, const Enemy& enemy, core::Random& random, Input& input);
std::optional<Command> choose_potion(const Outlook& outlook, const Enemy* enemy);

}  // namespace siege
