// Small things that the games played on foot share.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

// Takes a tick off a timer. Returns true on the tick on which it runs out.
inline bool run_down(Tick& timer) {
  return timer > 0 && --timer == 0;
}

// Remembers a press for a few ticks, so that one made a little early still counts.
inline void buffer_press(Tick& buffered, bool pressed) {
  buffered = pressed ? 6 : std::max(0, buffered - 1);
}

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
