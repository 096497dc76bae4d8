// A short burst of speed, and the wait for the next.
#pragma once

#include "games/party/rules/minigames/timers.hpp"

namespace party {

// In metres and seconds.
struct SpurtPace {
  float speed = 10;
  float seconds = 0.3F;
  float rest = 3;
};
DW_FIELDS(SpurtPace, speed, seconds, rest)
inline void check(const SpurtPace& pace, core::Check& that) {
  for (const float* value : {&pace.speed, &pace.seconds, &pace.rest}) that.within(*value, 0.05, 30);
}

struct Spurt {
  Tick left = 0;
  Tick winded = 0;  // until the next
  Tick buffered = 0;

  // Call every tick. Returns whether a spurt began.
  bool starts(const SpurtPace& pace, bool pressed) {
    run_down(left);
    run_down(winded);
    buffer_press(buffered, pressed);
    if (buffered == 0 || winded > 0) return false;
    *this = {.left = core::to_ticks(pace.seconds), .winded = core::to_ticks(pace.rest)};
    return true;
  }
  // 1 when it is ready.
  float rested(const SpurtPace& pace) const {
    return core::saturate(1 - core::to_seconds(winded) / pace.rest);
  }
};
DW_FIELDS(Spurt, left, winded, buffered)
inline void check(const Spurt& spurt, core::Check& that) {
  check_timers(that, {&spurt.left, &spurt.winded, &spurt.buffered});
}

}  // namespace party
