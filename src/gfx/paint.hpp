// Unlit, see-through shapes in the world: ground markers, blob shadows, glows and particles.
#pragma once

#include <vector>

#include "gfx/color.hpp"

namespace gfx {

// A flat patch of the world: `centre + x * across + y * along`.
struct Plane {
  Vec3 centre{};
  Vec3 across{1, 0, 0};
  Vec3 along{0, 0, 1};

  Vec3 at(Vec2 point) const { return centre + across * point.x + along * point.y; }
};

// A level plane whose x runs along `heading`.
inline Plane level_plane(Vec3 centre, Vec2 heading = {1, 0}) {
  return {centre, {heading.x, 0, heading.y}, {-heading.y, 0, heading.x}};
}

class Paint {
 public:
  struct Point {
    Vec3 position;
    Rgba color;
  };

  void quad(Point a, Point b, Point c, Point d) { triangles_.insert(triangles_.end(), {a, b, c, a, c, d}); }
  void rectangle(const Plane& plane, Vec2 low, Vec2 high, Rgba color);
  // The band between two radii, over `spread` radians around the plane's x. An inner radius of 0 fills it.
  void band(const Plane& plane, float inner, float outer, Rgba inner_color, Rgba outer_color, int segments,
            float spread = core::tau);
  // Strongest in the middle and fading to nothing.
  void glow(const Plane& plane, float radius, Color color, float additive);

  void clear() { triangles_.clear(); }
  const std::vector<Point>& triangles() const { return triangles_; }

 private:
  std::vector<Point> triangles_;
};

}  // namespace gfx
