// The words that the board, the minigames and the match share.
#pragma once

#include <array>

#include "core/check.hpp"
#include "core/contract.hpp"
#include "core/random.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace party {

using core::lifted;
using core::Ref;
using core::Seat;
using core::Tick;
using core::Vec2;
using core::Vec3;

constexpr int seat_count = 4;
constexpr std::array<Seat, seat_count> all_seats{0, 1, 2, 3};
constexpr Seat nobody = -1;

template <class T>
using BySeat = std::array<T, seat_count>;

// An index into Board::places.
using Place = std::int32_t;
constexpr Place nowhere = -1;

// Counts and clocks stop here, so that no sum of a few of them overflows.
constexpr int count_limit = 100'000'000;

constexpr void add_capped(int& count, int amount) {
  count = std::clamp(count + amount, -count_limit, count_limit);
}

DW_ENUM(Hour, day, night)

constexpr Hour other(Hour hour) {
  return hour == Hour::day ? Hour::night : Hour::day;
}

}  // namespace party
