// The village's fixed ground plan. Metres, with x east, y south and the origin at the fire.
#pragma once

#include <array>

#include "sim/shapes.hpp"

namespace siege {

// The walls are centred on this box's edges, with a tower on each corner and a gate in the middle of each
// side.
constexpr sim::Box yard{{0, 0}, {12, 9}};
constexpr float wall_thickness = 0.8F;
constexpr float gate_width = 3;
constexpr float tower_radius = 1.2F;
constexpr sim::Box yard_outside{{0, 0}, {yard.half.x + wall_thickness / 2, yard.half.y + wall_thickness / 2}};
constexpr sim::Box yard_inside{{0, 0}, {yard.half.x - wall_thickness / 2, yard.half.y - wall_thickness / 2}};

constexpr sim::Circle village_fire{{0, 0}, 0.7F};
constexpr core::Vec2 station_half_size{1.6F, 1.2F};
constexpr float road_width = 3;

constexpr float hero_radius = 0.4F;
constexpr float hero_hurt_radius = 0.25F;
constexpr float folk_radius = 0.35F;

DW_ENUM(Side, north, east, south, west)

constexpr core::Vec2 outward(Side side) {
  constexpr std::array<core::Vec2, 4> directions{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  return directions[static_cast<std::size_t>(side)];
}

constexpr core::Vec2 gate_position(Side side) {
  return {outward(side).x * yard.half.x, outward(side).y * yard.half.y};
}

inline sim::Circle nearest_tower(core::Vec2 point) {
  return {{std::copysign(yard.half.x, point.x), std::copysign(yard.half.y, point.y)}, tower_radius};
}

inline bool in_yard(core::Vec2 point) {
  return sim::contains(yard, point);
}

// Zero inside.
inline float distance_to_walls(core::Vec2 point) {
  return core::distance(point, sim::nearest_in(yard_outside, point));
}

}  // namespace siege
