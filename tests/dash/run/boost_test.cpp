#include "dash/run/trial.hpp"

namespace dash {
namespace {

void boost(Trial& trial) {
  trial.runner().meter = 1;
  trial.press(Move::boost);
}

TEST(Boost, MultipliesVelocityForItsLength) {
  Trial trial;
  trial.stats() = {.velocity = 12, .boost = 200, .length = 2};
  trial.start_on({"..."});
  trial.wait(30);
  EXPECT_FLOAT_EQ(trial.runner().speed, 12);
  boost(trial);
  trial.wait(119);
  EXPECT_FLOAT_EQ(trial.runner().speed, 24);
  trial.wait(12);
  EXPECT_EQ(trial.runner().boosting, 0);
  EXPECT_FLOAT_EQ(trial.runner().speed, 12);
}

TEST(Boost, NeedsAFullMeterWhichRingsChargeExceptDuringOne) {
  Trial trial;
  trial.content.run.boost_rings = 3;
  trial.start_on(std::vector<std::string>(8, ".o."));
  trial.run_to(5);
  trial.press(Move::boost);
  trial.run_to(9);
  EXPECT_EQ(trial.sides.boosts, 0);
  EXPECT_EQ(trial.count(EventKind::boost_ready), 1);
  trial.press(Move::boost);
  trial.run_to(25);
  EXPECT_EQ(trial.sides.boosts, 1);
  EXPECT_EQ(trial.sides.rings, 8);
  EXPECT_EQ(trial.runner().meter, 0);
}

TEST(Boost, SmashesEveryObstacleAndPassesEveryHazard) {
  const Trial shipped;
  for (const Obstacle& obstacle : shipped.content.obstacle) {
    if (obstacle.letter.empty()) continue;
    Trial trial;
    trial.stats() = {.velocity = 30, .boost = 300};
    trial.start_on({"." + obstacle.letter + "."});
    trial.run_to(-30);
    boost(trial);
    trial.run_to(15);
    EXPECT_TRUE(trial.alive()) << obstacle.name;
    EXPECT_EQ(trial.count(EventKind::smashed), obstacle.hole ? 0 : 1) << obstacle.name;
  }
}

TEST(Boost, LastsUntilADeadEndIsPassed) {
  Trial trial;
  trial.stats().length = 0.1F;
  trial.start_on({"w.w", "|.|", "|.|", "w.w", "|.|", "|.|", "w.w", "|.|", "|n|"});
  trial.run_to(-2);
  boost(trial);
  trial.run_to(40);
  EXPECT_TRUE(trial.alive());
  EXPECT_EQ(trial.runner().boosting, 0);
}

TEST(Boost, NeverEndsInAnUnavoidableObstacle) {
  Trial trial({every_type});
  trial.add_foe(10, {"shot_bolt", "shot_wave", "shot_sweep"});
  core::Random random = core::Random::from(3);
  for (int seed = 0; seed < 60; ++seed) {
    const float velocity = random.range(10, 30);
    trial.stats() = {.velocity = velocity, .boost = 200, .length = random.range(3, 6)};
    const Course course{.length = 900, .difficulty = 3 + seed % 3};
    trial.start({trial.content.zone.ref(seed % 7), course, Finish::ambush}, seed);
    boost(trial);
    // Any steering, jumping and sliding, right up to its end.
    Tick ticks = 0;
    for (; trial.runner().boosting > 0; ++ticks)
      trial.step(random.chance(0.1F) ? pressing(static_cast<Move>(random.below(4))) : Moves{});
    ASSERT_TRUE(trial.alive());
    EXPECT_LT(core::to_seconds(ticks), trial.stats().length + 10);
    EXPECT_TRUE(has_clean_way(trial.content, trial.run, trial.sides, trial.runner().at + 120'000)) << seed;
  }
}

TEST(Boost, IsNoSubstituteForAType) {
  Trial trial;
  trial.start_on({"===", "==="}, Type::power);
  trial.run_to(-10);
  boost(trial);
  trial.run_to(6);
  EXPECT_EQ(trial.run.result, RunResult::lacked_type);
}

}  // namespace
}  // namespace dash
