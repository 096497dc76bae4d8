// What everyone who moves has in common.
#pragma once

#include "games/siege/rules/content.hpp"

namespace siege {

// `strike` starts as the blow lands and lasts through its recovery. `dig` and `surface` lead into and out of
// `burrowed`, in which an enemy cannot be hit. `work` is a keeper at the bench.
DW_ENUM(Doing, idle, walk, wind_up, strike, special, flinch, roll, gather, charge, leap, dig, burrowed,
        surface, roar, work, panic, fallen)

struct Body {
  Vec2 position{};
  Vec2 facing{0, 1};  // of length 1
  Doing doing = Doing::idle;
  Tick elapsed = 0;
  Tick total = 0;  // 0 for what has no set end, such as a walk

  void begin(Doing next, Tick ticks = 0) {
    doing = next;
    elapsed = 0;
    total = ticks;
  }
  // Starts `next` unless it is under way.
  void keep(Doing next) {
    if (doing != next) begin(next);
  }
  void advance() { elapsed += elapsed < count_limit ? 1 : 0; }
  bool done() const { return elapsed >= total; }
  bool at_ease() const { return doing == Doing::idle || doing == Doing::walk; }
  float progress() const {
    return total > 0 ? core::saturate(core::to_float(elapsed) / core::to_float(total)) : 0;
  }
};
DW_FIELDS(Body, position, facing, doing, elapsed, total)
void check(const Body& body, core::Check& that);

}  // namespace siege
