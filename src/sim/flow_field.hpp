#pragma once

#include <cstdint>
#include <span>

#include "sim/grid.hpp"

namespace sim {

// The cheapest way to a goal from every cell at once, for any number of walkers to share.
class FlowField {
 public:
  // As the cost of a cell: it cannot be entered.
  static constexpr std::uint8_t blocked = 0;

  FlowField() = default;
  FlowField(const Grid<std::uint8_t>& costs, std::span<const Cell> goals);

  bool reaches(core::Vec2 point) const;
  // Of length 1; or zero at a goal, and where no way leads to one.
  core::Vec2 direction(core::Vec2 point) const { return directions_.at(point); }

 private:
  Grid<std::int32_t> distances_;
  Grid<core::Vec2> directions_;
};

}  // namespace sim
