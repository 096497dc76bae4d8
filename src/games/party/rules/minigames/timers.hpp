// The countdowns, in ticks, that minigames keep.
#pragma once

#include "games/party/rules/basics.hpp"

namespace party {

// Takes a tick off a timer. Returns true on the tick on which it runs out.
inline bool run_down(Tick& timer) {
  if (timer <= 0) return false;
  return --timer == 0;
}

// Remembers a press for a few ticks, so that one made a little early still counts.
inline void buffer_press(Tick& buffered, bool pressed, Tick ticks = 6) {
  buffered = pressed ? ticks : std::max(0, buffered - 1);
}

// A wait of between `seconds.x` and `seconds.y`.
inline Tick draw_ticks(Vec2 seconds, core::Random& random) {
  return core::to_ticks(random.range(seconds.x, seconds.y));
}

inline void check_timers(core::Check& that, std::initializer_list<const Tick*> timers) {
  for (const Tick* timer : timers) that.within(*timer, 0, count_limit);
}

}  // namespace party
