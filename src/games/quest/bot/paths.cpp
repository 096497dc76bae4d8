#include "games/quest/bot/paths.hpp"

#include <queue>

#include "games/quest/rules/fixtures.hpp"
#include "games/quest/rules/heroes.hpp"
#include "games/quest/rules/travel.hpp"

namespace quest {
namespace {

constexpr float elbow_room = hero_radius + 0.08F;
constexpr int metre = 100;  // in costs
constexpr int leap_cells = 3;
constexpr std::array<Cell, 8> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};

enum class Footing : std::uint8_t { unknown, barred, pit, land, built };

struct Node {
  Footing footing = Footing::unknown;
  Gait gait = Gait::walk;
  bool settled = false;
  std::uint8_t toll = 0;  // metres
  float y = 0;
  int cost = count_limit;
  int from = nothing;

  bool holds() const { return footing >= Footing::land; }
};

class Search {
 public:
  Search(const Stage& stage, const Flags& flags, const Destination& to)
      : stage_(stage),
        flags_(flags),
        to_(to),
        size_(core::ceil_to_int(stage.layout.size.x), core::ceil_to_int(stage.layout.size.y)),
        nodes_(static_cast<std::size_t>(size_.x) * size_.y) {}

  std::vector<Waypoint> from(Vec3 start) {
    for (int y = -1; y <= 1; ++y) {
      for (int x = -1; x <= 1; ++x) {
        const Cell cell = cell_at(flat(start)) + Cell(x, y);
        const Node& node = at(cell);
        const float distance = core::distance(centre_of(cell), flat(start));
        const bool is_level =
            node.holds() && std::abs(node.y - start.y) < (node.footing == Footing::land ? 1.2F : 0.6F);
        if (is_level && is_in_sight(stage_, start + Vec3(0, 0.7F, 0), point_of(cell) + Vec3(0, 0.7F, 0)))
          reach(cell, core::round_to_int(distance * 1.5F * metre), nothing, Gait::walk);
      }
    }
    while (!open_.empty()) {
      const int index = open_.top().second;
      const Cell cell{index % size_.x, index / size_.x};
      open_.pop();
      if (std::exchange(nodes_[index].settled, true)) continue;
      if (core::within(centre_of(cell), to_.near, to_.range) && to_.will_do(point_of(cell)))
        return trace(start, index);
      for (const Cell way : ways) step(cell, way);
    }
    return {};
  }

 private:
  static Cell cell_at(Vec2 point) { return {core::floor_to_int(point.x), core::floor_to_int(point.y)}; }
  static Vec2 centre_of(Cell cell) { return Vec2(cell) + 0.5F; }
  Vec3 point_of(Cell cell) { return lifted(centre_of(cell), at(cell).y); }
  int index_of(Cell cell) const { return cell.y * size_.x + cell.x; }

  bool is_a_floor(int thing) const {
    const Placed& placed = stage_.layout.things[thing];
    if (placed.part == Part::lift) return !is_solved(stage_.content, flags_, stage_.site.map, placed.room);
    return placed.part == Part::block || (placed.part == Part::bridge && stage_.site.fixtures[thing].on);
  }

  int toll_at(Vec2 point) const {
    for (const int thing : stage_.layout.district(point).things) {
      const Placed& placed = stage_.layout.things[thing];
      const Fixture& fixture = stage_.site.fixtures[thing];
      if (placed.part == Part::door && fixture.here && core::within(point, fixture.at, door_radius + 0.6F))
        return 20;
      if (placed.part != Part::trap || !core::within(point, fixture.at, 1.2F)) continue;
      if (placed.thing.seconds > 0 ? !is_solved(stage_.content, flags_, stage_.site.map, placed.room)
                                   : fixture.on)
        return placed.thing.seconds > 0 ? 2 : 60;
    }
    return 0;
  }

  const Node& at(Cell cell) {
    static constexpr Node beyond{Footing::barred};
    if (cell.x < 0 || cell.y < 0 || cell.x >= size_.x || cell.y >= size_.y) return beyond;
    Node& node = nodes_[index_of(cell)];
    if (node.footing != Footing::unknown) return node;
    const Vec2 point = centre_of(cell);
    const Floor floor = floor_at(stage_, point, sheer_top - 1);
    const std::optional<Bump> bump = bump_at(stage_, point, floor.y, elbow_room);
    const bool is_barred =
        bump && (bump->top == sheer_top || (bump->thing != nothing && !is_a_floor(bump->thing)));
    node.y = floor.y;
    node.footing = is_barred || (floor.thing != nothing && !is_a_floor(floor.thing)) ? Footing::barred
                   : floor.is_pit()                                                  ? Footing::pit
                   : floor.y == stage_.layout.land_at(point)                         ? Footing::land
                                                                                     : Footing::built;
    node.toll = static_cast<std::uint8_t>(toll_at(point) + int{bump.has_value()});
    return node;
  }

