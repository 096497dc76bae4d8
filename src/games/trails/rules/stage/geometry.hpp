// A stage is measured in whole millimetres from its bottom left corner, with y up. A cell is a metre.
#pragma once

#include <glm/common.hpp>

#include "core/contract.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace trails {

using core::Ref;
using core::Tick;
using core::Vec2;

using Span = std::int32_t;
using Point = glm::ivec2;
using Cell = glm::ivec2;

constexpr Span cell_size = 1000;

// Rounds down. Nothing is ever so far outside a stage, and a division with no sign is quicker.
constexpr int cell_of(Span span) {
  constexpr int outside = 1'000'000;
  return static_cast<int>(static_cast<std::uint32_t>(span + outside * cell_size) / cell_size) - outside;
}

inline Cell cell_of(Point point) {
  return {cell_of(point.x), cell_of(point.y)};
}

inline Point centre_of(Cell cell) {
  return cell * cell_size + cell_size / 2;
}

inline Span to_span(float metres) {
  return core::round_to_int(metres * cell_size);
}

inline Point to_point(Vec2 metres) {
  return {to_span(metres.x), to_span(metres.y)};
}

inline Vec2 to_metres(Point point) {
  return Vec2(point) / core::to_float(cell_size);
}

// From `low` up to, but not including, `high`.
struct Box {
  Point low{};
  Point high{};

  static Box around(Point centre, Point half) { return {centre - half, centre + half}; }
  static Box standing(Point feet, Point size) {
    return {{feet.x - size.x / 2, feet.y}, {feet.x + size.x / 2, feet.y + size.y}};
  }
  Box grown(Point margin) const { return {low - margin, high + margin}; }
  Box joined(const Box& other) const { return {glm::min(low, other.low), glm::max(high, other.high)}; }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
};

DW_ENUM(Way, up, down, left, right)

inline Point step_of(Way way) {
  return {int{way == Way::right} - int{way == Way::left}, int{way == Way::up} - int{way == Way::down}};
}

inline bool is_level(Way way) {
  return way == Way::left || way == Way::right;
}

}  // namespace trails
