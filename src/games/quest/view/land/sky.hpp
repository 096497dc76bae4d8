#pragma once

#include "games/quest/view/land/country.hpp"

namespace quest::land {

// The dome, the sun or the moon and stars, clouds and a skyline, all coloured by the scene's light.
void draw_sky(gfx::Scene& scene, const Blend& blend, float hour);

}  // namespace quest::land
