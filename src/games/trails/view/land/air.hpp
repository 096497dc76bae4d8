// All of a place that is painted rather than built.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// The gradient, the sun and the stars. Paint goes on in the order given, so this comes before any other.
void draw_sky(gfx::Scene& scene, const Site& site);
// Shafts of light, the mist that pits fall into, and the motes.
void draw_air(gfx::Scene& scene, const Site& site);

}  // namespace trails::scenery
