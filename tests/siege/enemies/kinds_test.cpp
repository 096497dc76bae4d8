#include <fmt/format.h>

#include <set>

#include "siege/enemies/duel.hpp"

namespace siege {
namespace {

// A turret that does no harm.
void post_turret(Scene& scene, Vec2 position) {
  scene.content.turret.entries[0].strike.reach = 0;
  scene.state.village.turrets.push_back({++scene.state.last_id, {}, {position}});
}

// What it does, with none of its numbers.
std::string habits_of(const Content& content, const EnemyKind& kind) {
  std::string habits =
      fmt::format("{} {} {} {} {} {} {}", static_cast<int>(kind.gait), kind.shield > 0, kind.keeps_away > 0,
                  kind.hunts_turrets > 0, kind.splits_into.has_value(), kind.phases.size(), kind.pack > 4);
  for (const Ref<Attack> ref : kind.attacks) {
    const Attack& attack = content.attack[ref];
    habits += fmt::format(" {}/{}/{}/{}", static_cast<int>(attack.move), static_cast<int>(attack.shape),
                          static_cast<int>(attack.pattern), covers_an_area(attack));
  }
  return habits;
}

TEST(EnemyKinds, EighteenInThreeFactionsEachHaveTheirOwnModelAndHabits) {
  std::set<std::string> models;
  std::set<std::string> habits;
  std::map<int, int> by_faction;
  for (const EnemyKind& kind : shipped().enemy) {
    if (kind.boss || kind.weight == 0) continue;
    EXPECT_TRUE(models.insert(kind.model.id).second) << kind.name;
    EXPECT_TRUE(habits.insert(habits_of(shipped(), kind)).second) << kind.name;
    ++by_faction[kind.faction.index];
  }
  EXPECT_GE(habits.size(), 18U);
  EXPECT_GE(by_faction.size(), 3U);
  for (const auto& [faction, kinds] : by_faction) EXPECT_GE(kinds, 6);
}

TEST(EnemyKinds, EachOfTheFirstFiveRoundsBringsNewOnesAndWavesSendThemAll) {
  std::map<int, int> news;
  std::set<int> expected;
  for (const Ref<EnemyKind> ref : shipped().enemy.refs()) {
    const EnemyKind& kind = shipped().enemy[ref];
    if (!kind.boss && kind.weight > 0) ++news[(kind.from_wave - 1) / waves_per_round + 1];
    if (kind.weight > 0) expected.insert(ref.index);
  }
  EXPECT_EQ(news.size(), 5U);
  EXPECT_EQ(news.rbegin()->first, 5);

  Scene scene;
  std::set<int> sent;
  for (int wave = 1; wave <= 120; ++wave) {
    for (const Arrivals& arrivals : scene.state.plan.arrivals) {
      EXPECT_LE(scene.content.enemy[arrivals.kind].from_wave, wave);
      sent.insert(arrivals.kind.index);
    }
    scene.win_wave();
  }
  EXPECT_EQ(sent, expected);
}

TEST(EnemyKinds, EachAnnouncesItsAttackBeforeItHurts) {
  for (const std::string& kind : shipped().enemy.ids) {
    SCOPED_TRACE(kind);
    Scene scene = duel();
    set_on_hero(scene, kind, {43, 0});
    ASSERT_TRUE(scene.play_until(EventKind::wind_up, 10));
    const Tick announced = scene.state.tick;
    EXPECT_FALSE(scene.state.markers.empty());
    ASSERT_TRUE(scene.play_until(EventKind::wound, 40));
    EXPECT_GE(scene.state.tick - announced, 18);
  }
}

// By walking alone, from the middle of everything that is marked, and a quarter of a second late.
TEST(EnemyKinds, EveryAttackLeavesGroundThatTheSlowestHeroCanReach) {
  for (const std::string& id : shipped().attack.ids) {
    const Attack& attack = shipped().attack[named(shipped().attack, id)];
    if (!is_harmful(attack.move)) continue;
    Scene scene = duel({.class_ = named(shipped().class_, "knight")});
    allow_only(scene, "gloomaw", id);
    EnemyKind& attacker = scene.content.enemy.entries[named(scene.content.enemy, "gloomaw").index];
    attacker.radius = attack.size > 3 ? 1.6F : 0.45F;
    set_on_hero(scene, "gloomaw", {40 + attacker.radius + attack.range, 0});
    ASSERT_TRUE(scene.play_until(EventKind::wind_up, 5)) << id;
    const auto escapes = [&](int heading) {
      const Vec2 run = core::direction(core::tau * core::to_float(heading) / 32) * scene.stats().speed;
      return std::ranges::none_of(scene.state.markers, [&](const Marker& marker) {
        const Vec2 place = scene.hero().body.position + run * (core::to_seconds(marker.total) - 0.25F);
        return covers(marker, {place, hero_hurt_radius});
      });
    };
    EXPECT_TRUE(std::ranges::any_of(std::views::iota(0, 32), escapes)) << id;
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
  allow_only(scene, "prowler", "snap");
  while (scene.state.markers.empty() && scene.state.tick < 60) {
    scene.hero().body.position = {40, 0};
    scene.hero().velocity = {3, 0};
    scene.play(1);
  }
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

TEST(EnemyKinds, InfiltratorsReachTheTownsfolkAndAllOthersStrikeTheWalls) {
  const std::set<std::string> infiltrators{"burrower", "raven", "wraith"};
  for (const std::string& kind : shipped().enemy.ids) {
    SCOPED_TRACE(kind);
    Scene scene = duel();
    scene.spawn(kind, {3, -22});
    const bool infiltrates = infiltrators.contains(kind);
    ASSERT_TRUE(scene.play_until(infiltrates ? EventKind::folk_hurt : EventKind::wall_hit, 40));
    EXPECT_EQ(scene.seen(EventKind::alarm) > 0, infiltrates);
    EXPECT_EQ(scene.seen(EventKind::wall_hit) > 0, !infiltrates);
  }
}

TEST(EnemyKinds, ABloaterBurstsOnWallsAndAlliesAndLeavesNoReward) {
  Scene scene = duel();
  scene.spawn_dummy({1.5F, -11}, 100);
  scene.spawn("bloater", {0, -12});
  ASSERT_TRUE(scene.play_until(EventKind::wall_hit, 10));
  EXPECT_EQ(alive(scene, "bloater"), 0);
  EXPECT_LT(scene.enemy().health, 100);
  EXPECT_EQ(scene.state.kills, 0);
}

TEST(EnemyKinds, AnOozerSplitsOnceAndTheWaveWaitsForItsHalves) {
  Scene scene = duel();
  scene.state.plan.arrivals.clear();
  wound_enemy(scene, scene.spawn("oozer", {0, -30}), 1e4F);
  scene.play(1);
  EXPECT_EQ(alive(scene, "oozling"), 2);
  EXPECT_EQ(scene.state.phase, Phase::wave);
  for (Enemy& half : scene.state.enemies) wound_enemy(scene, half, 1e4F);
  scene.play(1);
  EXPECT_EQ(scene.state.phase, Phase::break_);
}

TEST(EnemyKinds, ContentWhoseHalvesSplitForEverIsRefused) {
  Content content = shipped();
  const Ref<EnemyKind> half = named(content.enemy, "oozling");
  content.enemy.entries[half.index].splits_into = half;
  core::Check that;
  check(content, that);
  ASSERT_EQ(that.faults().size(), 1U);
  EXPECT_EQ(that.faults()[0].cause, "has one whose halves would split again");
}

TEST(EnemyKinds, ALobberShellsATurretOverTheWallsFromAfar) {
  Scene scene = duel();
  post_turret(scene, {3, -7});
  scene.spawn("lobber", {3, -20});
  ASSERT_TRUE(scene.play_until(EventKind::turret_hit, 10));
  EXPECT_GT(distance_to_walls(scene.enemy().body.position), 10);
}

TEST(EnemyKinds, AnArcherShootsVolleysAndBacksAway) {
  Scene scene = duel();
  set_on_hero(scene, "archer", {42, 0});
  scene.play(3 * 60);
  EXPECT_EQ(scene.seen(EventKind::shot), 3);
  EXPECT_GT(core::distance(scene.enemy().body.position, scene.hero().body.position), 4.5F);
}

TEST(EnemyKinds, ABannermanQuickensAndHardensAlliesForAWhile) {
  Scene scene = duel();
  scene.spawn_dummy({0, -40}, 100);
  scene.spawn("bannerman", {2, -42});
  const float speed = speed_of(scene.content, scene.state, scene.enemy());
  ASSERT_TRUE(scene.play_until(EventKind::empower, 3));
  EXPECT_GT(speed_of(scene.content, scene.state, scene.enemy()), speed * 1.3F);
  wound_enemy(scene, scene.enemy(), 20);
  EXPECT_FLOAT_EQ(scene.enemy().health, 87);
  scene.state.enemies.pop_back();
  scene.play(6 * 60);
  EXPECT_FALSE(is_empowered(scene.enemy()));
}

TEST(EnemyKinds, AWraithAppearsInsideWhereItWasMarked) {
  Scene scene = duel();
  scene.spawn("wraith", {3, -18});
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 5));
  const Vec2 marked = scene.state.markers.at(0).position;
  ASSERT_TRUE(scene.play_until(EventKind::blink, 2));
  EXPECT_TRUE(scene.enemy().inside);
  EXPECT_LT(core::distance(scene.enemy().body.position, marked), 0.1F);
}

TEST(EnemyKinds, ARavenFliesStraightOverWater) {
  Scene scene = duel();
  scene.state.world.water.push_back({{0, -30}, 6});
  scene.state.terrain.reset();
  scene.play(1);
  scene.spawn("raven", {0, -40});
  scene.play(3 * 60);
  EXPECT_TRUE(core::within(scene.enemy().body.position, {0, -30}, 3));
}

TEST(EnemyKinds, AThornbacksQuillsFlyAllRound) {
  Scene scene = duel();
  set_on_hero(scene, "thornback", {43, 0});
  ASSERT_TRUE(scene.play_until(EventKind::shot, 3));
  Vec2 sum{};
  for (const Shot& shot : scene.state.shots) sum += shot.direction;
  EXPECT_EQ(scene.state.shots.size(), 9U);
  EXPECT_LT(core::length(sum), 0.01F);
}

TEST(EnemyKinds, OnlyAMaulerGoesOutOfItsWayForATurret) {
  for (const std::string_view kind : {"mauler", "gnasher"}) {
    Scene scene = duel();
    post_turret(scene, {-16, -12});
    scene.spawn(kind, {5, -16});
    EXPECT_EQ(scene.play_until(EventKind::turret_hit, 15), kind == "mauler");
  }
}

TEST(EnemyKinds, AHurtMaulerGoesBerserk) {
  Scene scene = duel();
  Enemy& mauler = scene.spawn("mauler", {0, -30});
  const float speed = speed_of(scene.content, scene.state, mauler);
  wound_enemy(scene, mauler, mauler.health * 0.6F);
  EXPECT_GT(speed_of(scene.content, scene.state, mauler), speed * 1.5F);
  EXPECT_EQ(scene.seen(EventKind::empower), 1);
  EXPECT_EQ(scene.seen(EventKind::boss_phase), 0);
}

}  // namespace
}  // namespace siege
