#include "core/audit.hpp"
#include "dash/run/trial.hpp"

namespace dash {
namespace {

Tick ticks_in_the_air(Trial& trial) {
  Tick ticks = 0;
  for (; trial.runner().gait == Gait::jumping; ++ticks) trial.step();
  return ticks;
}

TEST(Running, OpensWithACountAndClearRoad) {
  Trial trial;
  trial.start({.course = {.difficulty = hardest_difficulty}});
  EXPECT_EQ(trial.count(EventKind::counted), 3);
  EXPECT_EQ(trial.count(EventKind::started), 1);
  EXPECT_EQ(trial.runner().at, 0);
  trial.wait(150);
  EXPECT_TRUE(trial.alive());
  EXPECT_GT(trial.sides.rings, 0);
}

TEST(Running, ALaneChangeShowsAtOnceAndTakesSevenTicksEvenInTheAir) {
  Trial trial;
  trial.start_on({"..."});
  trial.press(Move::jump);
  trial.press(Move::right);
  EXPECT_GT(trial.runner().x, 0);
  trial.wait(5);
  EXPECT_LT(trial.runner().x, lane_width);
  trial.press(Move::right);
  EXPECT_EQ(trial.runner().x, lane_width);
  EXPECT_EQ(trial.runner().lane, 1);
}

TEST(Running, AJumpLastsSixTenthsOfASecond) {
  Trial trial;
  trial.start_on({"..."});
  trial.press(Move::jump);
  EXPECT_NEAR(ticks_in_the_air(trial), 36, 2);
}

TEST(Running, APressIsKeptForSixTicks) {
  for (const Tick early : {6, 7}) {
    Trial trial;
    trial.start_on({"..."});
    trial.press(Move::jump);
    const Tick flight = ticks_in_the_air(trial);
    trial.press(Move::jump);
    trial.wait(flight - early);
    trial.press(Move::jump);
    trial.wait(10);
    EXPECT_EQ(trial.count(EventKind::jumped), early == 6 ? 3 : 2);
  }
}

TEST(Running, SlidingInTheAirDivesAndAJumpCancelsASlide) {
  Trial trial;
  trial.start_on({"..."});
  trial.press(Move::jump);
  trial.wait(15);
  trial.press(Move::slide);
  EXPECT_LE(ticks_in_the_air(trial), 4);
  EXPECT_EQ(trial.runner().gait, Gait::sliding);
  trial.press(Move::jump);
  EXPECT_EQ(trial.runner().gait, Gait::jumping);
}

TEST(Running, AHeldSlideGoesOn) {
  Trial trial;
  trial.start_on({"..."});
  trial.press(Move::slide);
  trial.wait(120, {.ducking = true});
  EXPECT_EQ(trial.runner().gait, Gait::sliding);
  trial.step();
  EXPECT_EQ(trial.runner().gait, Gait::running);
}

TEST(Running, ASpringThrowsOverAWagonToItsRingsAtAnySpeed) {
  for (const float velocity : {10.0F, 30.0F}) {
    Trial trial;
    trial.stats().velocity = velocity;
    trial.start_on({".^.", "...", ".w.", ".|.", ".|.", "..."});
    trial.run_to(20);
    EXPECT_TRUE(trial.alive());
    EXPECT_EQ(trial.sides.rings, 5);
    EXPECT_EQ(trial.runner().y, 0);
  }
}

TEST(Running, ADashPadGivesABurst) {
  Trial trial;
  trial.start_on({".>."});
  trial.run_to(10);
  EXPECT_FLOAT_EQ(trial.runner().speed, 19.5F);
  trial.run_to(40);
  EXPECT_FLOAT_EQ(trial.runner().speed, 15);
}

TEST(Running, EndsPastAGoalPostOrShortOfTheFoes) {
  for (const Finish finish : {Finish::goal, Finish::ambush}) {
    Trial trial;
    trial.start({.finish = finish});
    const Span end = trial.run.track.end.value();
    EXPECT_GE(end, 600'000);
    trial.play(flawless);
    EXPECT_EQ(trial.run.result, RunResult::arrived);
    trial.wait(ending_ticks);
    EXPECT_EQ(trial.run.phase, RunPhase::over);
    EXPECT_NEAR(to_metres(trial.runner().at - end), finish == Finish::goal ? 5 : -5, 3);
  }
}

TEST(Running, AnEndlessRunSpeedsUpAndChangesZoneInFlatMemory) {
  Trial trial;
  trial.content.run.fastest_metres = 3000;
  trial.start({.finish = Finish::endless});
  while (trial.alive() && trial.runner().at < 4'000'000) {
    trial.play(flawless, 600);
    EXPECT_LT(trial.run.track.things.size(), 200U);
    EXPECT_LE(trial.run.track.regions.size(), 2U);
    EXPECT_GE(trial.run.itinerary.planned, trial.runner().at + 200'000);
  }
  EXPECT_TRUE(trial.alive());
  EXPECT_GE(trial.runner().speed, trial.content.run.fastest);
  EXPECT_EQ(trial.count(EventKind::zone_entered), 4);
  EXPECT_GE(trial.sides.red_rings, 3);
}

TEST(Running, RandomPressesLeaveASoundState) {
  Trial trial({{Type::fly}, every_type});
  trial.add_foe(14, {"shot_bolt", "shot_wave"});
  const core::Catalog catalog = core::catalog_of(trial.content);
  core::Random random = core::Random::from(1);
  core::Problems problems;
  for (int seed = 0; seed < 12; ++seed) {
    trial.start({.course = {.difficulty = 1 + seed % 5, .needs = {Type::fly}},
                 .finish = static_cast<Finish>(seed % 4),
                 .head_start = 40},
                seed);
    trial.sides.rings = 100;
    while (trial.run.phase != RunPhase::over) {
      trial.press(static_cast<Move>(random.below(move_count)));
      trial.wait(random.below(40), {.ducking = random.chance(0.2F)});
      core::audit(trial.run, "run", catalog, problems);
      validate(trial.content, trial.sides, trial.run, problems);
      ASSERT_EQ(core::to_string(problems), "");
    }
  }
}

}  // namespace
}  // namespace dash
