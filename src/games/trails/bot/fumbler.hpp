// Plays a stage as a practised person does: it knows the way, plans a jump or two ahead, is a little early or
// late with each change of input, and notices only now and then that a plan has gone wrong.
#pragma once

#include "core/random.hpp"
#include "games/trails/bot/trail.hpp"
#include "games/trails/rules/play/attempt.hpp"

namespace trails {

struct Clumsiness {
  Tick error = 0;   // at most, either way
  Tick glance = 0;  // between looks at how the plan is going
};
constexpr Clumsiness regular_clumsiness{2, 12};
constexpr Clumsiness novice_clumsiness{4, 18};

class Fumbler {
 public:
  Fumbler(const Course& course, std::string_view route, Clumsiness clumsiness, core::Random random)
      : trail_(course, route), clumsiness_(clumsiness), random_(random) {}

  Moves play(const Attempt& attempt);
  // It has found no way on from here, and only a restart will help.
  bool is_lost() const;

 private:
  void think(const Life& life);
  void adopt(Trail::Plan plan);

  Trail trail_;
  Clumsiness clumsiness_;
  core::Random random_;
  Trail::Plan meant_;
  std::vector<Moves> made_;  // the same, with the errors
  std::size_t done_ = 0;
  Moves last_;
  Tick next_glance_ = 0;
  int failures_ = 0;  // to find a plan, in a row, from the ground
};

}  // namespace trails
