#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(LighthouseBeat, scored)

struct LighthousePlay {};
DW_NO_FIELDS(LighthousePlay)

struct Lighthouse {
  using Play = LighthousePlay;
  using Beat = LighthouseBeat;
  static constexpr Group group = Group::one_against_three;
};
DW_NO_FIELDS(Lighthouse)

LighthousePlay begin(const Lighthouse& rules, Round& round);
void step(const Lighthouse& rules, LighthousePlay& play, const Frame& frame);

}  // namespace party
