// Flat shapes, and how round bodies collide with them.
#pragma once

#include <algorithm>

#include "core/fields.hpp"
#include "core/math.hpp"

namespace sim {

using core::Vec2;

struct Circle {
  Vec2 centre{};
  float radius = 0;
};
DW_FIELDS(Circle, centre, radius)

// Upright, and `half` from its centre to each side.
struct Box {
  Vec2 centre{};
  Vec2 half{};
};

inline bool contains(const Box& box, Vec2 point) {
  return std::abs(point.x - box.centre.x) <= box.half.x && std::abs(point.y - box.centre.y) <= box.half.y;
}

// `point` itself if it is inside.
inline Vec2 nearest_in(const Box& box, Vec2 point) {
  return {std::clamp(point.x, box.centre.x - box.half.x, box.centre.x + box.half.x),
          std::clamp(point.y, box.centre.y - box.half.y, box.centre.y + box.half.y)};
}

inline Box grown(const Box& box, float margin) {
  return {box.centre, box.half + margin};
}

inline bool overlaps(const Circle& body, const Circle& other) {
  return core::length_squared(body.centre - other.centre) < core::square(body.radius + other.radius);
}

inline bool overlaps(const Circle& body, const Box& box) {
  return core::within(body.centre, nearest_in(box, body.centre), body.radius);
}

// A slice of `disc` that opens `half_angle` radians to each side of the unit vector `direction`.
bool overlaps_cone(const Circle& body, const Circle& disc, Vec2 direction, float half_angle);
// A rectangle that starts at `from` and runs along the unit vector `direction`.
bool overlaps_lane(const Circle& body, Vec2 from, Vec2 direction, float length, float width);

// The nearest place for the body's centre at which it is clear of the obstacle.
Vec2 pushed_out(const Circle& body, const Circle& obstacle);
Vec2 pushed_out(const Circle& body, const Box& obstacle);

}  // namespace sim
