#pragma once

#include <cstdint>

#include "core/math.hpp"

namespace core {

// A moment or a span in ticks. It lasts for over a year of play.
using Tick = std::int32_t;

constexpr Tick ticks_per_second = 60;
constexpr float tick_seconds = 1.0F / ticks_per_second;

inline Tick to_ticks(float seconds) {
  return round_to_int(seconds * ticks_per_second);
}

constexpr float to_seconds(Tick ticks) {
  return to_float(ticks) / ticks_per_second;
}

}  // namespace core
