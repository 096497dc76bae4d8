// For minigames whose scores are small enough to tie.
#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

// The side that is ahead of all others, or `nobody`.
inline int leading_side(const Round& round) {
  const auto best = std::ranges::max_element(round.scores);
  return std::ranges::count(round.scores, *best) == 1 ? static_cast<int>(best - round.scores.begin())
                                                      : nobody;
}

// Call last in each tick. If time is up and the lead is shared, the round goes on until it is not, for at
// most `seconds` more. Returns true as that begins.
inline bool play_off_tie(Round& round, bool& overtime, float seconds) {
  if (leading_side(round) != nobody) {
    round.over = round.over || overtime;
    return false;
  }
  if (overtime || round.age < round.length) return false;
  overtime = true;
  add_capped(round.length, core::to_ticks(seconds));
  return true;
}

}  // namespace party
