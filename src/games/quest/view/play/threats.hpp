// Keeps a player aware of the monsters that matter to them, in the picture or out of it.
#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// The boss that this hero is fighting, or null.
const Monster* boss_against(const Stage& stage, const Hero& hero);

// An arrowhead towards each threat that is out of the picture: the boss, and any monster that is about to
// strike at the viewer. It lies on a ring, on which up is ahead and down is behind.
void draw_pointers(const PlayLook& look, const Glimpse& glimpse, Who viewer, gfx::Scene& scene);

}  // namespace quest
