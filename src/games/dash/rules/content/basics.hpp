// The words that the track, the duel and the camp share.
#pragma once

#include "core/check.hpp"
#include "core/contract.hpp"
#include "core/find.hpp"
#include "core/random.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace dash {

using core::Ref;
using core::Tick;
using core::Vec2;
using core::Vec3;
using Refused = std::optional<core::Refusal>;

constexpr int grid_size = 3;
constexpr int most_foes = 4;
constexpr int most_might = 10'000;  // percent

// Counts and clocks stop here, so that no sum of a few of them overflows.
constexpr int count_limit = 100'000'000;

constexpr void add_capped(int& count, int amount) {
  count = std::clamp(count + amount, 0, count_limit);
}

DW_ENUM(Sign, rock, paper, scissors)

constexpr bool beats(Sign sign, Sign other) {
  return (static_cast<int>(other) + 1) % 3 == static_cast<int>(sign);
}

DW_ENUM(Type, speed, fly, power)
using Types = std::vector<Type>;

constexpr bool has(const auto& list, const auto& wanted) {
  return std::ranges::find(list, wanted) != std::ranges::end(list);
}

DW_ENUM(Side, heroes, foes)

constexpr Side other(Side side) {
  return side == Side::heroes ? Side::foes : Side::heroes;
}

// A fighter's place on the stage. The heroes' slots are the order of their grid.
struct Who {
  Side side = Side::heroes;
  int slot = 0;
  bool operator==(const Who&) const = default;
};
DW_FIELDS(Who, side, slot)

}  // namespace dash
