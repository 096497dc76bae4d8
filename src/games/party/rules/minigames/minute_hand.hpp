// Jumping one hand of the great clock and ducking the other. Where the two cross, one can only run. Those who
// are out roll bearings in from the rim.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(MinuteHandBeat, jumped, ducked, struck, out, stomped, warned, reversed, heart_shown, healed, rolled,
        tripped)

struct DialHand {
  float angle = 0;
  float speed = 0;  // radians a second
  bool clockwise = true;
  Tick until_reverse = 0;
};
DW_FIELDS(DialHand, angle, speed, clockwise, until_reverse)
void check(const DialHand& hand, core::Check& that);

struct DialDodger {
  Runner body;
  int hearts = 0;
  Tick ducking = 0;
  Tick until_ready = 0;  // to duck again or, once out, to roll
  Tick immune = 0;
  Tick last_struck = 0;
  std::optional<Runner> bearing;
};
DW_FIELDS(DialDodger, body, hearts, ducking, until_ready, immune, last_struck, bearing)
void check(const DialDodger& dodger, core::Check& that);

struct MinuteHandPlay {
  BySeat<DialDodger> dodgers;
  DialHand low;
  DialHand high;
  std::optional<Vec2> spare_heart;
};
DW_FIELDS(MinuteHandPlay, dodgers, low, high, spare_heart)
void check(const MinuteHandPlay& play, core::Check& that);

// In metres, seconds and radians.
struct MinuteHand {
  using Play = MinuteHandPlay;
  using Beat = MinuteHandBeat;
  static constexpr Group group = Group::free_for_all;

  Legs legs;
  int hearts = 3;
  float dial = 6;
  float hub = 1.4F;
  float gallery = 7;     // the radius on which those who are out walk
  Vec2 low_speed{1, 3};  // at the start and at the end
  Vec2 high_speed{1, 2};
  float hand_grip = 4;
  float hand_width = 0.25F;    // from its middle
  float clearance = 0.4F;      // the height that clears the low hand or a bearing
  Vec2 reverse_by_day{7, 12};  // the least and the most between one hand's reversals
  Vec2 reverse_by_night{4, 7};
  float warning = 1.2F;
  float duck = 0.8F;
  float duck_rest = 0.2F;
  float dive = 14;  // how fast a duck brings down someone in the air
  float immunity = 2.5F;
  float daze = 0.4F;
  float heart_every = 12;
  float bearing_speed = 6;
  float bearing_every = 3;
  float shortest = 20;
};
DW_FIELDS(MinuteHand, legs, hearts, dial, hub, gallery, low_speed, high_speed, hand_grip, hand_width,
          clearance, reverse_by_day, reverse_by_night, warning, duck, duck_rest, dive, immunity, daze,
          heart_every, bearing_speed, bearing_every, shortest)
void check(const MinuteHand& rules, core::Check& that);

MinuteHandPlay begin(const MinuteHand& rules, Round& round);
void step(const MinuteHand& rules, MinuteHandPlay& play, const Frame& frame);

}  // namespace party
