// The pictures of the sun, behind which a map changes between day and night.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// Over the whole pane. `share` is how far its sun has gone, from 0 to 1.
void draw_picture(const Pane& pane, const Picture& picture, float share);
// While `Clock::still` runs. Nothing shows through it except at the very start and end.
void draw_still(const Pane& pane);

}  // namespace quest::hud
