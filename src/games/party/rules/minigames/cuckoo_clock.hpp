#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(CuckooClockBeat, scored)

struct CuckooClockPlay {};
DW_NO_FIELDS(CuckooClockPlay)

struct CuckooClock {
  using Play = CuckooClockPlay;
  using Beat = CuckooClockBeat;
  static constexpr Group group = Group::one_against_three;
};
DW_NO_FIELDS(CuckooClock)

CuckooClockPlay begin(const CuckooClock& rules, Round& round);
void step(const CuckooClock& rules, CuckooClockPlay& play, const Frame& frame);

}  // namespace party
