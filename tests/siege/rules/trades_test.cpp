#include <set>

#include "siege/rules/market.hpp"

namespace siege {
namespace {

std::string maker(std::string_view item) {
  return trade_of(recipe(item));
}

std::set<std::string> makers_of_kits(FixtureSort sort) {
  std::set<std::string> makers;
  for (const Ref<Item> kit : kits_of(sort)) makers.insert(maker(shipped().item.id(kit)));
  return makers;
}

// The trades whose goods go into a price.
std::set<std::string> suppliers_of(const Price& price) {
  std::set<std::string> trades;
  for (const Stack& stack : price) {
    if (const auto trade = maker_of(shipped(), stack.item)) trades.insert(shipped().trade.id(*trade));
  }
  return trades;
}

TEST(Trades, SixPeopleEachMakeTheirOwnGoods) {
  using Names = std::set<std::string>;
  Scene scene;
  EXPECT_EQ(std::ranges::count_if(scene.state.village.stations,
                                  [](const Station& station) { return station.keeper.has_value(); }),
            6);
  EXPECT_EQ(maker("plank"), "woodworker");
  EXPECT_EQ(maker("block"), "stonecutter");
  for (const char* bar : {"iron_bar", "gold_bar", "titanium_bar"}) EXPECT_EQ(maker(bar), "blacksmith");
  for (const Potion& potion : shipped().potion) EXPECT_EQ(maker(shipped().item.id(potion.item)), "alchemist");
  EXPECT_EQ(makers_of_kits(FixtureSort::furniture), (Names{"woodworker", "stonecutter"}));
  for (const FixtureSort sort : {FixtureSort::turret, FixtureSort::trap, FixtureSort::explosive}) {
    EXPECT_EQ(makers_of_kits(sort), Names{"trapsetter"});
  }
  EXPECT_EQ(services_for(Work::craft_weapon), services_for(Work::craft_weapon, "weapons_maker"));
  for (const Ref<Service> walls : services_for(Work::upgrade_walls)) {
    EXPECT_EQ(trade_of(walls), shipped().service[walls].tier->index == 1 ? "stonecutter" : "blacksmith");
  }
}

TEST(Trades, EveryServiceCostsCoinsAndMaterials) {
  Scene scene = market();
  for (Station& station : scene.state.village.stations) station.keeper->happiness = 1;
  piece_in(scene, Slot::hand).condition = 0.99F;
  for (const Ref<Service> service : scene.content.service.refs()) {
    const Price price = offer_of(scene.content, scene.state, 0, service).price;
    EXPECT_GT(coins_in(price), 0) << scene.content.service.id(service);
    EXPECT_GT(materials_in(price), 0) << scene.content.service.id(service);
  }
}

TEST(Trades, ServeOnlyAHeroWhoIsThere) {
  Scene scene = market();
  EXPECT_EQ(station_in_reach(scene.content, scene.state, scene.hero()), nullptr);
  EXPECT_EQ(scene.order(Buy{recipe("plank")}), "refusal.not_at_station");
  EXPECT_EQ(scene.buy(recipe("plank")), "");
  EXPECT_EQ(station_in_reach(scene.content, scene.state, scene.hero()), &scene.station("woodworker"));
}

// What an offer's `before` and `after` speak of, read from the state.
std::optional<float> measured(Scene& scene, const Offer& offer) {
  const Service& service = scene.content.service[offer.service];
  const Gear* piece = scene.hero().piece(offer.piece);
  switch (offer.measure) {
    case Measure::owned: return count_of(scene.hero(), service.makes->item);
    case Measure::wall_health: return scene.state.village.health;
    case Measure::wall_toughness: return 100 * wall_toughness(scene.content, scene.state.village.braces);
    case Measure::damage:
      if (!takes_a_piece(service.work)) return std::nullopt;
      return figures_of(scene.content, scene.hero(), *piece).damage_per_second;
    case Measure::durability: return service.work == Work::repair ? 100 * piece->condition : 100;
    default: return std::nullopt;
  }
}

TEST(Trades, EveryOfferChargesAndDeliversWhatItShows) {
  Scene start = market();
  start.hit_walls(start.state.village.health * 0.8F);
  for (Gear& piece : start.hero().gear) piece.condition = 0.5F;
  for (const Ref<Trade> trade : shipped().trade.refs()) {
    start.hero().body.position = station_front(start.content.trade[trade]);
    int bought = 0;
    for (const Offer& offer : offers_at(start.content, start.state, 0, trade)) {
      if (offer.refusal) continue;
      SCOPED_TRACE(start.content.service.id(offer.service));
      Scene scene = start;
      ASSERT_EQ(scene.buy(offer.service, offer.piece), "");
      for (const Stack& due : offer.price) {
        EXPECT_EQ(count_of(scene.hero(), due.item), count_of(start.hero(), due.item) - due.count);
      }
      const auto promised = core::to_float(offer.after);
      EXPECT_NEAR(measured(scene, offer).value_or(promised), promised, 0.51F);
      ++bought;
    }
    EXPECT_GE(bought, 5) << start.content.trade.id(trade);
  }
}

std::set<Ref<Item>> what_the_world_gives() {
  std::set<Ref<Item>> items{shipped().heroes.coin};
  const Scene scene;
  for (const Node& node : scene.state.world.nodes) {
    for (const Drop& drop : shipped().resource[node.kind].yields) {
      // Finding a ready-made thing by luck is no way to make it.
      if (!recipe_for(shipped(), drop.item)) items.insert(drop.item);
    }
  }
  for (const EnemyKind& kind : shipped().enemy) {
    for (const Drop& drop : kind.drops) {
      if (kind.boss && shipped().item[drop.item].rare) items.insert(drop.item);
    }
  }
  return items;
}

// Starts among novices with raw materials alone, and works each keeper up to master.
TEST(SupplyChain, EverythingCanBeMadeFromWhatTheWorldGives) {
  Scene scene;
  scene.empty_field();
  scene.hero().items.clear();
  scene.content.gear.bag_size = 10'000;
  for (const Ref<Item> item : what_the_world_gives()) give(scene.hero(), {item, 10'000'000});
  for (int pass = 0; pass < 60; ++pass) {
    for (const Ref<Service> service : services_for(Work::make)) {
      const Ref<Item> item = scene.content.service[service].makes->item;
      const bool only_for_practice = design_of(scene.content, item).has_value();
      for (int batch = only_for_practice ? 1 : 20; batch > 0; --batch) scene.buy(service);
    }
    for (const Ref<Service> service : services_for(Work::craft_weapon)) scene.buy(service);
  }
  for (const Ref<Item> item : scene.content.item.refs()) {
    EXPECT_GT(count_of(scene.hero(), item), 0) << scene.content.item.id(item);
  }
  for (const Station& station : scene.state.village.stations) {
    EXPECT_FALSE(mastery_of(scene.content, station).next) << scene.content.trade.id(station.trade);
  }
}

TEST(SupplyChain, WeaponsAndDefencesTakeTheGoodsOfThreeOtherTrades) {
  for (const char* trade : {"weapons_maker", "trapsetter"}) {
    std::set<std::string> suppliers;
    for (const Service& service : shipped().service) {
      if (shipped().trade.id(service.trade) == trade) suppliers.merge(suppliers_of(service.cost));
    }
    for (const char* supplier : {"woodworker", "stonecutter", "blacksmith"}) {
      EXPECT_TRUE(suppliers.contains(supplier)) << trade << " needs nothing from the " << supplier;
    }
  }
}

TEST(SupplyChain, ARefusalSaysWhatIsMissingAndWhoMakesIt) {
  int asked = 0;
  for (const Ref<Service> service : services_for(Work::make, "trapsetter")) {
    Scene scene = market();
    for (const Stack& due : scene.price(service)) {
      const std::optional<Ref<Trade>> trade = maker_of(scene.content, due.item);
      if (!trade) continue;
      Hero& hero = scene.hero();
      give(hero, {due.item, due.count - 1 - count_of(hero, due.item)});
      const core::Refusal why = Siege::refusal(scene.content, scene.state, 0, Buy{service}).value();
      EXPECT_EQ(why.amount, 1);
      EXPECT_EQ(why.subject, scene.content.item[due.item].name);
      EXPECT_EQ(why.source, scene.content.trade[*trade].name);
      give(hero, {due.item, 1});
      ++asked;
    }
  }
  EXPECT_GE(asked, 10);
}

TEST(SupplyChain, TheStrongestPotionsUpgradesAndTrapsNeedBossMaterials) {
  const auto any_needs_rare = [](const std::vector<Ref<Service>>& services) {
    return std::ranges::any_of(services,
                               [](Ref<Service> one) { return needs_rare(shipped().service[one].cost); });
  };
  EXPECT_TRUE(any_needs_rare(services_for(Work::make, "alchemist")));
  EXPECT_TRUE(any_needs_rare(services_for(Work::upgrade)));
  EXPECT_TRUE(std::ranges::any_of(shipped().trap, [](const TrapKind& trap) {
    return needs_rare(trap.cost) ||
           needs_rare(shipped().service[recipe_for(shipped(), trap.kit).value()].cost);
  }));
}

TEST(RisingPrices, CoinsAndMaterialsRiseWithTheRound) {
  Scene early;
  Scene late = early;
  late.state.round = 30;
  int dearer_materials = 0;
  for (const Ref<Service> service : services_for(Work::make)) {
    EXPECT_GT(coins_in(late.price(service)), coins_in(early.price(service)));
    EXPECT_GE(materials_in(late.price(service)), materials_in(early.price(service)));
    dearer_materials += materials_in(late.price(service)) > materials_in(early.price(service)) ? 1 : 0;
  }
  EXPECT_GT(2 * dearer_materials, std::ssize(services_for(Work::make)));

  for (Scene* scene : {&early, &late}) {
    scene->make_rich();
    scene->buy(recipe("plank"));
  }
  EXPECT_LT(late.count("coin"), early.count("coin"));
  EXPECT_LT(late.count("wood"), early.count("wood"));
}

TEST(RisingPrices, SoDoRewards) {
  const auto bounty = [](int round) {
    Arena arena(Family::sword);
    arena.state.round = round;
    for (int kill = 0; kill < 5; ++kill) {
      arena.dummy({1.5F, 0}, 1);
      arena.attack();
    }
    return std::pair{arena.count("coin"), std::pair{arena.hero().level, arena.hero().xp}};
  };
  EXPECT_GT(bounty(30).first, bounty(1).first);
  EXPECT_GT(bounty(30).second, bounty(1).second);
}

}  // namespace
}  // namespace siege
