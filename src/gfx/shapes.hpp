#pragma once

#include "gfx/model_recipe.hpp"

namespace gfx {

using Polygon = std::vector<Vec3>;

// The faces of a part's shape at its size, centred on the origin and not yet turned.
std::vector<Polygon> faces_of(const Part& part);

}  // namespace gfx
