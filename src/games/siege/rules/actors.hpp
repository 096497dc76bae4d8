// The parts of the state that come and go. Every list of them is in ascending order of id.
#pragma once

#include "games/siege/rules/enemy.hpp"
#include "games/siege/rules/event.hpp"
#include "games/siege/rules/hero.hpp"

namespace siege {

// What a blow or a shot does to the enemy that it reaches. Its fields are a Strike's, with bonuses counted.
struct Impact {
  float damage = 0;
  float knock_back = 0;
  float stun = 0;
  Seat seat = no_seat;  // whose bonuses apply, and whom it provokes the enemy against
  float burn = 0;
  float slow = 0;
  float expose = 0;
};
DW_FIELDS(Impact, damage, knock_back, stun, seat, burn, slow, expose)
void check(const Impact& impact, core::Check& that);

struct Shot {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<ShotKind> kind;
  Vec2 position{};
  Vec2 direction{0, 1};
  float range = 0;  // metres still to fly
  Impact impact;
  bool hostile = false;
  float wall_damage = 0;                 // done when it reaches the walls; without any it flies over them
  std::array<Id, most_struck> struck{};  // the enemies that it has hit, then zeros
  // The rest are only for the village's side.
  float flight = 0;          // what `range` started from, which gives a lobbed shot its arc
  float point_blank = 0;     // share of extra damage early in its flight
  std::uint8_t pierces = 0;  // its kind's, with bonuses
  std::uint8_t chains = 0;
  bool returning = false;
};
DW_FIELDS(Shot, id, kind, position, direction, range, impact, hostile, wall_damage, struck, flight,
          point_blank, pierces, chains, returning)
void check(const Shot& shot, core::Check& that);

constexpr float widest_zone = 20;

// A cast on the ground, which strikes the enemies in it each time that `elapsed` reaches `total`.
struct Zone {
  Id id = 0;
  Element element = Element::arcane;
  Vec2 position{};
  float radius = 1;
  Impact impact;
  Tick elapsed = 0;
  Tick total = 1;
  int pulses = 1;  // still to come
};
DW_FIELDS(Zone, id, element, position, radius, impact, elapsed, total, pulses)
void check(const Zone& zone, core::Check& that);

// Minions fly, and cannot be hurt.
struct Minion {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<MinionKind> kind;
  Seat seat = 0;
  Body body;
  Tick life = 0;  // ticks left
  Impact impact;
  Vec2 post{};  // from its caller to where it was last sent
};
DW_FIELDS(Minion, id, kind, seat, body, life, impact, post)
void check(const Minion& minion, core::Check& that);

// Something on the ground: `gear` if it has any, and otherwise `stack`.
struct Pickup {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Stack stack;
  std::optional<Gear> gear;
  Vec2 position{};
  Vec2 velocity{};
  Tick age = 0;
};
DW_FIELDS(Pickup, id, stack, gear, position, velocity, age)
void check(const Pickup& pickup, core::Check& that);

}  // namespace siege
