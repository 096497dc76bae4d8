#include "sim/spatial_grid.hpp"

#include <numeric>

namespace sim {

void SpatialGrid::fit(std::span<const Circle> circles, float cell_size) {
  Vec2 low = circles.front().centre;
  Vec2 high = low;
  for (const Circle& circle : circles) {
    low = {std::min(low.x, circle.centre.x), std::min(low.y, circle.centre.y)};
    high = {std::max(high.x, circle.centre.x), std::max(high.y, circle.centre.y)};
    largest_radius_ = std::max(largest_radius_, circle.radius);
  }
  // Clearing the cells should never cost much more than filling them.
  constexpr float cells_per_circle = 8;
  const float most_across = std::sqrt(cells_per_circle * core::to_float(circles.size()));
  const Vec2 span = high - low;
  corner_ = low;
  cells_per_metre_ = 1 / std::max(cell_size, std::max(span.x, span.y) / most_across);
  size_ = {core::floor_to_int(span.x * cells_per_metre_) + 1,
           core::floor_to_int(span.y * cells_per_metre_) + 1};
}

void SpatialGrid::build(std::span<const Circle> circles, float cell_size) {
  largest_radius_ = 0;
  if (circles.empty()) return entries_.clear();
  fit(circles, cell_size);

  const int count = static_cast<int>(circles.size());
  starts_.assign(size_.x * size_.y + 1, 0);
  cells_.resize(count);
  for (int index = 0; index < count; ++index) {
    const glm::ivec2 cell = cell_at(circles[index].centre);
    cells_[index] = cell.y * size_.x + cell.x;
    if (circles[index].radius > 0) ++starts_[cells_[index]];
  }
  // Each cell's count becomes its end, and filling it backwards leaves its start.
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
  entries_.resize(starts_.back());
  for (int index = count - 1; index >= 0; --index) {
    const Circle& circle = circles[index];
    if (circle.radius > 0) entries_[--starts_[cells_[index]]] = {circle.centre, circle.radius, index};
  }
}

}  // namespace sim
