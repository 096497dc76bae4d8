#include "sim/flow_field.hpp"

#include <functional>
#include <limits>

namespace sim {
namespace {

constexpr std::int32_t unreached = std::numeric_limits<std::int32_t>::max();
// Away from the goal. Each is the reverse of one of `FlowField::headings`, after its first.
constexpr std::array<Cell, 8> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};

std::int32_t distance_in(std::uint64_t key) {
  return static_cast<std::int32_t>(key >> 32U);
}

// A walker pays for the cell that it steps into, and on a diagonal for the corners that it cuts. Zero if it
// cannot be done.
int toll(const Costs& costs, Cell into, Cell step) {
  if (!costs.contains(into + step) || costs[into + step] == FlowField::blocked) return 0;
  if (step.x == 0 || step.y == 0) return 10 * costs[into];
  const auto [cheaper, dearer] = std::minmax(costs[into + Cell{step.x, 0}], costs[into + Cell{0, step.y}]);
  return cheaper == FlowField::blocked ? 0 : 14 * std::max(costs[into], dearer);
}

}  // namespace

FlowField::FlowField(const Costs& costs, std::span<const Cell> goals) {
  aim(costs, goals);
  while (!frontier_.empty()) settle_nearest(costs);
}

void FlowField::aim(const Costs& costs, std::span<const Cell> goals) {
  constexpr int rims = 32;  // room for a frontier many times as long as the grid is wide
  distances_.assign(costs.half_size(), unreached);
  ways_.assign(costs.half_size(), 0);
  frontier_.clear();
  frontier_.reserve(static_cast<std::size_t>(rims) * costs.side());
  for (const Cell goal : goals) reach(goal, 0, 0);
}

void FlowField::spread_to(const Costs& costs, core::Vec2 point) {
  const Cell cell = costs.cell_at(point);
  while (!frontier_.empty() && distance_in(frontier_.front()) < distances_[cell]) settle_nearest(costs);
}

bool FlowField::reaches(core::Vec2 point) const {
  return distances_.at(point) != unreached;
}

void FlowField::settle_nearest(const Costs& costs) {
  // No two keys tie: each holds its cell, and a cell comes again only with a shorter distance.
  std::ranges::pop_heap(frontier_, std::greater{});
  const std::uint64_t key = frontier_.back();
  frontier_.pop_back();
  const Cell cell{key & 0xFFFFU, key >> 16U & 0xFFFFU};
  if (distance_in(key) > distances_[cell]) return;
  for (std::size_t way = 0; way < steps.size(); ++way) {
    const int paid = toll(costs, cell, steps[way]);
    if (paid > 0) reach(cell + steps[way], distance_in(key) + paid, static_cast<std::uint8_t>(way + 1));
  }
}

void FlowField::reach(Cell cell, std::int32_t distance, std::uint8_t way) {
  if (distance >= distances_[cell]) return;
  distances_[cell] = distance;
  ways_[cell] = way;
  const auto wide = [](int number) { return static_cast<std::uint64_t>(number); };
  frontier_.push_back(wide(distance) << 32U | wide(cell.y) << 16U | wide(cell.x));
  std::ranges::push_heap(frontier_, std::greater{});  // no keys tie, as above
}

bool is_open_line(const Costs& costs, core::Vec2 from, core::Vec2 to, std::uint8_t most) {
  const int samples = core::ceil_to_int(2 * core::distance(from, to));
  for (int sample = 1; sample <= samples; ++sample) {
    const std::uint8_t cost = costs.at(core::mix(from, to, core::to_float(sample) / core::to_float(samples)));
    if (cost == FlowField::blocked || cost > most) return false;
  }
  return true;
}

}  // namespace sim
