#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(BeachVolleyBeat, scored)

struct BeachVolleyPlay {};
DW_NO_FIELDS(BeachVolleyPlay)

struct BeachVolley {
  using Play = BeachVolleyPlay;
  using Beat = BeachVolleyBeat;
  static constexpr Group group = Group::two_against_two;
};
DW_NO_FIELDS(BeachVolley)

BeachVolleyPlay begin(const BeachVolley& rules, Round& round);
void step(const BeachVolley& rules, BeachVolleyPlay& play, const Frame& frame);

}  // namespace party
