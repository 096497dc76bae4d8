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

TEST(Boost, KnocksRingsOutOfWhatItSmashes) {
  Trial trial;
  trial.start_on({".x.", "...", ".h.", "...", "x.x"});
  trial.run_to(-5);
  boost(trial);
  trial.run_to(18);
  EXPECT_EQ(trial.sides.rings, 2 * trial.content.run.smash_rings);
  EXPECT_GT(trial.sides.rings, 0);
}

// The share of the meter that a swerve earns, so many metres before the first row.
float charge_for_swerving(const std::vector<std::string>& rows, float metres) {
  Trial trial;
  trial.start_on(rows);
  trial.sides.rings = 5;
  trial.run_to(-metres);
  trial.press(Move::left);
  trial.run_to(10);
  return trial.runner().meter;
}

TEST(Boost, OnlyALateAndCleanDodgeIsACloseCallThatChargesIt) {
  const RunRules rules = Trial().content.run;
  EXPECT_FLOAT_EQ(charge_for_swerving({".x."}, 3),
                  core::to_float(rules.close_charge) / core::to_float(rules.boost_rings));
  EXPECT_EQ(charge_for_swerving({".x."}, 8), 0);
  EXPECT_EQ(charge_for_swerving({"..x"}, 3), 0);
  EXPECT_EQ(charge_for_swerving({"xx."}, 3), 0);
}

TEST(Boost, OneBegunInRangeRamsFoesWhoWaitAndFellsNone) {
  for (const bool boosts : {false, true}) {
    Trial trial;
    trial.add_foe(10);
    trial.add_foe(10);
    trial.sides.foes[0].hp = 100;
    trial.sides.foes[1].hp = 1;
    trial.start({.course = {.length = 300, .red_rings = 0}, .finish = Finish::ambush});
    trial.run.itinerary.patterns.clear();
    trial.run.track.things.clear();
    trial.run.track.stretches.clear();
    while (trial.alive() && !is_in_ramming_range(trial.content, trial.sides, trial.run)) trial.step();
    if (boosts) boost(trial);
    while (trial.alive()) trial.step();
    EXPECT_EQ(trial.run.rammed, boosts);
    EXPECT_EQ(trial.sides.foes[0].hp, boosts ? 100 - trial.content.run.ram : 100);
    EXPECT_EQ(trial.sides.foes[1].hp, 1);
  }
}

}  // namespace
}  // namespace dash
