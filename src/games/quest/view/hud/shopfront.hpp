// The keeper behind the counter, who fills whatever a short list leaves of a panel.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// That of the counter at which the hero stands. Null if there is none, or the look does not list it.
const House* house_at(const Pane& pane);
// Draws nothing if there is no house, or too little room.
void draw_shopfront(const Pane& pane, Rect room);

}  // namespace quest::hud
