// What a cook in Bakery Rush can do, and had best do.
#include "games/party/rules/minigames/bakery_rush.hpp"

namespace party {
namespace {

// The best price on offer for a topping, as a wait, leaving out orders that the kitchen has a cake for.
float bakery_demand(const BakeryPost& post, int topping) {
  const BakeryKitchen& kitchen = post.kitchen();
  const Bake cake = bakery_cake(topping);
  auto wanted = -std::ranges::count(kitchen.cake_trays, cake);
  if (kitchen.cook(BakeryRole::server).held == cake) --wanted;
  float longest = 0;
  for (const BakeryOrder& order : post.play.orders) {
    if (!order.open() || order.topping != topping) continue;
    ++wanted;
    longest = std::max(longest, core::to_seconds(order.waited));
  }
  return wanted > 0 ? 2 + longest : 1;
}

// Zero or less if there is no call to go there.
float bakery_urgency(const BakeryPost& post, const BakeryStation& station) {
  constexpr float pressing = 100;
  const BakeryKitchen& kitchen = post.kitchen();
  switch (station.use) {
    case BakeryUse::trough: return std::ranges::count(kitchen.dough_trays, Bake::dough) == 0 ? 1 : 0;
    case BakeryUse::dough_tray: return std::ranges::count(kitchen.ovens, 0) > 0 ? pressing : 1;
    case BakeryUse::oven: {
      const Tick baking = kitchen.ovens[station.index];
      const bool in_danger = baking >= core::to_ticks(post.rules.scorching);
      return baking == 0 ? 2 * pressing : (in_danger ? 2 * pressing : 2) + core::to_seconds(baking);
    }
    case BakeryUse::topping: return bakery_demand(post, station.index);
    case BakeryUse::cake_tray: return 2;
    case BakeryUse::customer: {
      const BakeryOrder& order = post.play.orders[station.index];
      const bool ordered = bakery_cake(order.topping) == post.cook().held;
      // The next customer may want this cake.
      if (!ordered && !std::ranges::all_of(post.play.orders, &BakeryOrder::open)) return 0;
      return (ordered ? pressing : 1) + core::to_seconds(order.waited);
    }
  }
  return 0;
}

}  // namespace

bool BakeryPost::can_use(const BakeryStation& station) const {
  if (station.role != role) return false;
  const Bake held = cook().held;
  switch (station.use) {
    case BakeryUse::trough: return held == Bake::nothing;
    case BakeryUse::dough_tray: return held == Bake::nothing && kitchen().dough_trays[station.index] != held;
    case BakeryUse::cake_tray: return held == Bake::nothing && kitchen().cake_trays[station.index] != held;
    case BakeryUse::oven: {
      const Tick baking = kitchen().ovens[station.index];
      if (baking == 0) return held == Bake::dough;
      return baking >= core::to_ticks(rules.baked) && held <= Bake::dough;
    }
    case BakeryUse::topping: return held == Bake::loaf;
    case BakeryUse::customer: return is_cake(held) && play.orders[station.index].open();
  }
  return false;
}

const BakeryStation* BakeryPost::at_hand() const {
  const BakeryStation* nearest = nullptr;
  float least = rules.reach;
  for (const BakeryStation& station : bakery_stations) {
    if (!can_use(station)) continue;
    const float distance = core::distance(station.at(side), cook().runner.at);
    if (distance > least) continue;
    least = distance;
    nearest = &station;
  }
  return nearest;
}

const BakeryStation* BakeryPost::errand() const {
  const BakeryStation* best = nullptr;
  float most = 0;
  for (const BakeryStation& station : bakery_stations) {
    const float urgency = can_use(station) ? bakery_urgency(*this, station) : 0;
    if (urgency <= most) continue;
    most = urgency;
    best = &station;
  }
  return best;
}

}  // namespace party
