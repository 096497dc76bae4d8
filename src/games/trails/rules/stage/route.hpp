// What a player holds, and a list of that over time: a proof or a ghost.
#pragma once

#include "games/trails/rules/stage/geometry.hpp"

namespace trails {

DW_ENUM(Steer, still, left, right, down)

struct Moves {
  Steer steer = Steer::still;
  bool jump = false;  // held

  int side() const { return int{steer == Steer::right} - int{steer == Steer::left}; }
  bool operator==(const Moves&) const = default;
};
DW_FIELDS(Moves, steer, jump)

// Written as "r18R12s6": a letter for the steering (still, left, right, down), in capitals while the jump is
// held, and then for how many ticks.
using Route = std::string;

constexpr Tick longest_route = 600 * core::ticks_per_second;

void extend(Route& route, Moves moves, Tick ticks = 1);
// One for each tick. Nothing if the text is no route, or lasts more than `longest_route`.
std::optional<std::vector<Moves>> unrolled(std::string_view route);

}  // namespace trails
