// The liquid that kills.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// To a mesh that is drawn as water, which makes it heave.
void add_bog(gfx::MeshBuilder& mesh, const Site& site, Cell cell);
// Whether the cell is bog that lies open to the air.
bool is_bog_surface(const Survey& survey, Cell cell);
// The glow and the bubbles over such a cell.
void draw_fumes(gfx::Scene& scene, const Bog& bog, Cell cell);

}  // namespace trails::scenery
