#pragma once

#include "core/random.hpp"
#include "games/quest/rules/content/flags.hpp"

namespace quest::land {

// The same draws whenever that point of a lattice is built, and in whatever order.
inline core::Random dice_at(core::Seed seed, Cell point) {
  return core::Random::from(core::scramble(seed) + static_cast<std::uint32_t>(point.x),
                            static_cast<std::uint32_t>(point.y));
}

}  // namespace quest::land
