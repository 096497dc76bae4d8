#pragma once

#include <span>
#include <vector>

#include "sim/shapes.hpp"

namespace sim {

// Finds the circles near a point. A counting sort lays them out cell by cell and row by row, so the
// neighbours in one row of cells are one run of memory. Building it again reuses that memory.
class SpatialGrid {
 public:
  struct Entry {
    Vec2 centre;
    float radius;
    int index;  // in the list that the grid was built from
  };

  // Cells are at least `cell_size` wide, and wider where few circles cover much ground. A circle of no radius
  // is left out.
  void build(std::span<const Circle> circles, float cell_size);

  std::span<const Entry> entries() const { return entries_; }
  float largest_radius() const { return largest_radius_; }

  // Calls `visit(entries)` with runs that hold, among others, every centre within `reach` of `point`.
  void for_rows(Vec2 point, float reach, auto&& visit) const {
    if (entries_.empty()) return;
    const glm::ivec2 low = cell_at(point - reach);
    const glm::ivec2 high = cell_at(point + reach);
    for (int y = low.y; y <= high.y; ++y) {
      const int first = starts_[y * size_.x + low.x];
      visit(entries().subspan(first, starts_[y * size_.x + high.x + 1] - first));
    }
  }

  // Calls `visit(index)` for each circle that overlaps `area`.
  void for_overlapping(const Circle& area, auto&& visit) const {
    for_rows(area.centre, area.radius + largest_radius_, [&](std::span<const Entry> row) {
      for (const Entry& entry : row) {
        if (overlaps(area, Circle{entry.centre, entry.radius})) visit(entry.index);
      }
    });
  }

 private:
  glm::ivec2 cell_at(Vec2 point) const {
    const Vec2 scaled = (point - corner_) * cells_per_metre_;
    return {std::clamp(core::floor_to_int(scaled.x), 0, size_.x - 1),
            std::clamp(core::floor_to_int(scaled.y), 0, size_.y - 1)};
  }
  void fit(std::span<const Circle> circles, float cell_size);

  Vec2 corner_{};
  float cells_per_metre_ = 1;
  glm::ivec2 size_{1, 1};
  float largest_radius_ = 0;
  std::vector<int> starts_;  // of each cell in `entries_`, and then the end
  std::vector<int> cells_;   // of each circle
  std::vector<Entry> entries_;
};

}  // namespace sim
