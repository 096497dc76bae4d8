// Where monsters come from, and what their end brings.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

void let_loose(const World& world, Site& site, int lair);
// Those summoned belong to the summoner's lair. The site's list grows, so `summoner` must be a copy.
void summon(const World& world, Site& site, const Monster& summoner, const Attack& attack);
// A lair is cleared with the last of its monsters.
void bury_the_slain(const World& world, Site& site);

}  // namespace quest
