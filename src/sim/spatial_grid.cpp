#include "sim/spatial_grid.hpp"

#include <numeric>

#include "sim/lanes.hpp"

namespace sim {

void SpatialGrid::fit(std::span<const Circle> circles, float usual_radius) {
  Vec2 low = circles.front().centre;
  Vec2 high = low;
  float largest = 0;
  float largest_usual = 0.01F;
  for (const Circle& circle : circles) {
    low = {std::min(low.x, circle.centre.x), std::min(low.y, circle.centre.y)};
    high = {std::max(high.x, circle.centre.x), std::max(high.y, circle.centre.y)};
    largest = std::max(largest, circle.radius);
    if (circle.radius > largest_usual && circle.radius <= usual_radius) largest_usual = circle.radius;
  }
  // Clearing the cells should never cost much more than filling them.
  constexpr float cells_per_circle = 8;
  const float most_across = std::sqrt(cells_per_circle * core::to_float(circles.size()));
  const Vec2 span = high - low;
  corner_ = low;
  largest_radius_ = largest;
  cells_per_metre_ = 1 / std::max(2 * largest_usual, std::max(span.x, span.y) / most_across);
  size_ = {core::floor_to_int(span.x * cells_per_metre_) + 3,
           core::floor_to_int(span.y * cells_per_metre_) + 3};
  // Enough for this many, however they spread.
  starts_.reserve(core::ceil_to_int(core::square(most_across + 4)));
}

void SpatialGrid::build(std::span<const Circle> circles, float usual_radius) {
  if (circles.empty()) return slots_.index.clear();
  fit(circles, usual_radius);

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
  slots_.index.resize(starts_.back());
  for (std::vector<float>* numbers : {&slots_.x, &slots_.y, &slots_.radius})
    numbers->resize(count + lane_count);
  for (int index = count - 1; index >= 0; --index) {
    const Circle& circle = circles[index];
    if (circle.radius <= 0) continue;
    const int slot = --starts_[cells_[index]];
    slots_.x[slot] = circle.centre.x;
    slots_.y[slot] = circle.centre.y;
    slots_.radius[slot] = circle.radius;
    slots_.index[slot] = index;
  }
}

}  // namespace sim
