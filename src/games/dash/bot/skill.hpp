#pragma once

#include "core/contract.hpp"

namespace dash {

// How a bot plays. The three levels are mixes of these, and the balance tests try others.
struct Skill {
  bool gathers = true;  // goes out of its way for rings; without it, only as far as it must to stay alive
  bool schemes = true;  // plays signs and abilities, where others only attack
  float slips = 0;      // the chance that it misjudges an obstacle or an order
  float nerve = 26;     // metres a second, above which it slips more and more; `run.fastest` turns that off

  static constexpr Skill of(core::BotLevel level) {
    if (level == core::BotLevel::novice)
      return {.gathers = false, .schemes = false, .slips = 0.1F, .nerve = 20};
    return level == core::BotLevel::regular ? Skill{.slips = 0.04F, .nerve = 22} : Skill{};
  }
};

}  // namespace dash
