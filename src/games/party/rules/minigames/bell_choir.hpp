#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(BellChoirBeat, scored)

struct BellChoirPlay {};
DW_NO_FIELDS(BellChoirPlay)

struct BellChoir {
  using Play = BellChoirPlay;
  using Beat = BellChoirBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(BellChoir)

BellChoirPlay begin(const BellChoir& rules, Round& round);
void step(const BellChoir& rules, BellChoirPlay& play, const Frame& frame);

}  // namespace party
