// A rowing race, anticlockwise round a boom that is moored between two buoys.
#pragma once

#include "games/party/rules/minigames/boat.hpp"

namespace party {

DW_ENUM(HarbourRegattaBeat, late_stroke, good_stroke, rushed_stroke, bump, lap, last_lap, finish)

DW_ENUM(Oar, left, right)

struct Rower {
  Boat boat;
  float spin = 0;  // what is left of the last stroke's turn
  Oar oar = Oar::right;
  Tick since_stroke = 600;
  int swing = 0;       // strokes in rhythm, in a row
  float progress = 0;  // metres round the course
  int laps = 0;
  bool in_wake = false;
};
DW_FIELDS(Rower, boat, spin, oar, since_stroke, swing, progress, laps, in_wake)
void check(const Rower& rower, core::Check& that);

struct HarbourRegattaPlay {
  BySeat<Rower> rowers;
  Tick closing = 0;  // once someone has finished, how long the others have
};
DW_FIELDS(HarbourRegattaPlay, rowers, closing)
void check(const HarbourRegattaPlay& play, core::Check& that);

struct Stroke {
  float beat = 0.45F;  // seconds from one to the next
  float early = 0.8F;  // in rhythm from this share of the beat
  float late = 1.3F;   // to this
  float push = 2;
  float turn = 0.5F;  // radians, for pulling the same oar again
  int full_swing = 5;
  float swing_bonus = 0.25F;
};
DW_FIELDS(Stroke, beat, early, late, push, turn, full_swing, swing_bonus)
void check(const Stroke& stroke, core::Check& that);

struct HarbourRegatta {
  using Play = HarbourRegattaPlay;
  using Beat = HarbourRegattaBeat;
  static constexpr Group group = Group::free_for_all;

  Hull hull;
  Stroke stroke;
  Vec2 water{12.5F, 7};
  float boom = 6;  // from the middle to each buoy
  float boom_radius = 0.6F;
  int laps = 4;
  float closing = 5;
  float wake_length = 5;
  float wake_speed = 1;
  Circles rocks;
  std::array<Circles, 2> currents;  // by hour
  std::array<float, 2> flow{};      // along the course, by hour

  const Circles& currents_at(Hour hour) const { return currents[static_cast<std::size_t>(hour)]; }
  float flow_at(Hour hour) const { return flow[static_cast<std::size_t>(hour)]; }
  Vec2 nearest_on_boom(Vec2 point) const { return {std::clamp(point.x, -boom, boom), 0}; }
  // Which way the course runs there.
  Vec2 onward(Vec2 point) const {
    return -core::perpendicular(core::unit(point - nearest_on_boom(point), {0, 1}));
  }
  bool finished(const Rower& rower) const { return rower.laps >= laps; }
};
DW_FIELDS(HarbourRegatta, hull, stroke, water, boom, boom_radius, laps, closing, wake_length, wake_speed,
          rocks, currents, flow)
void check(const HarbourRegatta& rules, core::Check& that);

HarbourRegattaPlay begin(const HarbourRegatta& rules, Round& round);
void step(const HarbourRegatta& rules, HarbourRegattaPlay& play, const Frame& frame);

}  // namespace party
