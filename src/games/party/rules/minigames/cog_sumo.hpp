// Shoving each other off a turning cog. A dash beats a wind-up, a brace beats a dash, and waiting beats a
// brace.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(CogSumoBeat, wound, dashed, shoved, braced, repelled, slipped, splashed, ring_out, landed,
        tooth_loose, tooth_fell, overtime)

DW_ENUM(SumoMove, walking, winding, dashing, bracing, sliding, falling, dropping)

struct Wrestler {
  Runner body;
  SumoMove move = SumoMove::walking;
  Tick left = 0;    // of a dash, a brace or a fall
  float power = 0;  // of a wind-up and its dash, from 0 to 1
  Tick until_dash = 0;
  Tick until_brace = 0;
  Tick shielded = 0;
  Seat shover = nobody;  // who scores for a fall, while `blame` lasts
  Tick blame = 0;

  bool on_cog() const { return move != SumoMove::falling && move != SumoMove::dropping; }
};
DW_FIELDS(Wrestler, body, move, left, power, until_dash, until_brace, shielded, shover, blame)
void check(const Wrestler& wrestler, core::Check& that);

constexpr int sumo_teeth = 12;

struct CogSumoPlay {
  BySeat<Wrestler> wrestlers;
  float turn = 0;
  std::array<Tick, sumo_teeth> tooth_falls{};  // the round's age when each goes
  bool overtime = false;
};
DW_FIELDS(CogSumoPlay, wrestlers, turn, tooth_falls, overtime)
void check(const CogSumoPlay& play, core::Check& that);

struct SumoFooting {
  Legs legs;
  float spin = 0.2F;  // radians a second
  float drag = 20;    // on someone shoved
};
DW_FIELDS(SumoFooting, legs, spin, drag)
void check(const SumoFooting& footing, core::Check& that);

// In metres and seconds. Pairs are [with no wind-up, with a full one].
struct CogSumo {
  using Play = CogSumoPlay;
  using Beat = CogSumoBeat;
  static constexpr Group group = Group::free_for_all;

  SumoFooting day;
  SumoFooting night;
  float hub = 4;  // the radius of what never falls
  float rim = 5;
  float tip = 6;
  float first_tooth = 8;
  float tooth_every = 2.5F;
  float warning = 2;
  float wind_up = 0.7F;
  float winding_pace = 0.3F;
  Vec2 dash_speed{8, 14};
  float dash = 0.25F;
  float dash_rest = 0.3F;
  float aim_help = 0.9F;  // the cosine of the angle within which a dash turns to a rival
  Vec2 shove{7, 13};
  float brace = 0.6F;
  float brace_rest = 0.8F;
  float rebound = 0.8F;  // the share of a shove that a brace gives back
  float blame = 2;
  float fall = 1.2F;
  float shield = 1;
  int ring_out = 2;
  int bounty = 1;  // more for the leader
  int fall_cost = 1;
  float overtime = 10;

  const SumoFooting& footing(const Round& round) const { return round.night() ? night : day; }
  float dash_length(float power) const { return core::mix(dash_speed.x, dash_speed.y, power) * dash; }
};
DW_FIELDS(CogSumo, day, night, hub, rim, tip, first_tooth, tooth_every, warning, wind_up, winding_pace,
          dash_speed, dash, dash_rest, aim_help, shove, brace, brace_rest, rebound, blame, fall, shield,
          ring_out, bounty, fall_cost, overtime)
void check(const CogSumo& rules, core::Check& that);

float tooth_angle(const CogSumoPlay& play, int tooth);
// Whether the cog is under `point`, not counting teeth that are gone at the age `by`.
bool cog_bears(const CogSumo& rules, const CogSumoPlay& play, Vec2 point, Tick by);
// The way that the seat would dash now.
Vec2 dash_heading(const CogSumo& rules, const CogSumoPlay& play, Seat seat);

CogSumoPlay begin(const CogSumo& rules, Round& round);
void step(const CogSumo& rules, CogSumoPlay& play, const Frame& frame);

}  // namespace party
