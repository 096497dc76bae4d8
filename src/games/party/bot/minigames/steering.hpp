#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

// The stick that brings a runner to `goal`, easing off so as to stop there.
inline Vec2 stick_to_stop_at(const Runner& runner, Vec2 goal) {
  constexpr float foresight = 0.08F;
  constexpr float easing_distance = 0.4F;
  return core::limit_length((goal - runner.at - runner.velocity * foresight) / easing_distance, 1);
}

}  // namespace party
