#pragma once

#include <gmock/gmock.h>

#include "games/siege/package.hpp"
#include "games/siege/view/setting.hpp"
#include "match/bots.hpp"
#include "playtest/playtest.hpp"

namespace siege {

using support::Playtest;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

using Played = match::Match<Siege>;
using Bots = match::Bots<Siege, Bot>;

inline const match::Rulebook<Siege>& shipped_rules() {
  static const auto rules = match::Rulebook<Siege>::load(support::built_in_library());
  return rules;
}

inline const ui::Assets& shipped_assets() {
  return Playtest::game().assets();
}

}  // namespace siege
