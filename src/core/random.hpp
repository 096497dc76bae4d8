#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "core/fields.hpp"
#include "core/math.hpp"

namespace core {

using Seed = std::uint64_t;

// Spreads every bit of `x` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  x = (x ^ (x >> 27U)) * 0x94D049BB133111EBULL;
  return x ^ (x >> 31U);
}

// A generator small enough to keep in a state. Draw once per statement: compilers order arguments
// differently.
struct Random {
  std::uint64_t state = 0;

  // Generators of one seed and different streams are unrelated.
  static constexpr Random from(Seed seed, std::uint64_t stream = 0) {
    return {scramble(scramble(seed + 1) + stream)};
  }

  constexpr std::uint32_t next() {
    state += 0x9E3779B97F4A7C15ULL;
    return static_cast<std::uint32_t>(scramble(state) >> 32U);
  }

  // 0 to count - 1.
  constexpr int below(int count) {
    return count > 0 ? static_cast<int>((next() * static_cast<std::uint64_t>(count)) >> 32U) : 0;
  }

  // Both ends included.
  constexpr int between(int low, int high) { return low + below(high - low + 1); }

  // 0 up to, but never, 1.
  constexpr float fraction() { return to_float(next() >> 8U) / 16777216.0F; }
  constexpr float range(float low, float high) { return low + (high - low) * fraction(); }
  constexpr bool chance(float probability) { return fraction() < probability; }

  Vec2 heading() { return direction(range(0, tau)); }

  Vec2 in_disc(float radius) {
    const float reach = radius * std::sqrt(fraction());
    return heading() * reach;
  }

  // One of `items`, which must not be empty.
  const auto& pick(const auto& items) { return items[below(static_cast<int>(std::size(items)))]; }

  void shuffle(auto& items) {
    for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
      std::swap(items[last], items[below(last + 1)]);
    }
  }

  // An index below `count`, as likely as `weight_of(index)` says; -1 if no weight is above zero.
  int weighted(int count, const auto& weight_of) {
    float total = 0;
    for (int index = 0; index < count; ++index) total += weight_of(index);
    float left = fraction() * total;
    int chosen = -1;
    for (int index = 0; index < count && left >= 0; ++index) {
      const float weight = weight_of(index);
      if (weight > 0) chosen = index;
      left -= weight;
    }
    return chosen;
  }

  bool operator==(const Random&) const = default;
};
DW_FIELDS(Random, state)

// A fixed value from 0 to 1 for each point of the integer lattice.
constexpr float lattice_noise(Seed seed, int x, int y) {
  const std::uint64_t point =
      std::uint64_t{static_cast<std::uint32_t>(x)} << 32U | static_cast<std::uint32_t>(y);
  return Random::from(seed, point).fraction();
}

// Smooth noise from 0 to 1, with features about one unit wide.
inline float noise(Seed seed, Vec2 point) {
  const int x = floor_to_int(point.x);
  const int y = floor_to_int(point.y);
  const float across = smoothstep(0, 1, point.x - to_float(x));
  const float upper = mix(lattice_noise(seed, x, y), lattice_noise(seed, x + 1, y), across);
  const float lower = mix(lattice_noise(seed, x, y + 1), lattice_noise(seed, x + 1, y + 1), across);
  return mix(upper, lower, smoothstep(0, 1, point.y - to_float(y)));
}

}  // namespace core
