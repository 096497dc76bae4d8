#include <set>

#include "siege/enemies/duel.hpp"

namespace siege {
namespace {

// The attacks that it announces while it is worn down from close by.
std::vector<const Attack*> fight(Scene& scene, std::string_view boss, int attacks) {
  set_on_hero(scene, boss, {44, 0});
  std::vector<const Attack*> used;
  for (int count = 0; count < attacks; ++count) {
    wound_enemy(scene, scene.enemy(), scene.enemy().full_health * 0.95F / core::to_float(attacks));
    scene.enemy().body.position = {44, 0};
    for (Hero& hero : scene.state.heroes) hero.body.position = {44, 3};
    if (!scene.play_until(EventKind::wind_up, 10)) break;
    scene.state.enemies.resize(1);
    used.push_back(&scene.content.attack[scene.enemy().attack]);
  }
  return used;
}

bool is_area(const Attack* attack) {
  return covers_an_area(*attack);
}

TEST(Bosses, SixPassThroughTheirPhasesWithAimedAndAreaAttacksOfTheirOwn) {
  EXPECT_GE(boss_ids().size(), 6U);
  std::map<std::ptrdiff_t, std::string> users;
  for (const std::string& boss : boss_ids()) {
    SCOPED_TRACE(boss);
    Scene scene = duel();
    const std::vector<const Attack*> used = fight(scene, boss, 45);
    EXPECT_EQ(scene.seen(EventKind::boss_phase), 2);
    EXPECT_GE(std::set(used.begin(), used.end()).size(), 5U);
    EXPECT_TRUE(std::ranges::any_of(used, is_area));
    EXPECT_TRUE(std::ranges::any_of(
        used, [](const Attack* attack) { return is_harmful(attack->move) && !is_area(attack); }));
    for (const Attack* attack : used) {
      EXPECT_EQ(users.emplace(attack - scene.content.attack.entries.data(), boss).first->second, boss);
    }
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

TEST(Bosses, TheBellsRingsSpareTheirGapsAndTheirMiddles) {
  Scene scene = duel();
  allow_only(scene, "bell_warden", "bell_toll");
  set_on_hero(scene, "bell_warden", {46, 0});
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
  const Marker ring = scene.state.markers.at(2);
  const auto covered = [&](float along) {
    return covers(ring, {ring.position + ring.direction * along, hero_hurt_radius});
  };
  EXPECT_TRUE(covered(ring.size - 1));
  EXPECT_FALSE(covered(1 - ring.size));
  EXPECT_FALSE(covered(ring.inner - 1));
  EXPECT_GT(ring.total, scene.state.markers.at(1).total);
}

TEST(Bosses, TheBroodmothersVenomStaysWhereItFell) {
  Scene scene = duel();
  allow_only(scene, "broodmother", "brood_venom");
  set_on_hero(scene, "broodmother", {46, 0});
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
  scene.enemy().cooldown = 10'000;
  scene.play(8 * 60);
  EXPECT_EQ(scene.seen(EventKind::attack), 3 * 5);
  EXPECT_TRUE(scene.state.markers.empty());
}

TEST(Bosses, FrostfangFollowsOneBiteWithAnother) {
  Scene scene = duel();
  allow_only(scene, "frostfang", "wolf_snap");
  set_on_hero(scene, "frostfang", {43, 0});
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 2));
  ASSERT_TRUE(scene.play_until(EventKind::wind_up, 1));
  EXPECT_EQ(scene.enemy().attack, named(scene.content.attack, "wolf_rend"));
}

TEST(BossLoot, EachDropsItsFactionsRareMaterialAndNoOtherEnemyDoes) {
  const Content& content = shipped();
  const std::array materials{"blight_heart", "regent_crown", "briar_antler"};
  for (const std::string& boss : boss_ids()) {
    Scene scene = duel();
    Enemy& enemy = scene.spawn(boss, {40.5F, 0});
    const int faction = content.enemy[enemy.kind].faction.index;
    // The extra one that any boss may leave is then all but sure to be of another sort.
    scene.grant(materials[faction], 10'000);
    wound_enemy(scene, enemy, 1e6F);
    scene.play(3 * 60);
    EXPECT_EQ(scene.count(materials[faction]), 10'001) << boss;
  }
  const auto rare = [&](const Drop& drop) { return content.item[drop.item].rare; };
  for (const EnemyKind& kind : content.enemy)
    EXPECT_EQ(std::ranges::any_of(kind.drops, rare), kind.boss) << kind.name;
  for (const Resource& resource : content.resource) EXPECT_TRUE(std::ranges::none_of(resource.yields, rare));
}

TEST(MorePlayers, BossesHaveMoreHealthAndMakeMoreAreaAttacks) {
  std::array<float, 2> health{};
  std::array<std::ptrdiff_t, 2> areas{};
  for (const int party : {0, 1}) {
    for (const std::string& boss : boss_ids()) {
      Scene scene = duel({.players = 1 + 2 * party});
      areas[party] += std::ranges::count_if(fight(scene, boss, 40), is_area);
      health[party] += scene.enemy().full_health;
    }
  }
  EXPECT_FLOAT_EQ(health[1], health[0] * 2.2F);
  EXPECT_GT(areas[1], areas[0] + 25);
}

}  // namespace
}  // namespace siege
