// Proves that a stage can be cleared, and its prizes carried out alive.
#pragma once

#include "games/trails/rules/play/tuning.hpp"

namespace trails {

struct Solution {
  Proof proof;
  bool complete = false;      // it has a route for every prize
  bool gave_up = false;       // at its limit, with lives still to try
  int passes = 0;             // each tells lives apart more finely than the last
  int lives = 0;              // kept, over all passes
  std::vector<bool> reached;  // by tile: whether Pip was ever there
};

// The limit is of lives kept. The usual one takes some tens of seconds.
Solution solve(const Course& course, int most_lives = 6'000'000);

// The route that carries out the most.
const Route& richest(const Proof& proof);
// Whether each route ends at the exit with its prizes and no death, and none is lacking.
bool holds(const Course& course, const Proof& proof);
// About 30% over the solver's time, in whole seconds.
float time_goal_for(Tick fastest);

}  // namespace trails
