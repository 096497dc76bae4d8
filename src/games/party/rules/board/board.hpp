// A board as it is played: places, and the paths between them by day. Lengths are in metres, with y towards
// the camera.
#pragma once

#include "games/party/rules/basics.hpp"

namespace party {

DW_ENUM(Kind,
        // Spaces, which use up a step.
        blue, red, item, bank, battle, chance, baron,
        happening,   // the stock one, for a board with no landmark there
        wish,        // the happening beside the tower
        gear_turn,   // the happening on a gear
        clock_stop,  // the happening by the clock
        // Places that are only passed.
        waypoint, start, shop, ghost, cart, coach, gate,
        plate)  // a gear's exit

constexpr bool is_space(Kind kind) {
  return kind < Kind::waypoint;
}

constexpr bool is_happening(Kind kind) {
  return kind >= Kind::happening && kind <= Kind::clock_stop;
}

constexpr int no_gear = -1;

// docs/boards.md lists the same numbers.
constexpr int most_places = 600;
constexpr int most_branches = 8;  // from one place
constexpr int most_gears = 32;
constexpr float smallest_gear = 2;
constexpr float largest_gear = 30;
constexpr float farthest = 200;  // from the origin, along either axis

struct Node {
  Kind kind = Kind::blue;
  Vec2 at{};
  Vec2 keeper{};            // where a stall, a visitor or the star stands beside it
  std::vector<Place> next;  // by day
  int gear = no_gear;
  bool star_site = false;
  bool one_way = false;
  bool alley = false;       // the picture fades to black on the way here
  bool night_turn = false;  // a gear leads here only while it is walked in its night direction
};
DW_FIELDS(Node, kind, at, keeper, next, gear, star_site, one_way, alley, night_turn)

struct Gear {
  Vec2 centre{};
  float radius = 4;
  bool clockwise = true;         // by day, seen from above
  std::array<Place, 2> exits{};  // by hour
};
DW_FIELDS(Gear, centre, radius, clockwise, exits)

DW_ENUM(Sight, tower, clock)

struct Landmark {
  Sight sight = Sight::tower;
  Vec2 at{};
};
DW_FIELDS(Landmark, sight, at)

struct Board {
  std::string id;
  std::string name;
  std::vector<Node> places;
  std::vector<Gear> gears;
  std::vector<Landmark> landmarks;
  Place start = 0;
  Place drop_off = nowhere;  // the coach's

  const Node& operator[](Place place) const { return places[place]; }
  int size() const { return static_cast<int>(places.size()); }
  bool has(Place place) const { return place >= 0 && place < size(); }
};
DW_FIELDS(Board, id, name, places, gears, landmarks, start, drop_off)

// Every index leads somewhere, every walk reaches a space without a key, and there is a star site.
void check(const Board& board, core::Check& that);

}  // namespace party
