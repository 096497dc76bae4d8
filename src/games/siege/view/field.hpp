// What lies on the ground or flies over it for a moment: announced attacks, shots and drops.
#pragma once

#include "games/siege/view/landscape.hpp"

namespace siege {

void draw_markers(const Setting& setting, const Landscape& land, const State& state, gfx::Scene& scene);
void draw_zones(const Setting& setting, const Landscape& land, const State& state, gfx::Scene& scene);
void draw_shots(const Setting& setting, const Landscape& land, const Instant& instant, gfx::Scene& scene);
void draw_pickups(const Setting& setting, const Landscape& land, const Instant& instant, gfx::Scene& scene);
void leave_trails(const Setting& setting, const Landscape& land, const State& state,
                  gfx::Particles& particles, float seconds);

}  // namespace siege
