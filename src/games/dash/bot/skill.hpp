#pragma once

#include "core/contract.hpp"

namespace dash {

// How a bot plays. The three levels are mixes of these, and the balance tests try others.
struct Skill {
  bool gathers = true;  // goes out of its way for rings; without it, only as far as it must to stay alive
  bool schemes = true;  // plays signs and abilities, where others only attack
  float slips = 0;      // the chance that it misjudges an obstacle or an order
  float nerve = 25;     // metres a second, above which anyone starts to slip; at `run.fastest` it never does

  static constexpr Skill of(core::BotLevel level) {
    if (level == core::BotLevel::novice) return {.gathers = false, .schemes = false, .slips = 0.1F};
    return {.slips = level == core::BotLevel::regular ? 0.04F : 0.0F};
  }
};

}  // namespace dash
