// Shapes painted upright, in Pip's plane or one behind or before it.
#pragma once

#include "games/trails/rules/stage/geometry.hpp"
#include "gfx/scene.hpp"

namespace trails {

using gfx::popped;

struct Pen {
  gfx::Paint& paint;
  float depth = 0;     // the z of its plane
  float additive = 0;  // 1 paints with light

  // Fades from one colour to the other.
  void line(Vec2 from, Vec2 to, float width, gfx::Color start, gfx::Color end) const;
  void line(Vec2 from, Vec2 to, float width, gfx::Color color) const { line(from, to, width, color, color); }
  // A line whose sides fade away too.
  void shaft(Vec2 from, Vec2 to, float width, gfx::Color start, gfx::Color end) const;
  void disc(Vec2 centre, float radius, gfx::Color color, int sides = 8) const;
  // `share` of a circle, around its top.
  void ring(Vec2 centre, float radius, float width, gfx::Color color, float share = 1) const;
  void glow(Vec2 centre, float radius, gfx::Color color) const;
  void arrowhead(Vec2 tip, Vec2 pointing, float size, gfx::Color color) const;
  // The corners of a square.
  void brackets(Vec2 centre, float half, gfx::Color color) const;
};

inline Vec2 heading_of(Way way) {
  return Vec2(step_of(way));
}

// The turn about z that makes what points up point that way.
inline float roll_towards(Vec2 heading) {
  return std::atan2(-heading.x, heading.y);
}

// From 0 up to 1, and back, so many times a second.
inline float throb(float seconds, float per_second) {
  return 0.5F - 0.5F * std::cos(seconds * per_second * core::tau);
}

}  // namespace trails
