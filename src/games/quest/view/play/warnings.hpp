// Markers on the ground that show where harm is about to fall. Each fills as its moment nears.
#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// For a monster that is winding up.
void draw_warning(const PlayLook& look, const Glimpse& glimpse, const Stage& stage, const Monster& monster,
                  gfx::Scene& scene);

// `due` runs from 0 to 1. A fan opens around the plane's x, and a lane runs along it.
void draw_fan(gfx::Scene& scene, const gfx::Plane& plane, float radius, float spread, float due,
              gfx::Color color);
void draw_lane(gfx::Scene& scene, const gfx::Plane& plane, Vec2 size, float due, gfx::Color color);

}  // namespace quest
