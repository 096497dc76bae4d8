// What can be stood on, and what is in the way.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

constexpr float step_height = 0.55F;
constexpr float hop_height = 1.3F;      // a fence, which is no climb and no cliff
constexpr float mantle_height = 1.75F;  // above the feet, on the ground or in the air

// What a thing is at this moment, if it is in the way.
std::optional<Solid> solid_of(const Stage& stage, int thing);

struct Floor {
  float y = 0;
  int thing = nothing;

  bool is_pit() const { return y <= pit_floor; }
};
// The highest under the point that is no more than a step above `feet`.
Floor floor_at(const Stage& stage, Vec2 at, float feet);

// The highest of what a body has run into. Hillsides and water are sheer.
struct Bump {
  float top = sheer_top;
  Vec2 outward{};
  int thing = nothing;
};
std::optional<Bump> bump_at(const Stage& stage, Vec2 at, float feet, float radius);
// Moves a body, which slides along whatever is in its way.
std::optional<Bump> slide(const Stage& stage, Body& body, Vec2 by, float radius);
// Lets it fall, land, or keep to the floor. Returns whether it has just landed.
bool settle(const Stage& stage, Body& body);
// Whether the floor falls away within `distance` that way.
bool is_brink(const Stage& stage, const Body& body, Vec2 way, float distance);

// What fills that point, if anything does. Shots fly between the bars of a gate, and over water.
std::optional<Solid> solid_at(const Stage& stage, Vec3 point, bool through_bars, float margin = 0);
// Whether nothing but `target` lies between two points.
bool is_in_sight(const Stage& stage, Vec3 from, Vec3 to, int target = nothing, bool through_bars = false);

}  // namespace quest
