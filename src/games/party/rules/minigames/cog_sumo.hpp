#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(CogSumoBeat, scored)

struct CogSumoPlay {};
DW_NO_FIELDS(CogSumoPlay)

struct CogSumo {
  using Play = CogSumoPlay;
  using Beat = CogSumoBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(CogSumo)

CogSumoPlay begin(const CogSumo& rules, Round& round);
void step(const CogSumo& rules, CogSumoPlay& play, const Frame& frame);

}  // namespace party
