#include "siege/rules/market.hpp"

namespace siege {
namespace {

TEST(BaseBars, EachUpgradeAddsABarInOrderAndChangesTheLook) {
  Scene scene = market();
  for (const Ref<Service> walls : services_for(Work::upgrade_walls)) {
    if (walls == next_walls(scene)) continue;
    EXPECT_EQ(scene.buy(walls), "refusal.wrong_tier");
  }
  std::size_t bars = 1;
  for (const std::string tier : {"stone", "iron", "gold", "titanium"}) {
    EXPECT_EQ(scene.buy(next_walls(scene)), "");
    EXPECT_EQ(scene.content.wall_tier[scene.state.village.tier].wall.id, "wall_" + tier);
    EXPECT_EQ(base_bars(scene.content, scene.state.village).size(), ++bars);
  }
  for (const Bar& bar : base_bars(scene.content, scene.state.village)) EXPECT_EQ(bar.health, bar.full);
}

TEST(BaseBars, TheNewestBarGoesFirst) {
  Scene scene = market();
  scene.buy(next_walls(scene));
  scene.hit_walls(scene.content.wall_tier.entries[1].health + 10);
  const std::vector<Bar> bars = base_bars(scene.content, scene.state.village);
  EXPECT_EQ(bars[1].health, 0);
  EXPECT_EQ(bars[0].health, bars[0].full - 10);
  EXPECT_EQ(scene.seen(EventKind::bar_lost), 1);
}

TEST(BaseBars, RepairsCostMaterialsAndNeverOverfill) {
  for (const Ref<Service> repair : services_for(Work::repair_walls)) {
    Scene scene = market();
    const float full = scene.state.village.health;
    EXPECT_EQ(scene.buy(repair), "refusal.undamaged");
    scene.hit_walls(full - 1);
    const Hero before = scene.hero();
    const Price price = scene.price(repair);
    EXPECT_EQ(scene.buy(repair), "");
    EXPECT_GT(materials_in(price), 0);
    EXPECT_EQ(gains(before, scene.hero()), listed(price, -1));
    EXPECT_GT(scene.state.village.health, 1);
    scene.state.village.health = full - 1;
    EXPECT_EQ(scene.buy(repair), "");
    EXPECT_EQ(scene.state.village.health, full);
  }
}

TEST(BaseBars, BracedWallsTakeLessDamage) {
  Scene scene = market();
  const float full = scene.state.village.health;
  ASSERT_EQ(scene.buy(service_for(Work::brace_walls)), "");
  scene.hit_walls(100);
  EXPECT_GT(scene.state.village.health, full - 100);
  EXPECT_LT(scene.state.village.health, full);
}

TEST(BaseBars, HeroesPassOnlyAtTheGatesAndANearMissSlidesIn) {
  for (const Side side : core::enum_values<Side>) {
    const Vec2 along = core::perpendicular(outward(side));
    for (const float aside : {0.0F, 2.2F, -2.2F, 3.2F}) {
      Scene scene;
      scene.empty_field();
      const Vec2& position = scene.hero().body.position;
      scene.hero().body.position = gate_position(side) + outward(side) * 2.0F + along * aside;
      Input input = moving(-outward(side));
      input.press(Button::dodge);
      for (int tick = 0; tick < 40 && !in_yard(position); ++tick) scene.play(1, input);
      EXPECT_EQ(in_yard(position), aside < 3);
      EXPECT_EQ(core::distance(position, gate_position(side)) < gate_width / 2, aside < 3);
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
  Scene scene = market();
  scene.buy(next_walls(scene));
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
  scene.play(1);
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

TEST(BaseDestroyed, StationsStillServeAndNobodyCheersUp) {
  Scene scene = market();
  scene.hit_walls(1e6F);
  scene.play(600);
  EXPECT_EQ(scene.buy(recipe("plank")), "");
  EXPECT_EQ(scene.station("woodworker").keeper->happiness, 0);
}

TEST(Rebuilding, TakesBothStationsInEitherOrderAndWaitsForTheWaveToEnd) {
  std::array steps{service_for(Work::rebuild, "woodworker"), service_for(Work::rebuild, "stonecutter")};
  Scene scene = market();
  for (int ruin = 0; ruin < 2; ++ruin) {
    EXPECT_EQ(scene.buy(steps[0]), "refusal.walls_stand");
    scene.empty_field();
    scene.hit_walls(1e6F);
    EXPECT_EQ(scene.buy(service_for(Work::repair_walls)), "refusal.walls_down");
    EXPECT_EQ(scene.buy(next_walls(scene)), "refusal.walls_down");
    for (const Ref<Service> step : steps) EXPECT_EQ(scene.buy(step), "refusal.during_wave");
    scene.win_wave();
    EXPECT_EQ(scene.buy(steps[0]), "");
    EXPECT_EQ(scene.buy(steps[0]), "refusal.already_done");
    EXPECT_FALSE(scene.state.village.walls_stand());
    EXPECT_EQ(scene.buy(steps[1]), "");
    EXPECT_TRUE(scene.state.village.walls_stand());
    std::ranges::reverse(steps);
  }
}

TEST(Rebuilding, KeepsTheTierAndEndsThePanic) {
  Scene scene = market();
  scene.buy(next_walls(scene));
  scene.hit_walls(1e6F);
  scene.play(2);
  for (const Ref<Service> step : services_for(Work::rebuild)) ASSERT_EQ(scene.buy(step), "");
  scene.play(120);
  EXPECT_EQ(base_bars(scene.content, scene.state.village).size(), 2U);
  EXPECT_NE(scene.station("alchemist").keeper->body.doing, Doing::panic);
  EXPECT_GT(scene.station("alchemist").keeper->happiness, 0);
}

}  // namespace
}  // namespace siege
