#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(LamplightersBeat, scored)

struct LamplightersPlay {};
DW_NO_FIELDS(LamplightersPlay)

struct Lamplighters {
  using Play = LamplightersPlay;
  using Beat = LamplightersBeat;
  static constexpr Group group = Group::free_for_all;
};
DW_NO_FIELDS(Lamplighters)

LamplightersPlay begin(const Lamplighters& rules, Round& round);
void step(const Lamplighters& rules, LamplightersPlay& play, const Frame& frame);

}  // namespace party
