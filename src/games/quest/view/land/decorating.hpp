#pragma once

#include "games/quest/view/land/figures.hpp"
#include "games/quest/view/land/plan.hpp"

namespace quest::land {

// Adds torches, hangings and litter to a room's scenery, clear of whatever its maker has put there.
void decorate(const Plan& plan, const Hall& hall, Figures& figures, int room, std::vector<Standing>& scenery);

}  // namespace quest::land
