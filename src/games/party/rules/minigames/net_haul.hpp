#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(NetHaulBeat, scored)

struct NetHaulPlay {};
DW_NO_FIELDS(NetHaulPlay)

struct NetHaul {
  using Play = NetHaulPlay;
  using Beat = NetHaulBeat;
  static constexpr Group group = Group::two_against_two;
};
DW_NO_FIELDS(NetHaul)

NetHaulPlay begin(const NetHaul& rules, Round& round);
void step(const NetHaul& rules, NetHaulPlay& play, const Frame& frame);

}  // namespace party
