// The light out of doors.
#pragma once

#include "games/quest/view/land/country.hpp"
#include "gfx/tone.hpp"

namespace quest::land {

using gfx::displayed;

constexpr float air_mingling = 45;  // on each side of a border, for light, sky and weather

// From the `[light.quest_*]` on each side of the hour, through the landscapes' air.
gfx::Lighting daylight(const ui::Look& look, float hour, const Blend& blend);
// 0 all day, and 1 from soon after dusk until just before dawn.
float darkness_at(float hour);

// Where the fog is complete.
inline float sight_range(const gfx::Lighting& lighting) {
  return lighting.fog_start + lighting.fog_depth + 6;
}

}  // namespace quest::land
