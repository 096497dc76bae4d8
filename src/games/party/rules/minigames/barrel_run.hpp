// One rolls barrels down a steep street, and three carry flags up it. The top is at y = 0, and y grows
// downhill.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(BarrelRunBeat, rolled, tossed, empty, knocked, bounced, smashed, jumped, bowled, planted, last_flag,
        returned)

struct StreetBarrel {
  Runner body;
  bool keg = false;  // it bounds along, too high to jump
};
DW_FIELDS(StreetBarrel, body, keg)

struct StreetFolk {
  Runner body;
  Tick busy = 0;  // the roller's pause after a barrel, or a climber's leap back to the bottom
  Tick immune = 0;
};
DW_FIELDS(StreetFolk, body, busy, immune)
void check(const StreetFolk& folk, core::Check& that);

constexpr int most_street_flags = 30;

struct BarrelRunPlay {
  BySeat<StreetFolk> folk;
  std::array<std::optional<StreetBarrel>, 10> barrels;
  float stock = 0;          // barrels at hand
  std::vector<Seat> flags;  // who planted each
};
DW_FIELDS(BarrelRunPlay, folk, barrels, stock, flags)
void check(const BarrelRunPlay& play, core::Check& that);

// In metres and seconds.
struct BarrelRun {
  using Play = BarrelRunPlay;
  using Beat = BarrelRunBeat;
  static constexpr Group group = Group::one_against_three;
  static constexpr int roller_side = 0;
  static constexpr int climbing_side = 1;

  Legs roller;
  Legs climber;
  int flags = 12;
  float half_width = 5;
  float length = 13;
  float slope = 0.25F;
  float landing = 1.6F;  // how far behind the top the roller stands
  std::vector<Vec2> bollards;
  float bollard_radius = 0.3F;
  float uphill_pace = 0.6F;
  float airborne_pace = 0.3F;  // uphill
  float stock = 3;
  float restock = 1;  // for each barrel
  float keg_cost = 1.5F;
  float pause = 0.3F;
  Legs barrel;  // `grip` is how fast it gathers speed, and `jump` is a keg's bounce
  float launch = 4;
  float slant = 3;         // sideways, when rolled on the move
  float clearance = 0.5F;  // the height that clears a barrel
  float tumble = 9;        // the speed at which one is bowled downhill
  float daze = 0.8F;
  float immunity = 1.5F;
  float leap = 1;

  Vec3 in_street(Vec2 point, float height = 0) const {
    return lifted(point, height - slope * std::max(0.0F, point.y));
  }
};
DW_FIELDS(BarrelRun, roller, climber, flags, half_width, length, slope, landing, bollards, bollard_radius,
          uphill_pace, airborne_pace, stock, restock, keg_cost, pause, barrel, launch, slant, clearance,
          tumble, daze, immunity, leap)
void check(const BarrelRun& rules, core::Check& that);

BarrelRunPlay begin(const BarrelRun& rules, Round& round);
void step(const BarrelRun& rules, BarrelRunPlay& play, const Frame& frame);

}  // namespace party
