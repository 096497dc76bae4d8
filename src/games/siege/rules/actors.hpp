// The parts of the state that move. Every list of them is in ascending order of id.
#pragma once

#include "games/siege/rules/content.hpp"
#include "games/siege/rules/enemy.hpp"
#include "games/siege/rules/event.hpp"
#include "games/siege/rules/input.hpp"

namespace siege {

struct Gear {
  Ref<Weapon> weapon;
  int upgrades = 0;
};
DW_FIELDS(Gear, weapon, upgrades)
void check(const Gear& gear, core::Check& that);

struct Learned {
  static constexpr bool can_lie_dormant = true;
  Ref<Perk> perk;
  int rank = 1;
};
DW_FIELDS(Learned, perk, rank)
void check(const Learned& learned, core::Check& that);

constexpr int equipped_weapons = 2;

struct Hero {
  Id id = 0;
  Ref<HeroClass> class_;
  Body body;
  Vec2 velocity{};  // heroes keep running as they attack
  Vec2 push{};      // knock-back, in metres a second
  float health = 1;
  std::vector<Gear> weapons;  // never empty: the one in hand, the one to swap to, and then the bag
  Ref<Armour> armour;
  int armour_upgrades = 0;
  std::vector<Stack> items;  // coins too; a count may be 0
  int level = 1;
  int xp = 0;  // towards the next level
  int skill_points = 0;
  std::vector<Learned> perks;
  // Each of these counts down to 0.
  Tick immune = 0;
  Tick roll_wait = 0;
  Tick special_wait = 0;
  Tick potion_wait = 0;
  std::array<std::uint8_t, core::enum_names<Button>.size()> buffered{};
  bool ready = false;

  bool alive() const { return body.doing != Doing::fallen; }
  const Gear& in_hand() const { return weapons.front(); }
};
DW_FIELDS(Hero, id, class_, body, velocity, push, health, weapons, armour, armour_upgrades, items, level, xp,
          skill_points, perks, immune, roll_wait, special_wait, potion_wait, buffered, ready)
void check(const Hero& hero, core::Check& that);

// What a blow or a shot does to the enemy that it reaches.
struct Impact {
  float damage = 0;
  float knock_back = 0;
  float stun = 0;
  Seat seat = no_seat;  // whom it provokes the enemy against
};
DW_FIELDS(Impact, damage, knock_back, stun, seat)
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
  float wall_damage = 0;       // done when it reaches the walls; without any it flies over them
  std::array<Id, 6> struck{};  // the enemies that it has hit, then zeros
};
DW_FIELDS(Shot, id, kind, position, direction, range, impact, hostile, wall_damage, struck)
void check(const Shot& shot, core::Check& that);

// Minions fly, and cannot be hurt.
struct Minion {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<MinionKind> kind;
  Seat seat = 0;
  Body body;
  Tick life = 0;  // ticks left
};
DW_FIELDS(Minion, id, kind, seat, body, life)
void check(const Minion& minion, core::Check& that);

// Something on the ground: a weapon if it has `gear`, and otherwise `stack`.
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
