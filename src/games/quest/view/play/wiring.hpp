#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// Shows which switch works which machine of one map. A spark flies from one to the other when it changes,
// motes follow while it is on or a hero is at it, and a machine with several switches has a lamp for each.
class Wiring {
 public:
  Wiring(const PlayLook& look, const Stage& stage);

  void witness(const Event& event);
  void advance(float seconds);
  void draw(const Stage& stage, const Flags& flags, Vec2 viewer, gfx::Scene& scene) const;

 private:
  struct Wire {
    int from = nothing;
    int to = nothing;
    float spark = 1;  // the share of its way that the last has gone
  };

  void draw_lamps(const Stage& stage, const Flags& flags, int machine, gfx::Scene& scene) const;

  const PlayLook& look_;
  std::vector<Wire> wires_;
  std::set<int> machines_;
};

}  // namespace quest
