// Four cranes swing crates over four barges, seen from the side. Each seat's x is from its own berth.
#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(CrateStackBeat, released, stacked, perfect, missed, toppled, gull_sent, gull_landed, gust_coming,
        overtime)

constexpr int tallest_stack = 32;

struct Stacker {
  std::array<float, tallest_stack> crates{};  // the x of each on the barge, from the bottom
  int height = 0;
  float trolley = 0;
  float phase = 0;  // of the swing
  float reach = 0;  // of the swing
  Tick fetching = 0;
  Tick falling = 0;
  float dropped = 0;  // the x of the falling crate
  Tick buffered = 0;
  int perfects = 0;  // towards a gull
  Tick gull_coming = 0;
  Seat gull_from = 0;
  Tick pestered = 0;

  float top() const { return height > 0 ? crates[height - 1] : 0; }
  bool holds_crate() const { return fetching == 0 && falling == 0; }
};
DW_FIELDS(Stacker, crates, height, trolley, phase, reach, fetching, falling, dropped, buffered, perfects,
          gull_coming, gull_from, pestered)
void check(const Stacker& stacker, core::Check& that);

struct CrateStackPlay {
  BySeat<Stacker> stackers;
  float wind = 0;  // from -1 to 1
  float gust = 1;  // which way the next one blows, or this one
  Tick calm = 0;
  Tick blowing = 0;
  bool overtime = false;
};
DW_FIELDS(CrateStackPlay, stackers, wind, gust, calm, blowing, overtime)
void check(const CrateStackPlay& play, core::Check& that);

// In metres and seconds.
struct Crane {
  float reach = 1.4F;
  float pace = 2.4F;      // radians of the swing in a second
  float quickens = 0.1F;  // with each crate
  float travel = 0.8F;    // of the trolley, each way
  float nudge = 0.5F;
  float trolley_speed = 2.5F;
  float fall = 0.3F;
  float fetch = 1;
  float quick_fetch = 0.6F;  // after a perfect drop
};
DW_FIELDS(Crane, reach, pace, quickens, travel, nudge, trolley_speed, fall, fetch, quick_fetch)
void check(const Crane& crane, core::Check& that);

struct Gusts {
  Vec2 calm{5, 8};  // the least and the most seconds between them
  float warning = 1.5F;
  float seconds = 3;
  float drift = 0.45F;  // how far one carries a falling crate
};
DW_FIELDS(Gusts, calm, warning, seconds, drift)
void check(const Gusts& gusts, core::Check& that);

struct CrateStack {
  using Play = CrateStackPlay;
  using Beat = CrateStackBeat;
  static constexpr Group group = Group::free_for_all;

  Crane crane;
  Gusts gusts;
  Vec2 crate{1.5F, 0.7F};
  float berths = 5.6F;  // how far apart they are
  float deck = 1.2F;    // how far from the middle of a barge a crate may lie
  float perfect = 0.14F;
  float balance = 0.55F;  // how far the weight on a crate may lie from its middle
  int most_shed = 4;
  int gull_price = 2;  // in perfect drops
  float gull_flight = 0.9F;
  float gull_stay = 2.5F;
  float gull_fuss = 1.35F;  // multiplies the swing's reach and pace
  float swell = 0.5F;       // how far the barges drift at night
  float overtime = 10;

  bool has_gull(const Stacker& stacker) const { return stacker.perfects >= gull_price; }
  float berth(Seat seat) const { return berths * (core::to_float(seat) - 1.5F); }
  float barge(const Round& round) const {
    return round.night() ? swell * core::sine(1.3F * round.seconds()) : 0;
  }
  float pace(const Stacker& stacker) const {
    return (crane.pace + crane.quickens * core::to_float(stacker.height)) *
           (stacker.pestered > 0 ? gull_fuss : 1);
  }
};
DW_FIELDS(CrateStack, crane, gusts, crate, berths, deck, perfect, balance, most_shed, gull_price, gull_flight,
          gull_stay, gull_fuss, swell, overtime)
void check(const CrateStack& rules, core::Check& that);

// Where the hook will be when the swing has gone `further`.
inline float hook_of(const Stacker& stacker, float further = 0) {
  return stacker.trolley + stacker.reach * core::sine(stacker.phase + further);
}

// Where a tower is nearest to tipping: `crates` from the top, whose weight lies `by` off what bears them.
struct Lean {
  int crates = 0;
  float by = 0;
};
Lean lean_of(const CrateStack& rules, const Stacker& stacker);

CrateStackPlay begin(const CrateStack& rules, Round& round);
void step(const CrateStack& rules, CrateStackPlay& play, const Frame& frame);

}  // namespace party
