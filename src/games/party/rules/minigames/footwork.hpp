// Small things that the games played on foot share.
#pragma once

#include "games/party/rules/minigames/runner.hpp"
#include "games/party/rules/minigames/timers.hpp"

namespace party {

// One of four corners, `reach` from the middle, facing inwards.
inline Runner in_corner(Seat seat, Vec2 reach) {
  const Vec2 at = reach * Vec2(seat % 2 == 0 ? -1 : 1, seat < 2 ? -1 : 1);
  return {.at = at, .facing = core::unit(-at)};
}

// Keeps a point `radius` away from `centre`. Returns whether it had to move.
inline bool keep_clear(Vec2& point, Vec2 centre, float radius) {
  if (!core::within(point, centre, radius)) return false;
  point = centre + core::unit(point - centre, {1, 0}) * radius;
  return true;
}

// In an order drawn anew each time, so that no seat is favoured in a crowd.
void each_pair_of_seats(Round& round, const auto& visit) {
  BySeat<Seat> order = all_seats;
  round.random.shuffle(order);
  for (const Seat one : all_seats) {
    for (Seat another = one + 1; another < seat_count; ++another) visit(order[one], order[another]);
  }
}

}  // namespace party
