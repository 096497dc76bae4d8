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

// What the owl offers whoever is last as the last turns begin: the coins, or one of the items.
struct FavourRules {
  int stars_behind = 1;  // the leader, at least
  int coins = 20;
  std::vector<Ref<Item>> items;
};
DW_FIELDS(FavourRules, stars_behind, coins, items)
void check(const FavourRules& rules, core::Check& that);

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

// How a CPU of one level weighs its choices on the board.
struct Judgement {
  int foresight = 1;  // moves that it plays out in its head
  float blur = 0;     // by how many coins it may misjudge a choice
  float spite = 0;    // what a coin lost by its chief rival is worth to it
  float nerve = 0;    // the share of its spare coins that it stakes
};
DW_FIELDS(Judgement, foresight, blur, spite, nerve)
void check(const Judgement& judgement, core::Check& that);

// What things are worth to a CPU, in coins.
struct Appetite {
  float star = 60;  // over its price
  float item_space = 0;
  float baron = 0;
  float clock_stop = 0;
  float happening = 0;
  float shop = 0;
  ByChoice items;  // by power; for dice, of each extra die
};
DW_FIELDS(Appetite, star, item_space, baron, clock_stop, happening, shop, items)
void check(const Appetite& appetite, core::Check& that);

// The CPU counts frames while the hand is in an arc, and presses at `count`.
struct HandHabit {
  float from = 330;  // degrees
  float arc = 150;
  int count = 128;
};
DW_FIELDS(HandHabit, from, arc, count)
void check(const HandHabit& habit, core::Check& that);

struct CpuRules {
  float pause = 0.4F;         // seconds before an answer
  float applause = 8;         // seconds at a ceremony that no person will end
  float discount = 0.7F;      // what is left of a gain that comes a turn later
  float patience = 0.5F;      // the share of an item's worth that using it must gain
  int income = 6;             // coins that it expects in a turn
  int plenty = 50;            // coins, beyond which each means less
  float lesser_rival = 0.4F;  // its spite for the others, against that for its chief rival
  Ref<Item> parcel;           // what it orders at the cart
  Appetite worth;
  HandHabit hand;
  std::array<Judgement, 3> levels;
};
DW_FIELDS(CpuRules, pause, applause, discount, patience, income, plenty, lesser_rival, parcel, worth, hand,
          levels)
void check(const CpuRules& rules, core::Check& that);

}  // namespace party
