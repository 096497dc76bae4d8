#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(HarbourRegattaBeat, scored)

struct HarbourRegattaPlay {};
DW_NO_FIELDS(HarbourRegattaPlay)

struct HarbourRegatta {
  using Play = HarbourRegattaPlay;
  using Beat = HarbourRegattaBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(HarbourRegatta)

HarbourRegattaPlay begin(const HarbourRegatta& rules, Round& round);
void step(const HarbourRegatta& rules, HarbourRegattaPlay& play, const Frame& frame);

}  // namespace party
