// Two ships that never stop sailing, and can fire only to their sides.
#pragma once

#include "games/party/rules/minigames/boat.hpp"

namespace party {

DW_ENUM(BroadsideBeat, fired, loaded, hit, missed, chipped, sunk, relaunched, bump, keg_adrift, keg_taken,
        overtime)

// A battery of guns. `Button::other` fires the first, which is to port.
struct Battery {
  Tick loading = 0;
  Tick buffered = 0;
};
DW_FIELDS(Battery, loading, buffered)
void check(const Battery& battery, core::Check& that);

struct Cannonball {
  Vec2 at{};
  Vec2 heading{};
  Tick flight = 0;  // what is left of it
};
DW_FIELDS(Cannonball, at, heading, flight)
void check(const Cannonball& ball, core::Check& that);

constexpr int widest_volley = 5;

struct Ship {
  Boat boat;
  std::array<Battery, 2> batteries;
  std::array<std::array<Cannonball, widest_volley>, 2> volleys;  // by battery
  int holes = 0;
  int powder = 0;  // wide volleys left
  Tick sinking = 0;
  Tick grace = 0;

  Vec2 abeam(int battery) const { return battery == 0 ? -boat.starboard() : boat.starboard(); }
};
DW_FIELDS(Ship, boat, batteries, volleys, holes, powder, sinking, grace)
void check(const Ship& ship, core::Check& that);

struct BroadsidePlay {
  std::array<Ship, 2> ships;  // by side
  std::optional<Vec2> keg;
  bool overtime = false;
};
DW_FIELDS(BroadsidePlay, ships, keg, overtime)
void check(const BroadsidePlay& play, core::Check& that);

// In metres, radians and seconds.
struct Gunnery {
  float speed = 13;
  float range = 9;
  float fan = 0.1F;  // between one ball and the next
  float reload = 2;
};
DW_FIELDS(Gunnery, speed, range, fan, reload)
void check(const Gunnery& guns, core::Check& that);

struct Broadside {
  using Play = BroadsidePlay;
  using Beat = BroadsideBeat;
  static constexpr Group group = Group::duel;

  Hull hull;
  Gunnery guns;
  Vec2 water{12.5F, 7};
  Circles rocks;
  float speed = 4;
  int holes_to_sink = 7;
  int sinking_bonus = 3;
  float sinking = 1.6F;
  float grace = 1.5F;
  float keg_every = 9;
  int keg_volleys = 2;
  float whirlpool_radius = 6;  // at night
  float whirlpool_speed = 3;
  float overtime = 10;
};
DW_FIELDS(Broadside, hull, guns, water, rocks, speed, holes_to_sink, sinking_bonus, sinking, grace, keg_every,
          keg_volleys, whirlpool_radius, whirlpool_speed, overtime)
void check(const Broadside& rules, core::Check& that);

BroadsidePlay begin(const Broadside& rules, Round& round);
void step(const Broadside& rules, BroadsidePlay& play, const Frame& frame);

}  // namespace party
