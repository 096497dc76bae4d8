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

// The id and the entry at that place in the list of characters.
inline core::Value::Object::value_type character(int index) {
  const core::Value rules = support::built_in_library().merged("party", content::Section::rules);
  return rules.find("character")->get<core::Value::Object>()->at(index);
}

inline std::string name_of_character(int index) {
  const auto [id, entry] = character(index);
  return *entry.find("name")->get<std::string>();
}

// As `by_seat` gives them.
inline std::string characters(std::initializer_list<int> indices) {
  core::Value::Array ids;
  for (const int index : indices) {
    const auto [id, entry] = character(index);
    ids.emplace_back(id);
  }
  return content::to_json(ids);
}

// Whether that seat has hit its die in the opening roll.
inline bool has_rolled(Playtest& player, int seat) {
  return json_at(player, "/agenda/0/RollOff/faces/" + std::to_string(seat)) != "0";
}

}  // namespace party_screens
