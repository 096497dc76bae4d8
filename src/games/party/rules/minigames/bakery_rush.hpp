#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(BakeryRushBeat, scored)

struct BakeryRushPlay {};
DW_NO_FIELDS(BakeryRushPlay)

struct BakeryRush {
  using Play = BakeryRushPlay;
  using Beat = BakeryRushBeat;
  static constexpr Group group = Group::two_against_two;
};
DW_NO_FIELDS(BakeryRush)

BakeryRushPlay begin(const BakeryRush& rules, Round& round);
void step(const BakeryRush& rules, BakeryRushPlay& play, const Frame& frame);

}  // namespace party
