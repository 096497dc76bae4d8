// The numbers of the board game, as content/party/rules gives them.
#pragma once

#include "games/party/rules/input.hpp"

namespace party {

constexpr int coin_limit = 99'999;  // in one purse; it holds for stars too
constexpr int most_dice = 3;
constexpr int most_faces = 20;

// A number for each choice of an enum, under the choice's name.
using ByChoice = core::Table<float>;

template <core::NamedEnum E>
float number_for(const ByChoice& numbers, E choice) {
  return numbers[*numbers.find(core::name_of(choice))];
}

struct TurnRules {
  int starting_coins = 10;
  int die = 10;
  int leaden_die = 3;
  int star_price = 20;
  int minigame_prize = 10;
  int last_turns = 5;   // also what an Odd Watch leaves
  int last_factor = 2;  // of blue and red, in those turns
  int watch_turns = 8;  // the last ones, in which it can be found
};
DW_FIELDS(TurnRules, starting_coins, die, leaden_die, star_price, minigame_prize, last_turns, last_factor,
          watch_turns)
void check(const TurnRules& rules, core::Check& that);

// One of each list is drawn.
struct SpaceRules {
  int blue = 3;
  int red = 3;
  int bank_fee = 5;
  std::vector<int> windfalls;  // of a stock happening; a loss is negative
  std::vector<int> gifts;      // of coins, by chance
  std::vector<int> fines;
  ByChoice deals;  // weights
  ByChoice misfortunes;
};
DW_FIELDS(SpaceRules, blue, red, bank_fee, windfalls, gifts, fines, deals, misfortunes)
void check(const SpaceRules& rules, core::Check& that);

struct WagerRules {
  std::vector<int> battle_stakes;  // one is drawn
  BySeat<int> battle_shares{};     // per cent of the pot, from first place to last
  std::vector<int> duel_stakes;    // to choose from, rising
};
DW_FIELDS(WagerRules, battle_stakes, battle_shares, duel_stakes)
void check(const WagerRules& rules, core::Check& that);

struct GhostRules {
  int coins_price = 5;
  int star_price = 50;
  int least_haul = 10;
  int most_haul = 25;
};
DW_FIELDS(GhostRules, coins_price, star_price, least_haul, most_haul)
void check(const GhostRules& rules, core::Check& that);

struct DayRules {
  int length = 3;  // of a day or a night, in turns
  int longest = 4;
  int shortest = 2;
  int coach_fare = 10;
};
DW_FIELDS(DayRules, length, longest, shortest, coach_fare)
void check(const DayRules& rules, core::Check& that);

struct CartWare {
  Ref<Item> item;
  int refund = 0;  // for passing the cart while it is on order
};
DW_FIELDS(CartWare, item, refund)
void check(const CartWare& ware, core::Check& that);

struct CartRules {
  int price = 10;
  int parcels = 2;
  std::vector<CartWare> wares;
};
DW_FIELDS(CartRules, price, parcels, wares)
void check(const CartRules& rules, core::Check& that);

struct ClockSector {
  float centre = 0;
  float width = 60;
  int day_coins = 0;
  Ref<Item> night_item;
  int night_coins = 0;  // instead, for a full bag
};
DW_FIELDS(ClockSector, centre, width, day_coins, night_item, night_coins)
void check(const ClockSector& sector, core::Check& that);

// In degrees, and frames of 1/30 s.
struct ClockStopRules {
  BySeat<float> top_speeds{};  // by rank
  float change = 0.75F;
  float notch = 30;  // between two of its ticks
  std::vector<ClockSector> sectors;
};
DW_FIELDS(ClockStopRules, top_speeds, change, notch, sectors)
void check(const ClockStopRules& rules, core::Check& that);

// How long each moment is shown, in seconds.
struct MatchPace {
  float roll_off = 1;  // once every die is hit
  float roll = 1;
  float metre = 0.1F;  // of a stride
  float alley = 1;     // a stride into it, at least
  float item_use = 1;
  float payment = 1;  // of a price or a stake
  float baron = 1;
  float chance = 1;
  float hand = 1;  // once it has stopped
  float payout = 1;
  float bonus = 1;
  ByChoice notice;
  ByChoice transfer;
  ByChoice journey;
};
DW_FIELDS(MatchPace, roll_off, roll, metre, alley, item_use, payment, baron, chance, hand, payout, bonus,
          notice, transfer, journey)
void check(const MatchPace& pace, core::Check& that);

}  // namespace party
