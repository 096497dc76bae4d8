// Two kitchens race to serve the same three customers. In each, the server tosses dough over a counter to the
// baker, who bakes it, tops it and tosses it back.
#pragma once

#include "games/party/rules/minigames/runner.hpp"

namespace party {

DW_ENUM(BakeryRushBeat, took, tossed, caught, shelved, dropped, loaded, baked, scorching, burnt, scraped,
        topped, served, fobbed_off, refused, rushed)
// The last three are cakes, by their topping.
DW_ENUM(Bake, nothing, dough, loaf, cherry, chocolate, mint)
DW_ENUM(BakeryRole, server, baker)
DW_ENUM(BakeryUse, trough, dough_tray, oven, topping, cake_tray, customer)

constexpr int bakery_toppings = 3;
constexpr int bakery_customers = 3;

constexpr bool is_cake(Bake bake) {
  return bake >= Bake::cherry;
}
constexpr Bake bakery_cake(int topping) {
  return static_cast<Bake>(static_cast<int>(Bake::cherry) + topping);
}

// Somewhere that the button does something.
struct BakeryStation {
  BakeryUse use = BakeryUse::trough;
  int index = 0;  // among those of its use
  BakeryRole role = BakeryRole::server;
  float x = 0;  // in the right-hand kitchen
  float z = 0;

  Vec2 at(int side) const { return {side == 0 ? -x : x, z}; }
};

inline constexpr std::array<BakeryStation, 13> bakery_stations{{
    {BakeryUse::trough, 0, BakeryRole::server, 3.5F, -3.8F},
    {BakeryUse::cake_tray, 0, BakeryRole::server, 5.8F, 0.8F},
    {BakeryUse::cake_tray, 1, BakeryRole::server, 5.8F, 2.2F},
    {BakeryUse::customer, 0, BakeryRole::server, 1.3F, -2.7F},
    {BakeryUse::customer, 1, BakeryRole::server, 1.3F, 0},
    {BakeryUse::customer, 2, BakeryRole::server, 1.3F, 2.7F},
    {BakeryUse::dough_tray, 0, BakeryRole::baker, 5.8F, -0.6F},
    {BakeryUse::dough_tray, 1, BakeryRole::baker, 5.8F, -2},
    {BakeryUse::oven, 0, BakeryRole::baker, 7.4F, -3.7F},
    {BakeryUse::oven, 1, BakeryRole::baker, 9.9F, -3.7F},
    {BakeryUse::topping, 0, BakeryRole::baker, 7, 3.7F},
    {BakeryUse::topping, 1, BakeryRole::baker, 8.5F, 3.7F},
    {BakeryUse::topping, 2, BakeryRole::baker, 10, 3.7F},
}};

struct BakeryCook {
  Runner runner;
  Bake held = Bake::nothing;
  Tick buffered = 0;
  Bake thrown = Bake::nothing;  // on its way to the partner
  Vec2 thrown_from{};
  Tick flight = 0;
};
DW_FIELDS(BakeryCook, runner, held, buffered, thrown, thrown_from, flight)
void check(const BakeryCook& cook, core::Check& that);

struct BakeryKitchen {
  std::array<BakeryCook, 2> cooks{};  // by role, which is the slot
  std::array<Tick, 2> ovens{};        // how long each has been baking; 0 if it is empty
  std::array<Bake, 2> dough_trays{};
  std::array<Bake, 2> cake_trays{};

  const BakeryCook& cook(BakeryRole role) const { return cooks[static_cast<std::size_t>(role)]; }
};
DW_FIELDS(BakeryKitchen, cooks, ovens, dough_trays, cake_trays)
void check(const BakeryKitchen& kitchen, core::Check& that);

struct BakeryOrder {
  int topping = 0;
  Tick waited = 0;  // below 0 while the last customer leaves
  int number = 0;   // how many have stood here before

  bool open() const { return waited >= 0; }
};
DW_FIELDS(BakeryOrder, topping, waited, number)
void check(const BakeryOrder& order, core::Check& that);

struct BakeryRushPlay {
  std::array<BakeryKitchen, 2> kitchens{};
  std::array<BakeryOrder, bakery_customers> orders{};
};
DW_FIELDS(BakeryRushPlay, kitchens, orders)

// In metres and seconds.
struct BakeryRush {
  using Play = BakeryRushPlay;
  using Beat = BakeryRushBeat;
  static constexpr Group group = Group::two_against_two;

  Legs legs;
  float reach = 1.6F;
  float flight = 0.45F;
  float baked = 3;  // each from going into the oven
  float scorching = 6;
  float burnt = 8;
  float turnover = 1;  // between customers
  int price = 3;
  int best_price = 6;
  float tip = 3;        // a customer pays one more for each wait this long
  int wrong_price = 1;  // for a cake that was not ordered
  float rush = 12;      // prices double for the last of the round

  bool rushed(const Round& round) const { return round.length - round.age <= core::to_ticks(rush); }
  int price_of(const BakeryOrder& order, const Round& round) const {
    return std::min(best_price, price + order.waited / core::to_ticks(tip)) * (rushed(round) ? 2 : 1);
  }
};
DW_FIELDS(BakeryRush, legs, reach, flight, baked, scorching, burnt, turnover, price, best_price, tip,
          wrong_price, rush)
void check(const BakeryRush& rules, core::Check& that);

// One cook's view of the bakery.
struct BakeryPost {
  const BakeryRush& rules;
  const BakeryRushPlay& play;
  int side = 0;
  BakeryRole role = BakeryRole::server;

  const BakeryKitchen& kitchen() const { return play.kitchens[side]; }
  const BakeryCook& cook() const { return kitchen().cook(role); }
  // Whether what the cook holds is the partner's to deal with.
  bool should_toss() const {
    return role == BakeryRole::server ? cook().held == Bake::dough : is_cake(cook().held);
  }
  bool can_use(const BakeryStation& station) const;
  // The station that the button would work now, if any.
  const BakeryStation* at_hand() const;
  // Where it is best to go next, if anywhere. The scene points there, and CPUs follow the pointer.
  const BakeryStation* errand() const;
};

BakeryRushPlay begin(const BakeryRush& rules, Round& round);
void step(const BakeryRush& rules, BakeryRushPlay& play, const Frame& frame);

}  // namespace party
