// A keeper flashes the beam at three smugglers, who carry crates across a cove from left to right.
#pragma once

#include "games/party/rules/minigames/boat.hpp"
#include "games/party/rules/minigames/runner.hpp"
#include "games/party/rules/minigames/spurt.hpp"

namespace party {

DW_ENUM(LighthouseBeat, wind_up, flash, feint, recharged, caught, dash, landed, set_out, overtime)

struct Smuggler {
  Runner runner;
  Tick away = 0;  // until they set out again from the boats
  bool caught = false;
  Tick grace = 0;
  Spurt dash;
};
DW_FIELDS(Smuggler, runner, away, caught, grace, dash)
void check(const Smuggler& smuggler, core::Check& that);

struct LighthousePlay {
  float aim = 0;  // radians to the right of straight down the screen
  float sweep = 0;
  Tick winding = 0;
  bool feinting = false;
  Tick recharging = 0;
  Tick buffered = 0;
  std::array<Smuggler, 3> smugglers;  // by slot
  bool overtime = false;

  Vec2 beam() const { return {core::sine(aim), core::cosine(aim)}; }
};
DW_FIELDS(LighthousePlay, aim, sweep, winding, feinting, recharging, buffered, smugglers, overtime)
void check(const LighthousePlay& play, core::Check& that);

// In radians and seconds.
struct Beam {
  float spread = 0.12F;  // to each side
  float turn = 1.2F;
  float wind_up = 0.45F;
  float recharge = 1.6F;
};
DW_FIELDS(Beam, spread, turn, wind_up, recharge)
void check(const Beam& beam, core::Check& that);

struct Lighthouse {
  using Play = LighthousePlay;
  using Beat = LighthouseBeat;
  static constexpr Group group = Group::one_against_three;

  Legs legs;
  std::array<Beam, 2> beams;  // by hour
  Vec2 tower{0, -8};
  float reach = 1.3F;  // how far the beam turns each way
  Vec2 low{-12, -4};
  Vec2 high{12, 6};
  sim::Circle cave{{12, 1}, 2};
  Circles rocks;
  SpurtPace dash;
  float away = 1.2F;
  float grace = 1.2F;
  float overtime = 10;

  const Beam& beam_at(Hour hour) const { return beams[static_cast<std::size_t>(hour)]; }
  float bearing(Vec2 point) const { return core::angle_of({point.y - tower.y, point.x - tower.x}); }
  bool shaded(Vec2 point) const;
  // Whether a flash now would catch them.
  bool exposed(const Smuggler& smuggler) const {
    return smuggler.away == 0 && smuggler.grace == 0 && !shaded(smuggler.runner.at);
  }
};
DW_FIELDS(Lighthouse, legs, beams, tower, reach, low, high, cave, rocks, dash, away, grace, overtime)
void check(const Lighthouse& rules, core::Check& that);

LighthousePlay begin(const Lighthouse& rules, Round& round);
void step(const Lighthouse& rules, LighthousePlay& play, const Frame& frame);

}  // namespace party