  static bool is_even(const Node& one, const Node& other) {
    return other.holds() && ((one.footing == Footing::land && other.footing == Footing::land) ||
                             std::abs(one.y - other.y) <= step_height);
  }

  void reach(Cell cell, int cost, int from, Gait gait) {
    Node& node = nodes_[index_of(cell)];
    cost += node.toll * metre;
    if (cost >= node.cost) return;
    node.cost = cost;
    node.from = from;
    node.gait = gait;
    const float left = std::max(core::distance(centre_of(cell), to_.near) - to_.range, 0.0F);
    open_.emplace(cost + core::floor_to_int(left * metre), index_of(cell));
  }

  void step(Cell cell, Cell way) {
    const Node& here = at(cell);
    const Node& next = at(cell + way);
    const auto go = [&](Cell to, int cost, Gait gait) { reach(to, here.cost + cost, index_of(cell), gait); };
    if (way.x != 0 && way.y != 0) {
      if (is_even(here, next) && is_even(here, at(cell + Cell(way.x, 0))) &&
          is_even(here, at(cell + Cell(0, way.y))))
        go(cell + way, 141, Gait::walk);
      return;
    }
    if (is_even(here, next)) return go(cell + way, metre, Gait::walk);
    const float rise = next.y - here.y;
    if (next.holds() && rise < 0) go(cell + way, 3 * metre, Gait::walk);
    if (next.holds() && rise > 0 &&
        (rise < mantle_height + stage_.content.tuning.jump - 0.2F ||
         is_at_a_ladder(stage_, centre_of(cell) + Vec2(way) * 0.15F, here.y)))
      go(cell + way, 6 * metre, Gait::climb);
    const auto is_a_gap = [&](const Node& node) {
      return node.footing != Footing::barred && node.y < here.y - step_height;
    };
    const Node& beyond = at(cell + way * leap_cells);
    if (is_a_gap(next) && is_a_gap(at(cell + way * 2)) && beyond.holds() && beyond.y < here.y + step_height)
      go(cell + way * leap_cells, 7 * metre, Gait::leap);
  }

  bool is_plain(Vec3 from, Vec3 to) {
    const Vec2 span = flat(to - from);
    const Vec2 aside = core::perpendicular(core::unit(span)) * 0.3F;
    const int samples = core::ceil_to_int(core::length(span) / 0.4F);
    const Node* last = &at(cell_at(flat(from)));
    for (int sample = 1; sample <= samples; ++sample) {
      const Vec2 point = flat(from) + span * (core::to_float(sample) / core::to_float(samples));
      for (const Vec2 probe : {point + aside, point - aside}) {
        if (!is_even(*last, at(cell_at(probe))) || at(cell_at(probe)).toll > 0) return false;
      }
      last = &at(cell_at(point));
    }
    return true;
  }

  // With the corners that can be cut left out.
  std::vector<Waypoint> trace(Vec3 start, int goal) {
    constexpr float longest_leg = 16;
    std::vector<Waypoint> cells;
    for (int index = goal; index != nothing; index = nodes_[index].from)
      cells.push_back({point_of({index % size_.x, index / size_.x}), nodes_[index].gait});
    std::ranges::reverse(cells);
    std::vector<Waypoint> path{{start}};
    for (std::size_t index = 0; index < cells.size(); ++index) {
      const Waypoint& next = cells[std::min(index + 1, cells.size() - 1)];
      const bool can_be_cut =
          &next != &cells[index] && cells[index].gait == Gait::walk && next.gait == Gait::walk &&
          core::within(flat(path.back().at), flat(next.at), longest_leg) && is_plain(path.back().at, next.at);
      if (!can_be_cut) path.push_back(cells[index]);
    }
    return path;
  }

  const Stage& stage_;
  const Flags& flags_;
  const Destination& to_;
  Cell size_;
  std::vector<Node> nodes_;
  // The node is part of the key, so ties are alike.
  std::priority_queue<std::pair<int, int>, std::vector<std::pair<int, int>>, std::greater<>> open_;
};

}  // namespace

std::vector<Waypoint> find_path(const Stage& stage, const Flags& flags, Vec3 from, const Destination& to) {
  return Search(stage, flags, to).from(from);
}

float length_of(const std::vector<Waypoint>& path) {
  float length = 0;
  for (std::size_t index = 1; index < path.size(); ++index)
    length += core::distance(flat(path[index - 1].at), flat(path[index].at));
  return length;
}

}  // namespace quest
