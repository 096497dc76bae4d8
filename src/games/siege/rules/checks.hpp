// Limits that several parts of the content and the state share.
#pragma once

#include "games/siege/rules/state.hpp"

namespace siege {

constexpr double farthest = 1000;
constexpr double greatest_amount = 1e15;
constexpr double fastest = 100;
constexpr double last_safe_id = 4e9;

inline void check_place(const Vec2& position, core::Check& that) {
  that.all_within(position, -farthest, farthest);
}

inline void check_direction(const Vec2& direction, core::Check& that) {
  that.holds(direction, std::abs(core::length_squared(direction) - 1) < 0.01F, "must have a length of 1");
}

inline void check_counts(core::Check& that, const auto&... counts) {
  (that.within(counts, 0, count_limit), ...);
}

inline void check_shares(core::Check& that, const auto&... shares) {
  (that.within(shares, 0, 1), ...);
}

inline void check_rates(core::Check& that, const auto&... rates) {
  (that.within(rates, 0, 10), ...);
}

inline void check_price(const std::vector<Stack>& price, core::Check& that) {
  const auto repeated = [&](const Stack& stack) {
    return std::ranges::count(price, stack.item, &Stack::item) > 1;
  };
  that.holds(price, price.size() <= 8 && std::ranges::none_of(price, repeated),
             "must name at most 8 items, each once");
}

inline void check_bonuses(const Bonuses& bonuses, core::Check& that) {
  that.at_most(bonuses, 8);
}

inline void check_drops(const std::vector<Drop>& drops, core::Check& that) {
  that.at_most(drops, 16);
}

}  // namespace siege
