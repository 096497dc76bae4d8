// The enemies' working memory.
#pragma once

#include "games/siege/rules/enemy.hpp"
#include "games/siege/rules/scents.hpp"
#include "sim/crowd.hpp"

namespace siege {

struct Horde : sim::Crowd {
  std::vector<Enemy> splitting;  // killed this tick
  sim::Box turret_ground;        // no turret touches a body whose centre is outside it
  Scents scents;
};

}  // namespace siege
