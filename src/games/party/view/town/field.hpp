#pragma once

#include <vector>

#include "gfx/rect.hpp"

namespace party::townscape {

// How far each point of the ground is from some shapes, kept on a grid. It is negative inside them.
class Field {
 public:
  // No distance is known beyond this.
  static constexpr float reach = 2.5F;

  Field(gfx::Rect area, float cell);

  // Adds everything within `radius` of a line.
  void stamp(core::Vec2 from, core::Vec2 to, float radius);
  void stamp(core::Vec2 centre, float radius) { stamp(centre, centre, radius); }
  // Adds the one cell nearest to a point, and no distances to it.
  void dot(core::Vec2 point);

  float at(core::Vec2 point) const;
  // Quicker than `at`, and right to within a cell.
  bool covers(core::Vec2 point) const;

 private:
  // -1 off the grid.
  int nearest(core::Vec2 point) const;

  core::Vec2 origin_;
  float cell_;
  int columns_;
  int rows_;
  std::vector<float> distances_;
};

}  // namespace party::townscape
