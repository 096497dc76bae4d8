// Things that are counted. In all content, times are in seconds, lengths in metres and angles in degrees, and
// a share runs from 0 to 1.
#pragma once

#include <string>

#include "core/check.hpp"
#include "core/contract.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace siege {

using core::Id;
using core::Ref;
using core::Seat;
using core::Tick;
using core::Vec2;

// No count, of coins or of anything else, passes this.
constexpr int count_limit = 1'000'000'000;

// Coins, materials, potions and kits.
struct Item {
  static constexpr std::string_view table = "item";
  std::string name;
  std::string about;
  core::ModelId model;
  bool rare = false;  // only bosses drop it
};
DW_FIELDS(Item, name, about, model, rare)
void check(const Item& item, core::Check& that);

struct Stack {
  static constexpr bool can_lie_dormant = true;
  Ref<Item> item;
  int count = 1;
};
DW_FIELDS(Stack, item, count)
void check(const Stack& stack, core::Check& that);

// Names each item once.
using Price = std::vector<Stack>;

struct Drop {
  Ref<Item> item;
  int count = 1;
  float chance = 1;
};
DW_FIELDS(Drop, item, count, chance)
void check(const Drop& drop, core::Check& that);

}  // namespace siege
