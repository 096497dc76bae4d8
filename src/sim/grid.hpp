#pragma once

#include <algorithm>
#include <vector>

#include "core/math.hpp"

namespace sim {

using Cell = glm::ivec2;

// A value for each 1 m cell of a square that is centred on the origin.
template <class T>
class Grid {
 public:
  Grid() = default;
  Grid(int half_size, const T& fill)
      : half_(half_size), values_(static_cast<std::size_t>(side()) * side(), fill) {}

  // Keeps the memory that it has.
  void assign(int half_size, const T& fill) {
    half_ = half_size;
    values_.assign(static_cast<std::size_t>(side()) * side(), fill);
  }

  int half_size() const { return half_; }
  int side() const { return 2 * half_; }
  bool contains(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < side() && cell.y < side(); }

  // The nearest cell, for a point outside.
  Cell cell_at(core::Vec2 point) const { return {line_at(point.x), line_at(point.y)}; }
  core::Vec2 centre_of(Cell cell) const { return core::Vec2(cell - half_) + 0.5F; }

  T& operator[](Cell cell) { return values_[cell.y * side() + cell.x]; }
  const T& operator[](Cell cell) const { return values_[cell.y * side() + cell.x]; }
  const T& at(core::Vec2 point) const { return values_[line_at(point.y) * side() + line_at(point.x)]; }

  // Calls `visit(cell)` for each cell under the square that reaches `reach` from `centre`.
  void for_cells(core::Vec2 centre, float reach, auto&& visit) const {
    const Cell low = cell_at(centre - reach);
    const Cell high = cell_at(centre + reach);
    for (int y = low.y; y <= high.y; ++y) {
      for (int x = low.x; x <= high.x; ++x) visit(Cell{x, y});
    }
  }

 private:
  int line_at(float metres) const { return std::clamp(core::floor_to_int(metres) + half_, 0, side() - 1); }

  int half_ = 0;
  std::vector<T> values_;
};

}  // namespace sim
