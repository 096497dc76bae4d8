#pragma once

#include <array>
#include <span>
#include <vector>

#include "sim/shapes.hpp"

namespace sim {

// Finds the circles near a point. A counting sort lays them out in slots, cell by cell and row by row, so the
// neighbours in one row of cells are one run of memory. Building it again reuses that memory.
class SpatialGrid {
 public:
  // The slots from `first` up to, but not including, `end`.
  struct Run {
    int first;
    int end;
  };
  // By slot. The numbers run on past the last slot, so that a few can be read at once from any.
  struct Slots {
    std::vector<float> x;
    std::vector<float> y;
    std::vector<float> radius;
    std::vector<int> index;  // in the list that the grid was built from
  };

  // Cells are as wide as the widest circle of up to `usual_radius`, and wider where few circles cover much
  // ground. A circle of no radius is left out.
  void build(std::span<const Circle> circles, float usual_radius);

  int size() const { return static_cast<int>(slots_.index.size()); }
  const Slots& slots() const { return slots_; }
  Circle circle_in(int slot) const { return {{slots_.x[slot], slots_.y[slot]}, slots_.radius[slot]}; }

  // For a circle of usual size, they hold every other such that it overlaps.
  std::array<Run, 3> runs_around(int index) const {
    const auto run = [&](int cell) { return Run{starts_[cell - 1], starts_[cell + 2]}; };
    const int cell = cells_[index];
    return {run(cell - size_.x), run(cell), run(cell + size_.x)};
  }

  // Calls `visit(index)` for each circle that overlaps `area`.
  void for_overlapping(const Circle& area, auto&& visit) const {
    if (size() == 0) return;
    const glm::ivec2 low = cell_at(area.centre - (area.radius + largest_radius_));
    const glm::ivec2 high = cell_at(area.centre + (area.radius + largest_radius_));
    for (int y = low.y; y <= high.y; ++y) {
      const int end = starts_[y * size_.x + high.x + 1];
      for (int slot = starts_[y * size_.x + low.x]; slot < end; ++slot) {
        if (overlaps(area, circle_in(slot))) visit(slots_.index[slot]);
      }
    }
  }

 private:
  // Never one of the border's cells, which stay empty so that all others have eight neighbours.
  glm::ivec2 cell_at(Vec2 point) const {
    const Vec2 scaled = (point - corner_) * cells_per_metre_;
    return {std::clamp(core::floor_to_int(scaled.x) + 1, 1, size_.x - 2),
            std::clamp(core::floor_to_int(scaled.y) + 1, 1, size_.y - 2)};
  }
  void fit(std::span<const Circle> circles, float usual_radius);

  Vec2 corner_{};
  float cells_per_metre_ = 1;
  glm::ivec2 size_{3, 3};
  float largest_radius_ = 0;
  std::vector<int> starts_;  // each cell's first slot, and then the end
  std::vector<int> cells_;   // of each circle
  Slots slots_;
};

}  // namespace sim
