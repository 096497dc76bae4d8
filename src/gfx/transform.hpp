// The world's y is up, and a model faces +z.
#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include "core/math.hpp"

namespace gfx {

using Mat4 = glm::mat4;

// Scales, turns by radians about z, then x, then y, and moves.
inline Mat4 transform(core::Vec3 at, core::Vec3 turn = {}, core::Vec3 scale = {1, 1, 1}) {
  const core::Vec3 s{std::sin(turn.x), std::sin(turn.y), std::sin(turn.z)};
  const core::Vec3 c{std::cos(turn.x), std::cos(turn.y), std::cos(turn.z)};
  const core::Vec3 x{c.y * c.z + s.y * s.x * s.z, c.x * s.z, c.y * s.x * s.z - s.y * c.z};
  const core::Vec3 y{s.y * s.x * c.z - c.y * s.z, c.x * c.z, s.y * s.z + c.y * s.x * c.z};
  const core::Vec3 z{s.y * c.x, -s.x, c.y * c.x};
  return {glm::vec4(x * scale.x, 0), glm::vec4(y * scale.y, 0), glm::vec4(z * scale.z, 0), glm::vec4(at, 1)};
}

inline Mat4 placed(core::Vec3 at, float yaw = 0, float scale = 1) {
  return transform(at, {0, yaw, 0}, core::Vec3(scale));
}

inline core::Vec3 apply(const Mat4& matrix, core::Vec3 point) {
  return matrix * glm::vec4(point, 1);
}

// The yaw that makes a model face along (x, z).
inline float yaw_towards(core::Vec2 heading) {
  return std::atan2(heading.x, heading.y);
}

}  // namespace gfx
