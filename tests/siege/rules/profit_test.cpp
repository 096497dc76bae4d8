// Buying and selling back never makes money, even at the best prices that a run can see.
#include "siege/rules/market.hpp"

namespace siege {
namespace {

using Raw = std::map<std::string, double>;

// What it takes, of what the world gives, to pay a price.
Raw raw_worth(const Scene& scene, const Price& price) {
  Raw raw;
  for (const Stack& stack : price) {
    const std::optional<Ref<Service>> service = recipe_for(scene.content, stack.item);
    if (!service) {
      raw[scene.content.item.id(stack.item)] += stack.count;
      continue;
    }
    const Offer offer = offer_of(scene.content, scene.state, 0, *service);
    for (const auto& [item, count] : raw_worth(scene, offer.price)) {
      raw[item] += count * stack.count / (offer.after - offer.before);
    }
  }
  return raw;
}

// Round one, among blissful masters, with every bargain that furniture gives.
Scene cheapest_market() {
  Scene scene = market();
  for (const Ref<FurnitureKind> kind : scene.content.furniture.refs()) {
    scene.state.village.furniture.push_back({.id = ++scene.state.last_id, .kind = kind});
  }
  for (Station& station : scene.state.village.stations) station.keeper->happiness = 1;
  return scene;
}

// Masters stretch materials so far that a loop can yield a little ore or wood, but it always costs coins, so
// none can feed itself.
void expect_no_profit(const Scene& scene, const Price& paid, const Price& returned) {
  Raw out = raw_worth(scene, returned);
  EXPECT_LT(out["coin"], raw_worth(scene, paid).at("coin"));
  for (const auto& [item, count] : out)
    EXPECT_FALSE(scene.content.item[named(scene.content.item, item)].rare);
}

TEST(Ledger, BuildingAndSellingAlwaysLosesCoins) {
  Scene scene = cheapest_market();
  for (const Ref<Item> kit : scene.content.item.refs()) {
    Price paid{{kit, 1}};
    for (auto design = design_of(scene.content, kit); design; design = next_tier(scene.content, *design)) {
      SCOPED_TRACE(design->blueprint->name);
      std::ranges::copy(design->blueprint->cost, std::back_inserter(paid));
      expect_no_profit(scene, paid, refund_for({.design = *design}));
    }
  }
}

TEST(Ledger, CraftingAndDismantlingAlwaysLosesCoins) {
  Scene scene = cheapest_market();
  for (const Ref<Service> craft : services_for(Work::craft_weapon)) {
    SCOPED_TRACE(scene.content.service.id(craft));
    const Service& service = scene.content.service[craft];
    Gear piece{.weapon = service.weapon, .tier = *service.weapon_tier};
    Price paid = scene.price(craft);
    expect_no_profit(scene, paid, salvage_of(scene.content, piece));
    for (const Ref<Service> reforge : services_for(Work::reforge)) {
      if (scene.content.service[reforge].weapon_tier->index != piece.tier.index + 1) continue;
      ++piece.tier.index;
      std::ranges::copy(scene.price(reforge), std::back_inserter(paid));
      expect_no_profit(scene, paid, salvage_of(scene.content, piece));
    }
  }
}

}  // namespace
}  // namespace siege
