#include "sim/shapes.hpp"

namespace sim {

bool overlaps_cone(const Circle& body, const Circle& disc, Vec2 direction, float half_angle) {
  if (!overlaps(body, disc)) return false;
  if (half_angle >= core::pi) return true;
  const Vec2 offset = body.centre - disc.centre;
  if (glm::dot(core::unit(offset, direction), direction) >= core::cosine(half_angle)) return true;
  const float side = glm::dot(offset, core::perpendicular(direction)) < 0 ? -1.0F : 1.0F;
  const Vec2 edge = core::rotated(direction, side * half_angle) * disc.radius;
  return core::within(offset, core::nearest_on_segment(offset, {0, 0}, edge), body.radius);
}

bool overlaps_lane(const Circle& body, Vec2 from, Vec2 direction, float length, float width) {
  const Vec2 offset = body.centre - from;
  const Vec2 local{glm::dot(offset, direction), glm::dot(offset, core::perpendicular(direction))};
  return overlaps({local, body.radius}, Box{{length / 2, 0}, {length / 2, width / 2}});
}

Vec2 pushed_out(const Circle& body, const Circle& obstacle) {
  if (!overlaps(body, obstacle)) return body.centre;
  return obstacle.centre +
         core::unit(body.centre - obstacle.centre, {0, 1}) * (body.radius + obstacle.radius);
}

Vec2 pushed_out(const Circle& body, const Box& obstacle) {
  const Vec2 nearest = nearest_in(obstacle, body.centre);
  const float gap = core::distance(nearest, body.centre);
  if (gap >= body.radius) return body.centre;
  if (gap > 1e-4F) return nearest + (body.centre - nearest) * (body.radius / gap);

  const Vec2 offset = body.centre - obstacle.centre;
  const int axis = obstacle.half.x - std::abs(offset.x) < obstacle.half.y - std::abs(offset.y) ? 0 : 1;
  Vec2 clear = body.centre;
  clear[axis] = obstacle.centre[axis] + std::copysign(obstacle.half[axis] + body.radius, offset[axis]);
  return clear;
}

}  // namespace sim
