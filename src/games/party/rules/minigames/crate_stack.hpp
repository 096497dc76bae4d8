#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(CrateStackBeat, scored)

struct CrateStackPlay {};
DW_NO_FIELDS(CrateStackPlay)

struct CrateStack {
  using Play = CrateStackPlay;
  using Beat = CrateStackBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(CrateStack)

CrateStackPlay begin(const CrateStack& rules, Round& round);
void step(const CrateStack& rules, CrateStackPlay& play, const Frame& frame);

}  // namespace party
