#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// How far a point is ahead of the tide, in metres.
float lead_over(const Glimpse& now, const Tide& tide, Vec2 point);
// A wall of blight, `ebb` metres behind where it has got to. Out of sight, it stains that edge of the
// picture.
void draw_tide(gfx::Scene& scene, const TideLook& look, const Glimpse& now, const Tide& tide, float ebb = 0);

}  // namespace trails
