// How a CPU finds its way among rocks.
#pragma once

#include "games/party/rules/minigames/boat.hpp"

namespace party {

// Bends the unit vector `way` to pass `clearance` from each circle that lies within `look` ahead.
inline Vec2 skirting(Vec2 from, Vec2 way, const Circles& circles, float clearance, float look) {
  const Vec2 side = core::perpendicular(way);
  Vec2 bent = way;
  for (const sim::Circle& circle : circles) {
    const float ahead = glm::dot(circle.centre - from, way);
    const float across = glm::dot(circle.centre - from, side);
    const float lacking = circle.radius + clearance - std::abs(across);
    if (ahead <= 0 || ahead > look + circle.radius || lacking <= 0) continue;
    bent += side * ((across > 0 ? -1.5F : 1.5F) * lacking / std::max(ahead, 0.7F));
  }
  return core::unit(bent, way);
}

}  // namespace party
