#pragma once

#include <gmock/gmock.h>

#include "content/json.hpp"
#include "playtest/playtest.hpp"

namespace party_screens {

using support::first_half;
using support::pad;
using support::Playtest;
using support::second_half;
using support::whole_keyboard;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using ui::Device;
using ui::MenuKey;

inline support::Desk party_desk(Device hands = Device::keyboard) {
  return {.hands = hands, .game = "party"};
}

inline std::string json_at(Playtest& player, std::string_view pointer) {
  return content::to_json(player.state(pointer));
}

// One field of all four players, as JSON.
inline std::string by_seat(Playtest& player, const std::string& field) {
  core::Value::Array values;
  const core::Value players = player.state("/players");
  for (const core::Value& one : *players.get<core::Value::Array>())
    values.push_back(one.find(field) != nullptr ? *one.find(field) : core::Value{});
  return content::to_json(values);
}

// Whether that seat has hit its die in the opening roll.
inline bool has_rolled(Playtest& player, int seat) {
  return json_at(player, "/agenda/0/RollOff/faces/" + std::to_string(seat)) != "0";
}

}  // namespace party_screens
