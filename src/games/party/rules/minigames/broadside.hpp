#pragma once

#include "games/party/rules/minigames/round.hpp"

namespace party {

DW_ENUM(BroadsideBeat, scored)

struct BroadsidePlay {};
DW_NO_FIELDS(BroadsidePlay)

struct Broadside {
  using Play = BroadsidePlay;
  using Beat = BroadsideBeat;
  static constexpr Group group = Group::duel;
};
DW_NO_FIELDS(Broadside)

BroadsidePlay begin(const Broadside& rules, Round& round);
void step(const Broadside& rules, BroadsidePlay& play, const Frame& frame);

}  // namespace party
