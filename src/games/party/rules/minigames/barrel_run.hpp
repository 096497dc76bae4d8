#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(BarrelRunBeat, scored)

struct BarrelRunPlay {};
DW_NO_FIELDS(BarrelRunPlay)

struct BarrelRun {
  using Play = BarrelRunPlay;
  using Beat = BarrelRunBeat;
  static constexpr Group group = Group::one_against_three;
};
DW_NO_FIELDS(BarrelRun)

BarrelRunPlay begin(const BarrelRun& rules, Round& round);
void step(const BarrelRun& rules, BarrelRunPlay& play, const Frame& frame);

}  // namespace party
