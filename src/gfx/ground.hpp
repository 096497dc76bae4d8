// Turns a description of some land into a mesh.
#pragma once

#include <functional>

#include "gfx/mesh.hpp"

namespace gfx {

constexpr int max_ground_covers = 4;

struct GroundSample {
  float height = 0;
  Color color;
  // The signed distance to the edge of each cover, such as a road: negative on it.
  std::array<float, max_ground_covers> edges{1, 1, 1, 1};
};

struct Land {
  std::function<GroundSample(Vec2)> sample;
  // The first lies on top. One with no alpha leaves a hole.
  std::array<Color, max_ground_covers> covers{};
  float cell = 1.5F;  // metres
};

// Adds the square of `cells` by `cells` that starts at cell (x, y). Faces are cut along the covers' edges, so
// those run smoothly whatever the size of a cell. Neighbouring squares meet exactly.
void add_ground(MeshBuilder& mesh, const Land& land, int x, int y, int cells);

}  // namespace gfx
