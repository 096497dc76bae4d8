// Volleyball over a net at x = 0, with side 0 on the left. Every hit clears the net and lands in court, so a
// point is won only by putting the ball where nobody gets to it.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(BeachVolleyBeat, served, bumped, jumped, dived, spiked, smashed, blocked, point, gilded, overtime)

// A ball's way from one touch to the sand. The air slows it, so that it ends by dropping almost straight.
struct VolleyFlight {
  Vec3 from{};
  Vec2 to{};
  float arc = 0;  // how far it rises above a straight line
  float seconds = 1;
  float share = 0;  // flown so far

  Vec3 at(float flown) const;
  Vec3 now() const { return at(share); }
  int side() const { return to.x < 0 ? 0 : 1; }
};
DW_FIELDS(VolleyFlight, from, to, arc, seconds, share)
void check(const VolleyFlight& flight, core::Check& that);

struct Volleyer {
  Runner body;
  Vec2 aim{};       // the stick, as it was last
  Tick diving = 0;  // the lunge, and then getting up
};
DW_FIELDS(Volleyer, body, aim, diving)
void check(const Volleyer& player, core::Check& that);

struct BeachVolleyPlay {
  BySeat<Volleyer> players;
  VolleyFlight ball;
  Seat last_touch = nobody;
  int touches = 0;  // by the side that the ball is coming to
  int rally = 0;    // times over the net
  Tick until_serve = 0;
  bool golden = false;
  bool overtime = false;

  bool may_touch(const Round& round, Seat seat) const {
    return until_serve == 0 && round.sides[seat] == ball.side() && seat != last_touch;
  }
};
DW_FIELDS(BeachVolleyPlay, players, ball, last_touch, touches, rally, until_serve, golden, overtime)
void check(const BeachVolleyPlay& play, core::Check& that);

struct VolleyShot {
  float arc = 3;
  float seconds = 1.5F;
};
DW_FIELDS(VolleyShot, arc, seconds)
void check(const VolleyShot& shot, core::Check& that);

// In metres and seconds.
struct BeachVolley {
  using Play = BeachVolleyPlay;
  using Beat = BeachVolleyBeat;
  static constexpr Group group = Group::two_against_two;

  Legs legs;
  Vec2 court{7, 4};  // from the middle to a corner
  float net = 2.2F;
  Vec3 umpire{0, 3, -5};
  float reach = 1.1F;
  float bump_height = 1.2F;
  float hand_height = 2;    // above the feet, in a jump
  float sweet_rise = 2.5F;  // a spike while rising or falling slower than this is a smash
  float set_distance = 2;   // from the net
  float dive_speed = 10;
  float dive = 0.2F;
  float dive_rest = 0.4F;
  VolleyShot serve;
  VolleyShot pass;
  VolleyShot lob;
  VolleyShot spike;
  VolleyShot smash;
  VolleyShot block;
  float quickening = 0.05F;  // for each time that the ball crosses
  float pause = 1;
  float golden_from = 30;  // a ball served after this is worth two points
  float overtime = 10;

  // Where a side's shot lands with the stick held so.
  Vec2 target(int side, Vec2 stick) const;
  // The share of a flight at which to jump for a smash.
  float jump_moment(const VolleyFlight& flight) const;
};
DW_FIELDS(BeachVolley, legs, court, net, umpire, reach, bump_height, hand_height, sweet_rise, set_distance,
          dive_speed, dive, dive_rest, serve, pass, lob, spike, smash, block, quickening, pause, golden_from,
          overtime)
void check(const BeachVolley& rules, core::Check& that);

// The sign of x in a side's half.
constexpr float court_half(int side) {
  return side == 0 ? -1 : 1;
}

BeachVolleyPlay begin(const BeachVolley& rules, Round& round);
void step(const BeachVolley& rules, BeachVolleyPlay& play, const Frame& frame);

}  // namespace party
