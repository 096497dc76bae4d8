// Fireflies with a small view, so that the shared screens can be played by two people.
#pragma once

#include <gmock/gmock.h>

#include "playtest/playtest.hpp"

namespace seats {

using support::first_half;
using support::pad;
using support::Playtest;
using support::second_half;
using support::whole_keyboard;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::MenuKey;

// The friends are Ash and Birch. In breezy weather Birch is a CPU, and when they are rich Ash goes alone.
support::Desk meadow_desk();
support::Desk campaign_desk();
// Each person has a pane, and Birch can join and leave.
support::Desk pair_desk();
// Copies of the game, with `look` laid over its look.toml.
std::unique_ptr<app::Collection> load_meadow(const std::string& look, int copies = 1);

// The seconds that all views have been given.
float& seconds_shown();

inline double x_of(Playtest& player, int seat) {
  const core::Value walkers = player.state("/activity");
  return walkers.at("/Meadow/walkers/" + std::to_string(seat) + "/0")->number().value_or(0);
}

// For each seat: -1, 0 or 1, as holding these for a moment takes it west, nowhere or east.
inline std::pair<int, int> walk_with(Playtest& player, const std::vector<std::string>& controls) {
  const std::array before{x_of(player, 0), x_of(player, 1)};
  player.hold_together(controls, 4);
  const auto way = [&](int seat) {
    const double moved = x_of(player, seat) - before[seat];
    return int{moved > 0} - int{moved < 0};
  };
  return {way(0), way(1)};
}

}  // namespace seats
