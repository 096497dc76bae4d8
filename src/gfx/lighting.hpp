#pragma once

#include "gfx/color.hpp"

namespace gfx {

// The light of one hour. Colours are linear RGB.
struct Lighting {
  Vec3 towards_sun{-0.55F, 0.75F, 0.35F};
  Vec3 sun{1.15F, 1.0F, 0.76F};
  Vec3 sky{0.34F, 0.42F, 0.58F};
  Vec3 ground{0.24F, 0.2F, 0.16F};
  Vec3 fog{0.6F, 0.75F, 0.85F};
  Vec3 rim{};           // along the outlines of whatever must stand out
  float lamps = 0;      // how strongly lamps shine
  float fog_start = 6;  // metres beyond the camera's target
  float fog_depth = 60;
};
DW_FIELDS(Lighting, towards_sun, sun, sky, ground, fog, rim, lamps, fog_start, fog_depth)

inline void check(const Lighting& light, core::Check& that) {
  that.holds(light.towards_sun, light.towards_sun.y > 0.05F, "the sun must be above the horizon");
  that.all_within(light.towards_sun, -10, 10);
  for (const Vec3* color : {&light.sun, &light.sky, &light.ground, &light.fog, &light.rim}) {
    that.all_within(*color, 0, 10);
  }
  that.within(light.lamps, 0, 10);
  that.within(light.fog_start, -1000, 1000);
  that.within(light.fog_depth, 1, 10'000);
}

inline Lighting blend(const Lighting& from, const Lighting& to, float share) {
  const auto mix = [&](auto field) { return core::mix(from.*field, to.*field, share); };
  return {mix(&Lighting::towards_sun), mix(&Lighting::sun),       mix(&Lighting::sky),
          mix(&Lighting::ground),      mix(&Lighting::fog),       mix(&Lighting::rim),
          mix(&Lighting::lamps),       mix(&Lighting::fog_start), mix(&Lighting::fog_depth)};
}

struct PointLight {
  Vec3 at{};
  float radius = 1;
  Vec3 color{};
};

constexpr int max_point_lights = 16;

}  // namespace gfx
