// Four numbers at once. Each lane rounds exactly as a lone float does, so results are the same bits whether
// the compiler finds vector instructions for them or not.
#pragma once

#include <cmath>
#include <cstdint>
#include <cstring>

namespace sim {

constexpr int lane_count = 4;
using Floats = float __attribute__((vector_size(lane_count * sizeof(float))));
using Ints = std::int32_t __attribute__((vector_size(lane_count * sizeof(std::int32_t))));

inline Floats load_lanes(const float* first) {
  Floats lanes;
  std::memcpy(&lanes, first, sizeof lanes);
  return lanes;
}

inline Floats square_roots(Floats lanes) {
  return Floats{std::sqrt(lanes[0]), std::sqrt(lanes[1]), std::sqrt(lanes[2]), std::sqrt(lanes[3])};
}

inline float sum_of(Floats lanes) {
  return (lanes[0] + lanes[2]) + (lanes[1] + lanes[3]);
}

}  // namespace sim
