#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "sim/grid.hpp"

namespace sim {

// What it costs to cross each cell.
using Costs = Grid<std::uint8_t>;

// The cheapest way to a goal from every cell at once, for any number of walkers to share.
class FlowField {
 public:
  // As the cost of a cell: it cannot be entered.
  static constexpr std::uint8_t blocked = 0;

  FlowField() = default;
  // Complete.
  FlowField(const Costs& costs, std::span<const Cell> goals);

  // For a goal that moves: `aim` starts afresh in the same memory, and `spread_to` works outwards only as far
  // as a walker needs. The way from there is the one that a complete field gives.
  void aim(const Costs& costs, std::span<const Cell> goals);
  void spread_to(const Costs& costs, core::Vec2 point);

  bool reaches(core::Vec2 point) const;
  // Of length 1; or zero at a goal, and where no way leads to one.
  core::Vec2 direction(core::Vec2 point) const { return headings[ways_.at(point)]; }

 private:
  static constexpr float slant = 0.70710678F;
  static constexpr std::array<core::Vec2, 9> headings{{{0, 0},
                                                       {-1, 0},
                                                       {1, 0},
                                                       {0, -1},
                                                       {0, 1},
                                                       {-slant, -slant},
                                                       {slant, -slant},
                                                       {-slant, slant},
                                                       {slant, slant}}};

  void settle_nearest(const Costs& costs);
  void reach(Cell cell, std::int32_t distance, std::uint8_t way);

  Grid<std::int32_t> distances_;
  Grid<std::uint8_t> ways_;  // in `headings`
  // A heap of distances and cells. The cell is part of the key, so no two keys tie and every library's heap
  // gives the same order.
  std::vector<std::uint64_t> frontier_;
};

// Whether every cell under the line costs at most `most`.
bool is_open_line(const Costs& costs, core::Vec2 from, core::Vec2 to, std::uint8_t most);

}  // namespace sim
