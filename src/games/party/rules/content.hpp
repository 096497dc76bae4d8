// The `rules` section of Party's content.
#pragma once

#include "games/party/rules/board/plan.hpp"
#include "games/party/rules/minigames/minigame.hpp"

namespace party {

struct Character {
  static constexpr std::string_view table = "character";
  std::string name;
  std::string about;
  core::ModelId model;
};
DW_FIELDS(Character, name, about, model)

DW_ENUM(Power, dice, backspring, lead_boots, gate_key, swap, gauntlet, magpie, ward, bell, lantern, watch)

struct Item {
  static constexpr std::string_view table = "item";
  std::string name;
  std::string about;
  core::ModelId model;
  Power power = Power::dice;
  int price = 0;  // 0 is not for sale
  int dice = 1;   // how many are rolled after it
};
DW_FIELDS(Item, name, about, model, power, price, dice)

struct Content {
  core::Table<Character> character;
  core::Table<Item> item;
  core::Table<BoardPlan> board;
  core::Table<Minigame> minigame;
  ContestPace contest;
  std::array<Knack, 3> knack;  // by level
};
DW_FIELDS(Content, character, item, board, minigame, contest, knack)

}  // namespace party
