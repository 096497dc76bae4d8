// Decides where everything in a town stands. The same board always gets the same town.
#pragma once

#include "games/party/view/town/site.hpp"

namespace party::townscape {

struct Layout {
  std::vector<Piece> markings;  // spaces, plinths and bridges, which lie on the paths
  std::vector<Piece> scenery;   // which neither stands on a path nor hides one
  std::vector<Piece> fixtures;  // the wall, the waterfront and the alley
  std::vector<gfx::Mat4> towers;
  std::vector<gfx::Mat4> dials;
  Vec3 beacon{};  // the lighthouse's lamp
};

// Builds on the site. `sow` follows the theme's own.
Layout lay_out(Site& site, Kit& kit, std::span<const Sowing> sow);

// What belongs to the board itself, and to the town's edge. These are the first steps of `lay_out`.
void add_markings(const Site& site, Kit& kit, Layout& layout);
void add_landmarks(Site& site, Kit& kit, Layout& layout);
void add_stalls(Site& site, Kit& kit, Layout& layout);
void add_alley(Site& site, Kit& kit, Layout& layout);
void add_defences(Site& site, Kit& kit, Layout& layout);
void add_harbour(Site& site, Kit& kit, Layout& layout);

}  // namespace party::townscape
