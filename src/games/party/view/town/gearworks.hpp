// The wheels in the floor, which turn the way that their paths run.
#pragma once

#include "games/party/view/town/site.hpp"

namespace party::townscape {

class Gearworks {
 public:
  Gearworks(const Site& site, Kit& kit, const TownLook& look, Hour hour);

  void update(const State& state, float seconds);
  void draw(gfx::Scene& scene) const;

  // Of a gear's teeth, in metres a second. Clockwise from above is positive.
  float speed(int gear) const { return motions_[gear].speed; }
  // From 0 while all turn at their ease, to 1 while one spins.
  float haste() const;

 private:
  struct Motion {
    float angle = 0;
    float speed = 0;
  };

  float usual_speed(int gear, Hour hour) const;
  float angle_of(const Wheel& wheel) const;

  const Site& site_;
  const TownLook& look_;
  const Prop& hub_;
  gfx::SharedMesh pits_;
  std::vector<gfx::SharedMesh> meshes_;  // by wheel
  std::vector<Motion> motions_;          // by gear
};

}  // namespace party::townscape
