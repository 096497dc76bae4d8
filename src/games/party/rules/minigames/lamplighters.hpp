// Lighting a plaza's tiles in one's own colour: by running over them, by closing a loop, or with a flare.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(LamplightersBeat, lit, looped, charged, flared, dazzled, snuffed, shooed, overtime)

constexpr int plaza_columns = 16;
constexpr int plaza_rows = 10;
constexpr int plaza_tiles = plaza_columns * plaza_rows;

struct Lamplighter {
  Runner body;
  float charge = 0;  // a flare needs 1
};
DW_FIELDS(Lamplighter, body, charge)
void check(const Lamplighter& lighter, core::Check& that);

struct PlazaMoth {
  Vec2 at{};
  Vec2 goal{};
  Tick scared = 0;
};
DW_FIELDS(PlazaMoth, at, goal, scared)
void check(const PlazaMoth& moth, core::Check& that);

struct LamplightersPlay {
  BySeat<Lamplighter> lighters;
  std::array<Seat, plaza_tiles> owners{};     // row by row
  std::array<Tick, plaza_tiles> hot_until{};  // a fresh trail cannot be trodden out
  std::array<PlazaMoth, 4> moths;             // they fly only at night
  bool overtime = false;

  bool hot(int tile, const Round& round) const { return hot_until[tile] > round.age; }
};
DW_FIELDS(LamplightersPlay, lighters, owners, hot_until, moths, overtime)
void check(const LamplightersPlay& play, core::Check& that);

// In metres and seconds.
struct Lamplighters {
  using Play = LamplightersPlay;
  using Beat = LamplightersBeat;
  static constexpr Group group = Group::free_for_all;

  Legs legs;
  float tile = 1.2F;
  float home_pace = 1.2F;  // on one's own tiles
  float heat = 2.5F;
  Vec2 charge_time{9, 5};  // for the first and for the last
  float flare = 2.6F;
  float dazzle = 1;
  float moth_speed = 2;
  float moth_fright = 2;  // how near a player scares it
  float moth_flight = 1.5F;
  float overtime = 5;

  Vec2 half_size() const { return Vec2(plaza_columns, plaza_rows) * (tile / 2); }
  Vec2 centre_of(int index) const;
  // The nearest, for a point outside the plaza.
  int tile_at(Vec2 point) const;
};
DW_FIELDS(Lamplighters, legs, tile, home_pace, heat, charge_time, flare, dazzle, moth_speed, moth_fright,
          moth_flight, overtime)
void check(const Lamplighters& rules, core::Check& that);

LamplightersPlay begin(const Lamplighters& rules, Round& round);
void step(const Lamplighters& rules, LamplightersPlay& play, const Frame& frame);

}  // namespace party
