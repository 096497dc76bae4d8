// Smooth movement for views. It uses the C library's maths, so it is not for rules.
#pragma once

#include <type_traits>

#include "core/math.hpp"

namespace gfx {

// How much of a gap closes in `seconds`, if half of it closes in each `half_life`.
inline float damping(float seconds, float half_life) {
  return 1 - std::exp2(-seconds / half_life);
}

template <class T>
void ease(T& value, const std::type_identity_t<T>& goal, float seconds, float half_life) {
  value = core::mix(value, goal, damping(seconds, half_life));
}

// The short way round.
inline void ease_yaw(float& yaw, float goal, float seconds, float half_life) {
  yaw += core::wrap_angle(goal - yaw) * damping(seconds, half_life);
}

// From 0 to 1, overshooting on the way.
constexpr float popped(float share) {
  const float left = 1 - core::saturate(share);
  return 1 + left * left * (1.7F - 2.7F * left);
}

}  // namespace gfx
