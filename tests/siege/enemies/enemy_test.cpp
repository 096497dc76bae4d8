#include <set>

#include "siege/rules/scene.hpp"

namespace siege {
namespace {

// The hero stands far from the village, and cannot fall.
Scene duel() {
  Scene scene;
  scene.empty_field();
  scene.hero().body.position = {40, 0};
  scene.hero().health = 1e6F;
  return scene;
}

TEST(EnemyKinds, EachAnnouncesItsAttackBeforeItHurts) {
  for (const std::string& kind : shipped().enemy.ids) {
    SCOPED_TRACE(kind);
    Scene scene = duel();
    scene.spawn(kind, {43, 0}).provoked = 3000;
    ASSERT_TRUE(scene.play_until(EventKind::wind_up, 10));
    const Tick announced = scene.state.tick;
    EXPECT_FALSE(scene.state.markers.empty());
    ASSERT_TRUE(scene.play_until(EventKind::wound, 20));
    EXPECT_GE(scene.state.tick - announced, 18);
  }
}

TEST(EnemyKinds, AHusksShieldCoversOnlyItsFront) {
  for (const float side : {-1.0F, 1.0F}) {
    Scene scene = duel();
    scene.spawn("husk", {40 + 6 * side, 0});
    scene.play(30, holding(Button::attack, {side, 0}));
    EXPECT_EQ(scene.first(side > 0 ? EventKind::block : EventKind::hit).subject, scene.enemy().id);
    EXPECT_EQ(scene.seen(side > 0 ? EventKind::hit : EventKind::block), 0);
  }
}

TEST(EnemyKinds, ALungeIsMarkedWhereItWillLand) {
  Scene scene = duel();
  scene.spawn("prowler", {38.6F, 0}).provoked = 600;
  scene.content.enemy.entries[scene.enemy().kind.index].attacks = {named(scene.content.attack, "snap")};
  scene.hero().velocity = {3, 0};
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
  const Vec2 marked = scene.state.markers.at(0).position;
  EXPECT_GT(marked.x, scene.enemy().body.position.x + 1);
  ASSERT_TRUE(scene.play_until(EventKind::attack, 2, moving({1, 0})));
  EXPECT_LT(core::distance(scene.enemy().body.position, marked), 0.2F);
}

TEST(EnemyKinds, ASwordInterruptsAWeakEnemyButNotAHardyOne) {
  for (const float health : {40.0F, 400.0F}) {
    Scene scene("knight");
    scene.empty_field();
    scene.hero().body.position = {40, 0};
    Enemy& enemy = scene.spawn("gnasher", {41.3F, 0});
    enemy.health = enemy.full_health = health;
    scene.play(1, pressing(Button::attack, {1, 0}));
    scene.play(40);
    EXPECT_EQ(scene.seen(EventKind::wound), health > 100 ? 1 : 0);
  }
}

TEST(EnemyKinds, AMenderHealsItsAllies) {
  Scene scene = duel();
  scene.spawn_dummy({0, -30}, 100).health = 10;
  scene.spawn("mender", {2, -30});
  ASSERT_TRUE(scene.play_until(EventKind::enemy_healed, 3));
  EXPECT_GT(scene.enemy().health, 10);
}

TEST(EnemyKinds, EachCanHarmTheVillageAndATuskerHitsTheWallsHardest) {
  std::map<std::string, float> blows;
  for (const std::string& kind : shipped().enemy.ids) {
    Scene scene = duel();
    const bool burrows = scene.content.enemy[scene.spawn(kind, {3, -22}).kind].burrows;
    ASSERT_TRUE(scene.play_until(burrows ? EventKind::folk_hurt : EventKind::wall_hit, 30)) << kind;
    if (!burrows && boss_of(scene.content, scene.state) == nullptr)
      blows[kind] = scene.first(EventKind::wall_hit).amount;
  }
  EXPECT_EQ(std::ranges::max_element(blows, {}, [](const auto& blow) { return blow.second; })->first,
            "tusker");
}

TEST(EnemyPriorities, TheBaseThenTheTownsfolkThenTheHero) {
  Scene scene = duel();
  scene.spawn("gnasher", {33, 0});
  scene.play(2);
  EXPECT_EQ(scene.enemy().goal, Goal::walls);
  scene.hit_walls(1e6F);
  scene.play(2);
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

TEST(Bosses, EachPassesThroughItsPhasesWithAimedAndAreaAttacks) {
  for (const char* boss : {"gloomaw", "hollow_regent", "briarhorn"}) {
    SCOPED_TRACE(boss);
    Scene scene = duel();
    scene.spawn(boss, {44, 0});
    std::set<int> attacks;
    std::set<Shape> shapes;
    for (int blow = 0; blow < 45; ++blow) {
      Turn turn{scene.content, scene.state, scene.events};
      hit_enemy(turn, scene.enemy(), {.damage = scene.enemy().full_health / 50}, {1, 0});
      scene.hero().body.position = scene.enemy().body.position + Vec2{0, 3};
      scene.enemy().provoked = 600;
      ASSERT_TRUE(scene.play_until(EventKind::wind_up, 10));
      scene.state.enemies.resize(1);
      attacks.insert(scene.enemy().attack.index);
      shapes.insert(scene.content.attack[scene.enemy().attack].shape);
    }
    EXPECT_EQ(scene.seen(EventKind::boss_phase), 2);
    EXPECT_GE(attacks.size(), 4U);
    EXPECT_TRUE(shapes.contains(Shape::lane) && shapes.contains(Shape::circle));
  }
}

TEST(Bosses, UsuallyTheFactionsOwnAndNeverTheSameTwiceRunning) {
  Scene scene;
  std::optional<Ref<EnemyKind>> last;
  int own = 0;
  for (int round = 0; round < 60; ++round) {
    while (scene.state.wave != waves_per_round) scene.win_wave();
    const Ref<EnemyKind> boss = scene.state.plan.arrivals.front().kind;
    EXPECT_NE(std::exchange(last, boss), boss);
    own += scene.content.enemy[boss].faction == scene.state.plan.faction ? 1 : 0;
    scene.win_wave();
  }
  EXPECT_GT(own, 36);
  EXPECT_LT(own, 60);
}

TEST(BossLoot, TheHerosOwnRareWeaponComesFirstAndThenTheOthers) {
  for (const std::string& hero_class : shipped().class_.ids) {
    Scene scene(hero_class);
    scene.empty_field();
    scene.hero().body.position = {40, 0};
    for (int boss = 0; boss < 3; ++boss) {
      scene.spawn("gloomaw", {42.5F, 0}).health = 1;
      ASSERT_TRUE(scene.play_until(EventKind::weapon_found, 5, holding(Button::attack, {1, 0})));
    }
    scene.play(60);
    std::set<Style> styles;
    for (const Gear& gear : scene.hero().weapons) {
      if (scene.content.weapon[gear.weapon].rare) styles.insert(scene.content.weapon[gear.weapon].style);
    }
    EXPECT_EQ(styles.size(), 3U);
    EXPECT_EQ(scene.content.weapon[scene.hero().weapons[1].weapon].style,
              scene.content.class_[scene.hero().class_].style);
    EXPECT_EQ(scene.count("blight_heart"), 3);
  }
}

TEST(BossLoot, NothingElseGivesARareMaterial) {
  const Content& content = shipped();
  const auto rare = [&](const Drop& drop) { return content.item[drop.item].rare; };
  for (const EnemyKind& kind : content.enemy)
    EXPECT_EQ(std::ranges::any_of(kind.drops, rare), kind.boss) << kind.name;
  for (const Resource& resource : content.resource) EXPECT_TRUE(std::ranges::none_of(resource.yields, rare));
  EXPECT_FALSE(maker_of(content, named(content.item, "blight_heart")));
}

}  // namespace
}  // namespace siege
