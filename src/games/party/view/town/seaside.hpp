// What moves along the shore. Each is a function of the scene's time.
#pragma once

#include "games/party/view/town/site.hpp"

namespace party::townscape {

// Lines of foam that roll in and break.
void draw_surf(const Site& site, gfx::Scene& scene, float darkness);
// They wheel over the water by day, and fly off at dusk.
void draw_gulls(const Site& site, const gfx::Model& gull, gfx::Scene& scene, float darkness);
void draw_beam(Vec3 lamp, gfx::Scene& scene, float darkness);

}  // namespace party::townscape
