#include "dash/run/trial.hpp"

namespace dash {
namespace {

RunPlan chase(int head_start, Course course = {}) {
  return {.course = std::move(course), .finish = Finish::chase, .head_start = head_start};
}

TEST(Chases, WaitingFoesSetNoDeadline) {
  Trial trial;
  trial.stats().velocity = 10;
  trial.add_foe(30);
  trial.start({.finish = Finish::ambush});
  trial.play(flawless);
  EXPECT_EQ(trial.run.result, RunResult::arrived);
}

TEST(Chases, TheFastestStandingFoeSetsThePace) {
  Trial trial;
  for (const float velocity : {8.0F, 12.0F, 25.0F}) trial.add_foe(velocity);
  trial.sides.foes[2].hp = 0;
  trial.start(chase(50, {.pace = 120}));
  trial.wait(60);
  const Span gap = trial.run.gap;
  trial.wait(60);
  EXPECT_NEAR(to_metres(gap - trial.run.gap), (15 - 12) * 1.2, 0.05);
}

TEST(Chases, AHeadStartIsClosedInTheLengthThatTheSpeedsGive) {
  Trial trial;
  trial.content.run.boost_rings = 1000;
  trial.content.run.burst_speed = 100;
  trial.add_foe(13.5F);
  trial.start(chase(60));
  trial.play(flawless);
  EXPECT_EQ(trial.run.result, RunResult::arrived);
  EXPECT_NEAR(to_metres(trial.runner().at), 600, 30);
}

TEST(Chases, AreLostWhenTheGapGrowsTooWide) {
  Trial trial;
  trial.add_foe(20);
  trial.start(chase(60));
  trial.play(flawless);
  EXPECT_EQ(trial.run.result, RunResult::outrun);
  EXPECT_NEAR(to_metres(trial.run.gap), trial.content.run.widest_gap, 1);
}

TEST(Chases, ADeadHeatEnds) {
  Trial trial;
  trial.content.run.boost_rings = 1000;
  trial.content.run.burst_speed = 100;
  trial.add_foe(15);
  trial.start(chase(60));
  trial.play(flawless, 20'000);
  EXPECT_EQ(trial.run.result, RunResult::outrun);
}

TEST(Chases, DoNotEndBeforeTheCoursesStretchesAndRedRings) {
  Trial trial({{Type::fly, Type::power}});
  trial.content.run.route_chance = 0;
  trial.add_foe(5);
  trial.start(chase(10, {.needs = {Type::fly, Type::power}, .red_rings = 3}));
  trial.play(flawless);
  EXPECT_EQ(trial.run.result, RunResult::arrived);
  EXPECT_EQ(trial.count(EventKind::stretch_left), 2);
  EXPECT_EQ(trial.sides.red_rings, 3);
}

TEST(Chases, FoesWhoCannotYetBeCaughtSpurtAheadAndNeverHangJustOutOfReach) {
  Trial trial({{Type::fly, Type::power}});
  trial.content.run.route_chance = 0;
  trial.add_foe(12);
  trial.start(chase(15, {.needs = {Type::fly, Type::power}, .red_rings = 3}));
  Sprinter sprinter(flawless, 1);
  Tick on_their_heels = 0;
  Span regained = 0;
  while (trial.alive()) {
    const Span gap = trial.run.gap;
    trial.step(sprinter.play(trial.content, trial.run, trial.sides));
    ASSERT_LT(trial.run.gap - gap, 1000);
    regained += std::max<Span>(trial.run.gap - gap, 0);
    if (trial.run.gap < catching_gap + 2000) ++on_their_heels;
  }
  EXPECT_EQ(trial.run.result, RunResult::arrived);
  EXPECT_GT(regained, 20'000);
  EXPECT_LT(on_their_heels, 2 * core::ticks_per_second);
  EXPECT_LT(trial.runner().at, trial.run.itinerary.offers_end + 10'000);
}

}  // namespace
}  // namespace dash
