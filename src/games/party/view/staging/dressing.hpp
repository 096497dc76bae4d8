// Draws the parts of a tableau that are not figures.
#pragma once

#include "games/party/view/staging/tableau.hpp"

namespace party::staging {

void draw_prop(gfx::Scene& scene, const StageProp& prop);
void draw_gleam(gfx::Scene& scene, const Gleam& gleam);
// Darkens the picture around `at`, so that the eye finds the action in a busy town.
void draw_spotlight(gfx::Scene& scene, Vec3 at, float shade);
// A ring on the ground in a seat's colour. The mover's sends out ripples.
void draw_ring(gfx::Scene& scene, Vec3 at, float radius, Color color, bool ripples);

}  // namespace party::staging
