#include "siege/enemies/duel.hpp"

namespace siege {
namespace {

Enemy& afflicted(Scene& scene, std::string_view kind, const Ailment& ailment) {
  Turn turn = turn_of(scene);
  Enemy& enemy = scene.spawn(kind, {0, -60});
  afflict(turn, enemy, ailment, 0);
  return enemy;
}

TEST(Ailments, ABurnDoesItsDamageEachSecondAndThenGoesOut) {
  Scene scene = duel();
  const float health = afflicted(scene, "tusker", {.burn = 5, .seconds = 4}).health;
  scene.play(6 * 60);
  EXPECT_FLOAT_EQ(scene.enemy().health, health - 20);
  EXPECT_FALSE(is_burning(scene.enemy()));
}

TEST(Ailments, ADeathByBurningIsAKillLikeAnyOther) {
  Scene scene = duel();
  afflicted(scene, "oozer", {.burn = 100, .seconds = 4});
  ASSERT_TRUE(scene.play_until(EventKind::kill, 2));
  EXPECT_EQ(scene.state.kills, 1);
  EXPECT_EQ(alive(scene, "oozling"), 2);
}

TEST(Ailments, TheSlowedWalkLessFarAndABossShakesOffHalf) {
  const auto walked = [](std::string_view kind, float slow) {
    Scene scene = duel();
    const Vec2 start = afflicted(scene, kind, {.slow = slow, .seconds = 9}).body.position;
    scene.play(4 * 60);
    return core::distance(start, scene.enemy().body.position);
  };
  EXPECT_NEAR(walked("gnasher", 0.5F) / walked("gnasher", 0), 0.5F, 0.05F);
  EXPECT_NEAR(walked("gloomaw", 0.5F) / walked("gloomaw", 0), 0.75F, 0.05F);
}

TEST(Ailments, TheStrongestExposureHolds) {
  Scene scene = duel();
  Enemy& enemy = afflicted(scene, "tusker", {.expose = 0.5F, .seconds = 1});
  Turn turn = turn_of(scene);
  afflict(turn, enemy, {.expose = 0.25F, .seconds = 9}, 0);
  wound_enemy(scene, enemy, 10);
  EXPECT_FLOAT_EQ(enemy.health, enemy.full_health - 15);
}

}  // namespace
}  // namespace siege
