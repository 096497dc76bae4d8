#pragma once

#include "sim/spatial_grid.hpp"

namespace sim {

// Keeps round bodies apart. Fill `bodies`, call `separate`, and add each of `shoves` to its body.
struct Crowd {
  std::vector<Circle> bodies;  // one of no radius takes no part
  std::vector<Vec2> shoves;
  std::vector<float>
      squeezes;      // each body's share of its overlaps, which is high even where shoves cancel out
  SpatialGrid grid;  // of `bodies`, as `separate` found them

  // Larger bodies give way less, and no shove is longer than `longest`. Bodies up to `usual_radius` are the
  // fast case.
  void separate(float usual_radius, float longest);
};

}  // namespace sim
