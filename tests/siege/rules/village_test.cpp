#include "siege/rules/scene.hpp"

namespace siege {
namespace {

TEST(BaseBars, EachUpgradeAddsABarInOrder) {
  Scene scene;
  scene.make_rich();
  EXPECT_EQ(scene.buy("iron_walls"), "refusal.wrong_tier");
  std::size_t bars = 1;
  for (const std::string tier : {"stone", "iron", "gold", "titanium"}) {
    EXPECT_EQ(scene.buy(tier + "_walls"), "");
    EXPECT_EQ(scene.content.wall_tier[scene.state.village.tier].wall.id, "wall_" + tier);
    EXPECT_EQ(base_bars(scene.content, scene.state.village).size(), ++bars);
  }
  for (const Bar& bar : base_bars(scene.content, scene.state.village)) EXPECT_EQ(bar.health, bar.full);
}

TEST(BaseBars, TheNewestBarGoesFirst) {
  Scene scene;
  scene.make_rich();
  scene.buy("stone_walls");
  scene.hit_walls(scene.content.wall_tier.entries[1].health + 10);
  const std::vector<Bar> bars = base_bars(scene.content, scene.state.village);
  EXPECT_EQ(bars[1].health, 0);
  EXPECT_EQ(bars[0].health, bars[0].full - 10);
  EXPECT_EQ(scene.seen(EventKind::bar_lost), 1);
}

TEST(BaseBars, RepairsCostMaterials) {
  Scene scene;
  EXPECT_EQ(scene.buy("patch_walls"), "refusal.undamaged");
  const float full = scene.state.village.health;
  scene.hit_walls(full / 2);
  EXPECT_EQ(scene.buy("patch_walls"), "refusal.needs_more");
  scene.grant("plank", 2);
  EXPECT_EQ(scene.buy("patch_walls"), "");
  EXPECT_EQ(scene.count("plank"), 0);
  EXPECT_FLOAT_EQ(scene.state.village.health, full * 0.75F);
}

TEST(BaseBars, HeroesPassOnlyAtTheGates) {
  for (const Side side : core::enum_values<Side>) {
    for (const float aside : {0.0F, 2.2F}) {
      Scene scene;
      scene.empty_field();
      scene.hero().body.position =
          gate_position(side) + outward(side) * 2.0F + core::perpendicular(outward(side)) * aside;
      Input input = moving(-outward(side));
      input.press(Button::dodge);
      scene.play(40, input);
      EXPECT_EQ(in_yard(scene.hero().body.position), aside == 0);
    }
  }
}

TEST(BaseBars, TheGatesStayShutToAPursuer) {
  Scene scene;
  scene.empty_field();
  scene.hero().body.position = {0, 8};
  scene.spawn("prowler", {0, 12}).provoked = 600;
  for (int tick = 0; tick < 600; ++tick) {
    scene.play(1);
    ASSERT_FALSE(in_yard(scene.enemy().body.position));
  }
  EXPECT_GT(scene.seen(EventKind::wall_hit), 0);
}

TEST(Compromised, OnlyDamageOnTheLastBarCostsHappiness) {
  Scene scene;
  scene.make_rich();
  scene.buy("stone_walls");
  const float& happiness = scene.station("alchemist").keeper->happiness;
  const float before = happiness;
  scene.hit_walls(scene.content.wall_tier.entries[1].health);
  EXPECT_FALSE(is_compromised(scene.state.village));
  EXPECT_EQ(happiness, before);
  scene.hit_walls(1);
  EXPECT_TRUE(is_compromised(scene.state.village));
  EXPECT_FLOAT_EQ(happiness, before - scene.content.village.compromise_cost);
}

TEST(Compromised, AnEnemyInsideRaisesTheAlarmAtOnceWhateverTheBarsShow) {
  Scene scene;
  scene.empty_field();
  const float full = scene.state.village.health;
  scene.spawn("burrower", {0, -14});
  ASSERT_TRUE(scene.play_until(EventKind::surface, 10));
  EXPECT_EQ(scene.seen(EventKind::alarm), 1);
  EXPECT_TRUE(is_compromised(scene.state.village));
  EXPECT_EQ(scene.state.village.health, full);
  EXPECT_LT(scene.station("alchemist").keeper->happiness, scene.content.village.first_happiness);
}

TEST(BaseDestroyed, TheStationsStayAndThePeoplePanicOpenToAttack) {
  Scene scene;
  scene.empty_field();
  scene.hero().body.position = {50, 50};
  scene.state.village.health = 1;
  scene.spawn("prowler", {0, -11});
  ASSERT_TRUE(scene.play_until(EventKind::walls_fall, 5));
  scene.play(2);
  EXPECT_EQ(scene.state.village.stations.size(), 6U);
  for (const Station& station : scene.state.village.stations) {
    EXPECT_EQ(station.keeper->happiness, 0);
    EXPECT_EQ(station.keeper->body.doing, Doing::panic);
  }
  EXPECT_TRUE(scene.play_until(EventKind::folk_dies, 90));
}

TEST(Rebuilding, TakesBothStationsAndWaitsForTheWaveToEnd) {
  Scene scene;
  scene.make_rich();
  EXPECT_EQ(scene.buy("rebuild_frame"), "refusal.walls_stand");
  scene.empty_field();
  scene.hit_walls(1e6F);
  EXPECT_EQ(scene.buy("patch_walls"), "refusal.walls_down");
  EXPECT_EQ(scene.buy("rebuild_frame"), "refusal.during_wave");
  scene.win_wave();
  EXPECT_EQ(scene.buy("rebuild_frame"), "");
  EXPECT_EQ(scene.buy("rebuild_frame"), "refusal.already_done");
  EXPECT_FALSE(scene.state.village.walls_stand());
  EXPECT_EQ(scene.buy("rebuild_footings"), "");
  EXPECT_TRUE(scene.state.village.walls_stand());
}

TEST(RespawnDelay, AFirstDeathInRoundOneIsMadeGoodAtTheEndOfRoundTwo) {
  Scene scene;
  const Ref<Folk> first = scene.station("blacksmith").keeper->who;
  scene.kill_keeper("blacksmith");
  scene.win_round();
  for (int wave = 0; wave < 3; ++wave) scene.win_wave();
  EXPECT_FALSE(scene.station("blacksmith").keeper);
  scene.win_wave();
  ASSERT_TRUE(scene.station("blacksmith").keeper);
  EXPECT_NE(scene.station("blacksmith").keeper->who, first);
  EXPECT_EQ(scene.station("blacksmith").keeper->happiness, scene.content.village.first_happiness);
}

TEST(RespawnDelay, SecondDeathWaitsTwoRounds) {
  Scene scene({.round = 3});
  scene.kill_keeper("blacksmith");
  scene.kill_keeper("alchemist");
  scene.win_round();
  scene.win_round();
  EXPECT_FALSE(scene.station("alchemist").keeper);
  scene.win_round();
  ASSERT_TRUE(scene.station("alchemist").keeper);
  EXPECT_NE(scene.station("alchemist").keeper->who, scene.station("blacksmith").keeper->who);
}

TEST(AbandonedStation, CostsMoreAndKeepsOnlyTheBasics) {
  Scene scene;
  scene.make_rich();
  const int coins = scene.price("blocks", "coin");
  const int stone = scene.price("blocks", "stone");
  for (const std::string& trade : scene.content.trade.ids) scene.kill_keeper(trade);
  EXPECT_GE(scene.price("blocks", "coin"), 2 * coins);
  EXPECT_GT(scene.price("blocks", "stone"), stone);
  EXPECT_EQ(scene.buy("stone_walls"), "refusal.no_keeper");
  scene.hit_walls(1e6F);
  for (const char* basic :
       {"planks", "blocks", "iron_bars", "rebuild_frame", "rebuild_footings", "patch_walls"}) {
    EXPECT_EQ(scene.buy(basic), "") << basic;
  }
}

TEST(RisingPrices, CoinsMaterialsAndRewardsAllRiseWithTheRound) {
  Scene early;
  Scene late({.round = 20});
  EXPECT_GT(late.price("planks", "coin"), early.price("planks", "coin"));
  EXPECT_GT(late.price("planks", "wood"), early.price("planks", "wood"));
  const auto bounty = [](Scene& scene) {
    Turn turn{scene.content, scene.state, scene.events};
    reward_kill(turn, scene.spawn("gloomaw", {40, 0}));
    return scene.state.pickups.front().stack.count;
  };
  EXPECT_GT(bounty(late), bounty(early));
}

TEST(Stations, HappyKeepersChargeLessAndQuietDaysCheerThemUp) {
  Scene scene;
  const int before = scene.price("ballista_kit", "coin");
  scene.empty_field();
  scene.play(60 * 60);
  EXPECT_LT(scene.price("ballista_kit", "coin"), before);
}

TEST(Stations, ServeOnlyAHeroWhoIsThere) {
  Scene scene;
  scene.make_rich();
  EXPECT_EQ(station_in_reach(scene.content, scene.state, scene.hero()), nullptr);
  EXPECT_EQ(scene.order(Buy{named(scene.content.service, "planks")}), "refusal.not_at_station");
  EXPECT_EQ(scene.buy("planks"), "");
  EXPECT_EQ(station_in_reach(scene.content, scene.state, scene.hero()), &scene.station("woodworker"));
}

TEST(Stations, EveryOfferChargesAndDeliversWhatItShows) {
  for (const Ref<Trade> trade : shipped().trade.refs()) {
    Scene start;
    start.make_rich();
    start.hit_walls(400);
    const std::vector<Offer> offers = offers_at(start.content, start.state, 0, trade);
    EXPECT_FALSE(offers.empty());
    for (const Offer& offer : offers) {
      Scene scene = start;
      SCOPED_TRACE(scene.content.service.id(offer.service));
      ASSERT_EQ(scene.buy(scene.content.service.id(offer.service)), "");
      for (const Stack& due : offer.price) {
        EXPECT_EQ(count_of(scene.hero(), due.item), count_of(start.hero(), due.item) - due.count);
      }
      if (scene.hero().weapons.size() > 1) scene.order(Equip{1});
      EXPECT_EQ(offer_of(scene.content, scene.state, 0, offer.service).before, offer.after);
    }
  }
}

TEST(Turrets, NeedAKitFreeGroundAndAHeroNearby) {
  Scene scene;
  EXPECT_EQ(scene.order(PlaceTurret{{}, 0, 0}), "refusal.no_room");
  EXPECT_EQ(scene.order(PlaceTurret{{}, 4, 9}), "refusal.no_room");
  EXPECT_EQ(scene.order(PlaceTurret{{}, 60, 0}), "refusal.outside_grounds");
  EXPECT_EQ(scene.order(PlaceTurret{{}, 10, -2}), "refusal.too_far");
  EXPECT_EQ(scene.order(PlaceTurret{{}, 3, 6}), "");
  EXPECT_EQ(scene.order(PlaceTurret{{}, -3, 6}), "refusal.needs_more");
}

TEST(Turrets, FightAloneBreakAndCanBeRepairedAndSold) {
  Scene scene;
  scene.empty_field();
  scene.hero().body.position = {0, 11};
  ASSERT_EQ(scene.order(PlaceTurret{{}, 0, 14}), "");
  const Id turret = scene.state.village.turrets[0].id;
  scene.hero().body.position = {0, -5};
  scene.spawn("gnasher", {0, 24});
  EXPECT_TRUE(scene.play_until(EventKind::kill, 10));
  scene.state.village.turrets[0].condition = 0.01F;
  scene.spawn("husk", {0, 15.5F});
  ASSERT_TRUE(scene.play_until(EventKind::turret_broken, 10));

  scene.state.enemies.clear();
  scene.hero().body.position = {0, 11};
  scene.grant("wood", 10);
  EXPECT_EQ(scene.order(RepairTurret{turret}), "");
  EXPECT_EQ(scene.order(RepairTurret{turret}), "refusal.undamaged");
  EXPECT_EQ(scene.order(SellTurret{turret}), "");
  EXPECT_EQ(scene.count("plank"), 2);
  EXPECT_TRUE(scene.state.village.turrets.empty());
}

}  // namespace
}  // namespace siege
