// The safe places along a proof, and short plans from wherever Pip is to one further on.
#pragma once

#include "games/trails/bot/search.hpp"

namespace trails {

class Trail {
 public:
  struct Plan {
    std::vector<Moves> moves;  // one for each tick
    int goal = 0;              // a foothold, or in a fight the phase to be in
  };

  // `course` must outlive it, and the route must lead to the exit.
  Trail(const Course& course, std::string_view route);

  // Towards a foothold a few strides on. It leaves room for error if there is any. More `effort`, from 0,
  // looks wider and takes longer.
  std::optional<Plan> plan(const Life& life, int effort) const;
  // Whether these moves still get there alive.
  bool leads_to(int goal, Life life, std::span<const Moves> moves) const;

 private:
  struct Foothold {
    Point at;
    Feats feats;
    Tick time;
  };

  std::optional<Plan> plan_a_fight(const Boss& boss, const Life& life) const;
  bool is_safe(const Life& life) const;
  int nearest(const Life& life) const;
  bool has_reached(int goal, const Life& life) const;
  std::optional<Plan> search(const Tuning& tuning, const Life& life, int goal, const Grain& grain,
                             Search::Guide guide) const;

  Course course_;
  Tuning wary_;  // with a larger hurt box and less grace
  Chart chart_;
  std::vector<Foothold> footholds_;  // the last is the exit
  std::vector<Foothold> waypoints_;  // all along the route, on the ground or not
};

}  // namespace trails
