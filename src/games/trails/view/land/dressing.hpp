// The models that are merged into the terrain: ledges and hazards, and whatever grows or hangs behind them.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// A merged model that has lamps.
struct Lit {
  const gfx::Model* model;
  gfx::Mat4 where;
};

// If the cell holds a ledge, spikes or a bramble.
void add_fitting(gfx::MeshBuilder& mesh, const Site& site, Cell cell);
// All that the place strews on, under, beside and behind the cell.
void add_dressing(gfx::MeshBuilder& mesh, std::vector<Lit>& lamps, const Site& site, Cell cell);

}  // namespace trails::scenery
