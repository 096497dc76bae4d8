// The solid cells, as masses with bevelled edges and capped floors.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// For a cell that has some stuff, veiled or not.
void add_terrain(gfx::MeshBuilder& mesh, const Site& site, Cell cell);
// For a cell that is walled.
void add_back_wall(gfx::MeshBuilder& mesh, const Site& site, Cell cell);

}  // namespace trails::scenery
