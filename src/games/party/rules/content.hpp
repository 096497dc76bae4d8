// The `rules` section of Party's content.
#pragma once

#include "games/party/rules/board/plan.hpp"
#include "games/party/rules/minigames/minigame.hpp"
#include "games/party/rules/tuning.hpp"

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
  int price = 0;                // 0 is not for sale
  int dice = 1;                 // how many are rolled after it
  float found = 0;              // how likely an item space is to give it, against the others
  std::optional<Hour> sold_by;  // if shops sell it at one hour only
};
DW_FIELDS(Item, name, about, model, power, price, dice, found, sold_by)
void check(const Item& item, core::Check& that);

// An item of a missing mod leaves a saved list, and lies dormant.
void decode_custom(const core::Value& value, std::vector<Ref<Item>>& items, core::Decoder& decoder);

struct Content {
  core::Table<Character> character;
  core::Table<Item> item;
  core::Table<BoardPlan> board;
  core::Table<Minigame> minigame;
  ContestPace contest;
  std::array<Knack, 3> knack;  // by level
  TurnRules turn;
  SpaceRules spaces;
  WagerRules wagers;
  GhostRules ghost;
  FavourRules favour;
  DayRules days;
  CartRules cart;
  ClockStopRules clock_stop;
  MatchPace pace;
  CpuRules cpu;
};
DW_FIELDS(Content, character, item, board, minigame, contest, knack, turn, spaces, wagers, ghost, favour,
          days, cart, clock_stop, pace, cpu)
void check(const Content& content, core::Check& that);

}  // namespace party
