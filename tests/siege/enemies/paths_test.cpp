#include "core/pack.hpp"
#include "siege/enemies/duel.hpp"

namespace siege {
namespace {

TEST(EnemyPriorities, TheBaseThenTheTownsfolkThenTheHero) {
  Scene scene = duel();
  scene.spawn("gnasher", {33, 0});
  scene.play(4);
  EXPECT_EQ(scene.enemy().goal, Goal::walls);
  scene.hit_walls(1e6F);
  scene.play(4);
  EXPECT_EQ(scene.enemy().goal, Goal::folk);
  for (const std::string& trade : scene.content.trade.ids) scene.kill_keeper(trade);
  EXPECT_TRUE(scene.play_until(EventKind::wound, 10));
}

TEST(EnemyPriorities, AHeroInTheWayIsFought) {
  Scene scene = duel();
  scene.hero().body.position = {0, -13};
  scene.spawn("gnasher", {0, -17});
  EXPECT_TRUE(scene.play_until(EventKind::wound, 5));
  EXPECT_EQ(scene.seen(EventKind::wall_hit), 0);
}

TEST(EnemyPriorities, AProvokedEnemyTurnsOnTheHeroAndThenGoesBack) {
  Scene scene = duel();
  scene.spawn("tusker", {34, 0});
  ASSERT_TRUE(scene.play_until(EventKind::hit, 2, holding(Button::attack, {-1, 0})));
  scene.hero().body.position = {65, 0};
  scene.play(20);
  EXPECT_EQ(scene.enemy().goal, Goal::hero);
  EXPECT_TRUE(scene.play_until(EventKind::wall_hit, 30));
}

TEST(NoStuckWaves, FromAnywhereAnEnemyReachesTheWalls) {
  Scene scene({}, 4);
  scene.order(Ready{});
  scene.state.plan.wait = 1e6F;
  core::Random random = core::Random::from(1);
  for (int index = 0; index < 60; ++index) scene.spawn("gnasher", random.heading() * 68.0F);
  scene.content.wall_tier.entries[0].health = scene.state.village.health = 1e6F;
  scene.play(45 * 60);
  ASSERT_EQ(scene.state.enemies.size(), 60U);
  for (const Enemy& enemy : scene.state.enemies) EXPECT_LT(distance_to_walls(enemy.body.position), 4);
}

TEST(NoStuckWaves, ACrowdSpreadsAlongTheWallsWithoutStacking) {
  Scene scene = duel();
  scene.state.village.health = 1e6F;
  for (int index = 0; index < 200; ++index) scene.spawn("gnasher", {0, -25});
  scene.play(20 * 60);
  float closest = 1e9F;
  for (const Enemy& one : scene.state.enemies) {
    for (const Enemy& other : scene.state.enemies) {
      if (one.id < other.id)
        closest = std::min(closest, core::distance(one.body.position, other.body.position));
    }
  }
  EXPECT_GT(closest, 0.6F);
}

// Whether it gets at the hero on foot. Only a wide one may walk into something on the way.
bool walks_to_hero(Scene& scene, std::string_view kind, Vec2 from, Vec2 hero) {
  scene.hero().body.position = hero;
  const bool wide = circle_of(scene.content, set_on_hero(scene, kind, from)).radius > 0.5F;
  while (scene.seen(EventKind::wound) == 0) {
    scene.play(1);
    if ((scene.enemy().stuck > 0 && !wide) || scene.state.tick > 30 * 60) return false;
  }
  return scene.seen(EventKind::surface) == 0;
}

TEST(NoStuckWaves, AChaserWalksRoundEveryStation) {
  for (const Trade& trade : shipped().trade) {
    for (const std::string_view kind : {"gnasher", "mauler"}) {
      Scene scene = duel();
      for (const std::string& each : scene.content.trade.ids) scene.kill_keeper(each);
      scene.hit_walls(1e6F);
      const Vec2 middle = station_box(trade).centre;
      EXPECT_TRUE(walks_to_hero(scene, kind, middle - Vec2{0, 3}, middle + Vec2{0, 1.7F}))
          << kind << trade.name;
    }
  }
}

TEST(NoStuckWaves, AChaserWalksRoundTheWholeVillage) {
  Scene scene = duel();
  EXPECT_TRUE(walks_to_hero(scene, "gnasher", {0, -11}, {0, 11}));
}

TEST(NoStuckWaves, AChaserWalksOutOfABay) {
  Scene scene = duel();
  for (int index = -4; index <= 4; ++index) {
    scene.state.world.water.push_back({Vec2{30, 0} + core::direction(core::to_float(index) / 2) * 5.0F, 2});
  }
  scene.state.terrain.reset();
  scene.play(1);
  EXPECT_TRUE(walks_to_hero(scene, "gnasher", {30, 0}, {40, 0}));
}

TEST(NoStuckWaves, RememberedWaysChangeNothing) {
  Scene scene({}, 3);
  scene.order(Ready{});
  scene.hero().body.position = {0, 12};
  scene.hero().immune = count_limit;
  for (int index = 0; index < 12; ++index)
    set_on_hero(scene, "gnasher", {core::to_float(3 * index - 18), -14});
  State forgetful = scene.state;
  const Input input = moving({1, 0.3F});
  core::Events<Event> unseen;
  for (int tick = 0; tick < 300; ++tick) {
    scene.play(1, input);
    *forgetful.crowd = {};
    Siege::step(scene.content, forgetful, {&input, 1}, unseen);
  }
  EXPECT_EQ(core::hash_of(forgetful), core::hash_of(scene.state));
}

TEST(NoStuckWaves, OneFencedInByTreesBreaksOut) {
  Scene scene = duel();
  for (int index = 0; index < 14; ++index) {
    const Vec2 place = Vec2{0, -30} + core::direction(core::tau * core::to_float(index) / 14) * 2.0F;
    scene.state.world.nodes.push_back({named(scene.content.resource, "oak"), 4, place});
  }
  scene.play(1);
  scene.spawn("gnasher", {0, -30});
  EXPECT_TRUE(scene.play_until(EventKind::wall_hit, 40));
  EXPECT_GT(scene.seen(EventKind::deplete), 0);
}

TEST(NoStuckWaves, OneOnAnIslandIsMovedAndNeverDeleted) {
  Scene scene = duel();
  for (int index = 0; index < 12; ++index) {
    scene.state.world.water.push_back(
        {Vec2{0, -35} + core::direction(core::tau * core::to_float(index) / 12) * 5.0F, 2.5F});
  }
  scene.state.terrain.reset();
  scene.play(1);
  const Id castaway = scene.spawn("gnasher", {0, -35}).id;
  ASSERT_TRUE(scene.play_until(EventKind::wall_hit, 40));
  EXPECT_EQ(scene.first(EventKind::wall_hit).subject, castaway);
  EXPECT_GT(scene.seen(EventKind::surface), 0);
}

}  // namespace
}  // namespace siege
