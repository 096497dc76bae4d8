#include "games/party/view/town/field.hpp"

namespace party::townscape {

Field::Field(gfx::Rect area, float cell)
    : origin_(area.x, area.y),
      cell_(cell),
      columns_(core::ceil_to_int(area.w / cell) + 1),
      rows_(core::ceil_to_int(area.h / cell) + 1),
      distances_(static_cast<std::size_t>(columns_) * rows_, reach) {}

void Field::stamp(core::Vec2 from, core::Vec2 to, float radius) {
  const core::Vec2 start = (from - origin_) / cell_;
  const core::Vec2 span = (to - from) / cell_;
  const float margin = (radius + reach) / cell_;
  const auto cells = [&](int axis, int count) {
    return std::pair{std::max(core::ceil_to_int(start[axis] + std::min(span[axis], 0.0F) - margin), 0),
                     std::min(core::ceil_to_int(start[axis] + std::max(span[axis], 0.0F) + margin), count)};
  };
  const auto [left, right] = cells(0, columns_);
  const auto [top, bottom] = cells(1, rows_);
  const float size = std::max(core::length_squared(span), 1e-6F);
  for (int row = top; row < bottom; ++row) {
    for (int column = left; column < right; ++column) {
      const float x = core::to_float(column) - start.x;
      const float y = core::to_float(row) - start.y;
      const float along = core::saturate((x * span.x + y * span.y) / size);
      const float gap = std::sqrt(core::square(x - span.x * along) + core::square(y - span.y * along));
      float& kept = distances_[row * columns_ + column];
      kept = std::min(kept, gap * cell_ - radius);
    }
  }
}

int Field::nearest(core::Vec2 point) const {
  const int column = core::round_to_int((point.x - origin_.x) / cell_);
  const int row = core::round_to_int((point.y - origin_.y) / cell_);
  return column >= 0 && column < columns_ && row >= 0 && row < rows_ ? row * columns_ + column : -1;
}

void Field::dot(core::Vec2 point) {
  if (const int cell = nearest(point); cell >= 0) distances_[cell] = -cell_;
}

bool Field::covers(core::Vec2 point) const {
  const int cell = nearest(point);
  return cell >= 0 && distances_[cell] < 0;
}

float Field::at(core::Vec2 point) const {
  const float x = (point.x - origin_.x) / cell_;
  const float y = (point.y - origin_.y) / cell_;
  const int column = core::floor_to_int(x);
  const int row = core::floor_to_int(y);
  if (column < 0 || column + 1 >= columns_ || row < 0 || row + 1 >= rows_) return reach;
  const auto along = [&](int line) {
    const int first = line * columns_ + column;
    return core::mix(distances_[first], distances_[first + 1], x - core::to_float(column));
  };
  return core::mix(along(row), along(row + 1), y - core::to_float(row));
}

}  // namespace party::townscape
