// Small boards on which a test can count the steps.
#pragma once

#include "games/party/rules/board/board.hpp"

namespace party {

constexpr Place ring_size = 80;
constexpr Place ring_drop_off = 70;

// Blue spaces in a ring, but for these from place 1 on. The last three are star sites.
inline Board ring_with(std::initializer_list<Kind> kinds = {}) {
  Board board{.id = "ring", .drop_off = ring_drop_off};
  for (Place place = 0; place < ring_size; ++place) {
    const Vec2 at = core::direction(core::tau * core::to_float(place) / ring_size) * 33.1F;
    board.places.push_back(
        {.at = at, .keeper = at, .next = {(place + 1) % ring_size}, .star_site = place >= ring_size - 3});
  }
  Place place = 1;
  for (const Kind kind : kinds) board.places[place++].kind = kind;
  return board;
}

// A ring with a junction at 1, whose other way leads through `fork`, and a red space, to 10.
constexpr Place fork = ring_size;
inline Board ring_with_fork(Kind kind) {
  Board board = ring_with();
  board.places[1].next.push_back(fork);
  board.places.push_back({.kind = kind, .at = {28, 4}, .next = {fork + 1}});
  board.places.push_back({.kind = Kind::red, .at = {26, 10}, .next = {10}});
  return board;
}

// A loop road through one gear, with the paths from the start and from the Ghost joining it.
//
//   start > pier > road_2                     rim_0 > rim_1 > rim_2 > rim_3 > rim_4 > rim_5 > rim_0
//   road_0 > road_1 > road_2 > road_3 > rim_0     rim_3 > day_plate > high_road > merge > road_0
//   rim_1 > lane > ghost > alley > road_0         rim_5 > night_plate > low_road > merge
namespace works {

// clang-format off
enum Spot : Place { start, pier, road_0, road_1, road_2, road_3, rim_0, rim_1, rim_2, rim_3, rim_4, rim_5,
                    day_plate, high_road, night_plate, low_road, merge, lane, ghost, alley, count };
// clang-format on

inline Board board() {
  Board board{
      .id = "works", .places = std::vector<Node>(count), .gears = {{.exits = {day_plate, night_plate}}}};
  const auto link = [&](std::initializer_list<Place> path) {
    for (const Place* from = path.begin(); from + 1 != path.end(); ++from)
      board.places[*from].next.push_back(from[1]);
  };
  link({start, pier, road_2});
  link({merge, road_0, road_1, road_2, road_3, rim_0, rim_1, rim_2, rim_3, rim_4, rim_5, rim_0});
  link({rim_3, day_plate, high_road, merge});
  link({rim_5, night_plate, low_road, merge});
  link({rim_1, lane, ghost, alley, road_0});
  for (Place place = 0; place < count; ++place) {
    Node& node = board.places[place];
    node.at = core::direction(core::to_float(place) * 0.3F) * 9.0F;
    node.gear = place >= rim_0 && place <= rim_5 ? 0 : no_gear;
    node.one_way = place == start || place == pier || place == alley;
  }
  board.places[start].kind = Kind::start;
  board.places[rim_2].kind = Kind::gear_turn;
  board.places[day_plate].kind = board.places[night_plate].kind = Kind::plate;
  board.places[ghost].kind = Kind::ghost;
  board.places[alley].kind = Kind::waypoint;
  board.places[alley].alley = true;
  board.places[lane].night_turn = true;
  board.places[high_road].star_site = board.places[low_road].star_site = true;
  return board;
}

}  // namespace works
}  // namespace party
