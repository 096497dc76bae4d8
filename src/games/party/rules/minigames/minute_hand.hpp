#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(MinuteHandBeat, scored)

struct MinuteHandPlay {};
DW_NO_FIELDS(MinuteHandPlay)

struct MinuteHand {
  using Play = MinuteHandPlay;
  using Beat = MinuteHandBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(MinuteHand)

MinuteHandPlay begin(const MinuteHand& rules, Round& round);
void step(const MinuteHand& rules, MinuteHandPlay& play, const Frame& frame);

}  // namespace party
