#include "games/quest/view/play/boom.hpp"

#include "games/quest/rules/ground.hpp"
#include "games/quest/view/land/plan.hpp"

namespace quest {
namespace {

constexpr float lens_room = 0.28F;  // less than a hero's radius, so that a hero's own place is always free
constexpr float probe_step = 0.2F;
constexpr float thin = 0.62F;        // half of the widest thing that is looked past
constexpr float looked_over = 0.6F;  // above the target
constexpr float tallest_house = 13;
// Of a dungeon's vault: its least height, and how much it leaves over the head of a hero on any floor.
constexpr float lowest_vault = 6 * level_height;
constexpr float headroom = 4;

bool is_a_doorway(const Layout& layout, Cell cell) {
  const auto is_wall = [&](Cell side) { return layout.tile(cell + side).top() == sheer_top; };
  const auto is_its_gate = [&](int thing) {
    return layout.things[thing].part == Part::gate && Layout::cell_at(layout.things[thing].at) == cell;
  };
  const bool is_narrow = (is_wall({-1, 0}) && is_wall({1, 0})) || (is_wall({0, -1}) && is_wall({0, 1}));
  return layout.tile(cell).room == nothing ||
         (is_narrow && std::ranges::any_of(layout.district(Layout::centre_of(cell)).things, is_its_gate));
}

bool is_in_the_land(const Layout& layout, Vec3 point, float head) {
  const Vec2 at = flat(point);
  if (layout.indoors) return point.y > std::max(lowest_vault, head + headroom) - lens_room;
  const float water = layout.shore.at(at) < 0 ? layout.water.at(at) : pit_floor;
  // On a steep hillside the same gap above the ground leaves less beside it.
  const float gap = lens_room * (1 + core::length(layout.height.slope(at)));
  return point.y < std::max(layout.height.at(at), water) + gap;
}

// Only what stands higher than `above` counts.
bool is_in_a_wall(const Stage& stage, Vec3 point, float above) {
  const Layout& layout = stage.layout;
  const Vec2 at = flat(point);
  const auto stops = [&](const Solid& solid, float highest) {
    const float top = std::min(solid.top_at(at), highest);
    return std::max(solid.half.x, solid.half.y) + solid.radius > thin && top > above &&
           point.y < top + lens_room && solid.gap_to(at).distance < lens_room;
  };
  const auto stops_at_tile = [&](Vec2 corner) {
    const Cell cell = Layout::cell_at(at + corner * lens_room);
    const float top = layout.tile(cell).top();
    const float lintel = std::max(top, 0.0F) + land::Plan::door_height;
    return stops({Layout::centre_of(cell), Vec2(cell_side / 2), top}, sheer_top) ||
           (point.y > lintel - lens_room && is_a_doorway(layout, cell));
  };
  const auto stops_at_prop = [&](int index) {
    return stops(layout.solids[index], layout.indoors ? sheer_top : layout.height.at(at) + tallest_house);
  };
  const auto stops_at_thing = [&](int thing) {
    const std::optional<Solid> solid = solid_of(stage, thing);
    return solid && layout.things[thing].part != Part::trap &&
           stops(*solid, stage.site.fixtures[thing].y + stage.kind(thing).height);
  };
  static constexpr std::array<Vec2, 4> corners{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
  const District& district = layout.district(at);
  return (layout.indoors && std::ranges::any_of(corners, stops_at_tile)) ||
         std::ranges::any_of(district.solids, stops_at_prop) ||
         std::ranges::any_of(district.things, stops_at_thing);
}

// A door stops no hero, who may stand in its very mouth, but a camera must not pass behind its face.
bool is_behind_a_door(const Stage& stage, Vec3 point, Vec3 from) {
  constexpr Vec3 frame{2.3F, 5, 4};  // half its width, its height and its depth
  constexpr float jambs = 0.8F;      // how far they stand out, with room for the lens
  return std::ranges::any_of(stage.layout.district(flat(point)).things, [&](int thing) {
    const Placed& door = stage.layout.things[thing];
    const Fixture& fixture = stage.site.fixtures[thing];
    // Out of doors, one that is still to be found has a mound in its place.
    if (door.part != Part::door || (stage.layout.indoors && !fixture.here)) return false;
    const auto before = [&](Vec3 place) { return glm::dot(flat(place) - door.at, door.facing); };
    return before(from) > -jambs && before(point) < std::min(jambs, before(from) - 0.05F) &&
           before(point) > -frame.z && point.y < fixture.y + frame.y &&
           std::abs(glm::dot(flat(point) - door.at, core::perpendicular(door.facing))) < frame.x;
  });
}

// Narrows down where a line stops being free, so that the answer moves smoothly with the line.
float edge_between(float free, float blocked, const auto& is_blocked) {
  for (int halving = 0; halving < 5; ++halving) {
    const float middle = (free + blocked) / 2;
    (is_blocked(middle) ? blocked : free) = middle;
  }
  return free;
}

// Whatever lies in the first `ignored` metres may hide the start of the line.
float free_length(const Stage& stage, Vec3 from, Vec3 way, float length, float ignored = 0) {
  const auto is_blocked_above = [&](float above) {
    return [&, above](float distance) {
      const Vec3 point = from + way * distance;
      return is_in_the_land(stage.layout, point, from.y) || is_in_a_wall(stage, point, above) ||
             is_behind_a_door(stage, point, from);
    };
  };
  const auto is_hidden = is_blocked_above(from.y + looked_over);
  const auto is_buried = is_blocked_above(pit_floor);
  const int steps = std::max(core::ceil_to_int(length / probe_step), 1);
  const auto distance_at = [&](int step) { return length * core::to_float(step) / core::to_float(steps); };
  int last = 0;
  while (last < steps && (distance_at(last) < ignored || !is_hidden(distance_at(last + 1)))) ++last;
  while (last > 0 && is_buried(distance_at(last))) --last;
  return last == steps ? length : edge_between(distance_at(last), distance_at(last + 1), is_buried);
}

}  // namespace

Vec3 Framing::outward() const {
  return lifted(-ahead() * std::cos(pitch), std::sin(pitch));
}

Framing blend(const Framing& from, const Framing& to, float share) {
  return {core::mix(from.target, to.target, share), core::mix(from.distance, to.distance, share),
          to.yaw - core::wrap_angle(to.yaw - from.yaw) * (1 - share), core::mix(from.pitch, to.pitch, share),
          core::mix(from.girth, to.girth, share)};
}

float room_for(const Stage& stage, const Framing& framing) {
  return free_length(stage, framing.target, framing.outward(), framing.distance, framing.girth);
}

Vec3 reach_towards(const Stage& stage, Vec3 from, Vec3 to) {
  const float length = glm::distance(from, to);
  if (length < 0.001F) return to;
  const Vec3 way = (to - from) / length;
  return from + way * free_length(stage, from, way, length);
}

}  // namespace quest
