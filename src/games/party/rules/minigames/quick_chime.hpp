#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(QuickChimeBeat, scored)

struct QuickChimePlay {};
DW_NO_FIELDS(QuickChimePlay)

struct QuickChime {
  using Play = QuickChimePlay;
  using Beat = QuickChimeBeat;
  static constexpr Group group = Group::duel;
};
DW_NO_FIELDS(QuickChime)

QuickChimePlay begin(const QuickChime& rules, Round& round);
void step(const QuickChime& rules, QuickChimePlay& play, const Frame& frame);

}  // namespace party
