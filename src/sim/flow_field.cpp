#include "sim/flow_field.hpp"

#include <array>
#include <limits>
#include <queue>
#include <tuple>

namespace sim {
namespace {

constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
constexpr std::array<Cell, 8> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

// A diagonal step may not cut a blocked cell's corner.
bool can_step(const Grid<std::uint8_t>& costs, Cell from, Cell step) {
  const auto open = [&](Cell cell) { return costs.contains(cell) && costs[cell] != FlowField::blocked; };
  return open(from + step) && open(from + Cell{step.x, 0}) && open(from + Cell{0, step.y});
}

}  // namespace

FlowField::FlowField(const Grid<std::uint8_t>& costs, std::span<const Cell> goals)
    : distances_(costs.half_size(), unreached), directions_(costs.half_size(), {0, 0}) {
  // The cell is part of the key, so no two keys tie and every library's heap gives the same order.
  using Visit = std::tuple<std::int32_t, int, int>;
  std::priority_queue<Visit, std::vector<Visit>, std::greater<>> frontier;
  for (const Cell goal : goals) {
    distances_[goal] = 0;
    frontier.emplace(0, goal.x, goal.y);
  }
  while (!frontier.empty()) {
    const auto [distance, x, y] = frontier.top();
    frontier.pop();
    const Cell cell{x, y};
    if (distance > distances_[cell]) continue;
    for (const Cell step : steps) {
      if (!can_step(costs, cell, step)) continue;
      const Cell next = cell + step;
      const int tenths = step.x != 0 && step.y != 0 ? 14 : 10;
      const std::int32_t further = distance + tenths * costs[next];
      if (further >= distances_[next]) continue;
      distances_[next] = further;
      directions_[next] = core::unit(core::Vec2(-step));
      frontier.emplace(further, next.x, next.y);
    }
  }
}

bool FlowField::reaches(core::Vec2 point) const {
  return distances_.at(point) != unreached;
}

}  // namespace sim
