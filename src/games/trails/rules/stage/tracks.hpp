// Works out where each part is on every tick of its round.
#pragma once

#include "games/trails/rules/stage/layout.hpp"

namespace trails {

// The thing that a mark stands for, and after a spitter its seeds. Only the layout's tiles are read.
std::vector<Thing> things_for(const Kit& kit, const Layout& layout, const Sketch::Mark& mark);

}  // namespace trails
