#pragma once

#include <algorithm>

#include "core/time.hpp"

namespace app {

// Turns frames of any length into whole ticks. The match runs up to a tick ahead of the picture, so that a
// press already shows in the frame that read it.
class TickClock {
 public:
  // How many ticks to play now. After a long stall the lost time is dropped, and not raced through.
  int advance(float seconds, float speed = 1) {
    constexpr float longest_frame = 0.25F;
    constexpr double rounding = 1e-3;
    ahead_ -= static_cast<double>(std::min(seconds, longest_frame) * speed * core::ticks_per_second);
    int ticks = 0;
    for (; ahead_ < -rounding; ++ticks) ahead_ += 1;
    if (ahead_ < rounding) ahead_ = 0;
    return ticks;
  }

  // How far the picture is from the tick before the last to the last.
  float share() const { return 1 - static_cast<float>(ahead_); }

 private:
  double ahead_ = 0;
};

}  // namespace app
