// A stick read as four keys.
#pragma once

#include "games/party/rules/basics.hpp"

namespace party {

DW_ENUM(Flick, up, left, down, right)

// A diagonal or a half tilt keeps what was `held`, so that rolling from key to key counts each once.
inline std::optional<Flick> flick_of(Vec2 stick, std::optional<Flick> held) {
  constexpr float centred = 0.3F;
  constexpr float tilted = 0.6F;
  constexpr float lead = 1.25F;
  const float across = std::abs(stick.x);
  const float down = std::abs(stick.y);
  if (across > tilted && across > lead * down) return stick.x < 0 ? Flick::left : Flick::right;
  if (down > tilted && down > lead * across) return stick.y < 0 ? Flick::up : Flick::down;
  return core::length(stick) < centred ? std::nullopt : held;
}

inline Vec2 stick_of(Flick flick) {
  const float sign = flick == Flick::up || flick == Flick::left ? -1 : 1;
  return flick == Flick::up || flick == Flick::down ? Vec2(0, sign) : Vec2(sign, 0);
}

}  // namespace party
