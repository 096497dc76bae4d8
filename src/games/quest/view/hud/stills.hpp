// The pictures of the sun, behind which a map changes between day and night.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// While `Clock::still` runs. Nothing shows through it except at the very start and end.
void draw_still(const Pane& pane);

}  // namespace quest::hud
