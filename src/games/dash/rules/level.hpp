// A level is a run and then a fight, and in a chase or an endless mode many of each.
#pragma once

#include "games/dash/rules/input.hpp"

namespace dash {

Level start_level(const Content& content, const Grids& grids, const Outing& outing, core::Random& random);
// The duel that `lost` tells of, from its start. The reckoning is taken back out of `progress`, or the same
// rings could be banked again and again.
Level start_rematch(const Content& content, Progress& progress, const Reckoning& lost, core::Random& random);
// Returns a verdict once the level is over.
std::optional<Verdict> step_level(const Content& content, Level& level, const Input& input,
                                  core::Random& random, Events& events);
// Banks the rings, and hands out the prizes and records.
Reckoning reckon(const Content& content, Progress& progress, const Level& level, Verdict verdict);

// Who an endless mode sends, once this many duels are won.
struct Encounter {
  std::vector<Ref<Enemy>> enemies;
  int might = 100;
};
Encounter rush_encounter(const Content& content, int duels_won, core::Random& random);

}  // namespace dash
