// The enemies' working memory for one tick.
#pragma once

#include "games/siege/rules/enemy.hpp"
#include "sim/crowd.hpp"

namespace siege {

struct Horde : sim::Crowd {
  std::vector<Enemy> splitting;
};

}  // namespace siege
