// Small clocks for minigames.
#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

// Counts a timer down to 0, and returns whether it got there in this tick.
constexpr bool runs_out(Tick& timer) {
  return timer > 0 && --timer == 0;
}

// Remembers a press for a few ticks, so that one made a little early still counts.
constexpr void buffer_press(Tick& buffered, bool pressed) {
  buffered = pressed ? 6 : std::max(0, buffered - 1);
}

// Adds a few seconds if time is up with the lead shared, and returns whether it did.
inline bool adds_extra_time(Round& round) {
  constexpr Tick extra = 3 * core::ticks_per_second;
  constexpr Tick longest = 60 * core::ticks_per_second;
  if (round.age != round.length || round.length + extra > longest) return false;
  const int best = std::ranges::max(round.scores);
  if (best == 0 || std::ranges::count(round.scores, best) == 1) return false;
  round.length += extra;
  return true;
}

}  // namespace party
