// The patterns on what faces the camera: facets, bark, bricks and plates.
#pragma once

#include "games/trails/view/land/site.hpp"

namespace trails::scenery {

// One cell's share of a face.
struct Patch {
  Cell cell;
  std::span<const Vec3> outline;  // anticlockwise
  Vec2 low;                       // with `high`, the rectangle that a pattern may fill
  Vec2 high;
  float z = front_z;
};

inline bool is_faceted(const Material& material) {
  return material.pattern == Pattern::rock || material.pattern == Pattern::glaze;
}

// The material's colour at a point, in its stratum and darker towards the inside.
Color color_at(const Site& site, const Material& material, Vec2 point);

void add_facing(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Patch& patch);

}  // namespace trails::scenery
