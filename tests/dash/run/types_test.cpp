#include "dash/run/trial.hpp"

namespace dash {
namespace {

const std::vector<std::string> whole_width(8, "=+=");
const std::vector<std::string> right_lane(8, "..+");

std::string_view swap_reason(const Trial& trial, int slot) {
  return swap_refusal(trial.content, trial.sides, trial.run, slot).value_or(core::Refusal{}).reason;
}

TEST(Types, ANeededStretchLetsOnlyItsTypeThrough) {
  for (const Type needed : every_type) {
    for (const Type own : every_type) {
      Trial trial({{own}});
      trial.start_on(whole_width, needed);
      trial.run_to(30);
      EXPECT_EQ(trial.run.result, own == needed ? RunResult::none : RunResult::lacked_type);
      EXPECT_EQ(trial.sides.rings > 12, own == needed);
    }
  }
}

TEST(Types, FlyGlidesSpeedRacesAndPowerSmashes) {
  for (const Type type : every_type) {
    Trial trial({every_type});
    trial.start_on(whole_width, type);
    trial.run_to(15);
    EXPECT_NE(stretch_under(trial.run), nullptr);
    EXPECT_EQ(trial.runner().y > 1, type == Type::fly);
    EXPECT_EQ(trial.runner().speed > 16, type == Type::speed);
    EXPECT_EQ(trial.count(EventKind::smashed), type == Type::power ? 5 : 0);
    trial.run_to(40);
    EXPECT_EQ(trial.runner().y, 0);
  }
}

TEST(Types, ARouteRewardsItsTypeAndTurnsOthersAside) {
  for (const bool typed : {true, false}) {
    Trial trial({typed ? every_type : Types{}});
    trial.start_on(right_lane, Type::fly);
    trial.run_to(22, pressing(Move::right));
    EXPECT_TRUE(trial.alive());
    EXPECT_EQ(trial.runner().lane, typed ? 1 : 0);
    EXPECT_EQ(trial.sides.rings > 12, typed);
  }
}

TEST(Types, ARouteIsNotEnteredOrLeftByItsSide) {
  for (const bool inside : {true, false}) {
    Trial trial({every_type});
    trial.start_on(right_lane, Type::speed);
    if (inside) trial.press(Move::right);
    trial.run_to(3);
    trial.run_to(20, pressing(inside ? Move::left : Move::right));
    EXPECT_EQ(trial.runner().x, inside ? lane_width : 0.0F);
  }
}

TEST(Types, ASignComesACooldownAndASecondAheadAtTopSpeed) {
  Trial trial({every_type});
  trial.stats().velocity = trial.content.run.fastest;
  trial.start_on(whole_width, Type::speed);
  while (stretch_ahead(trial.content, trial.run) == nullptr) trial.step();
  EXPECT_EQ(trial.count(EventKind::warned), 1);
  trial.wait(core::to_ticks(trial.content.run.swap_seconds + 1));
  EXPECT_LT(trial.runner().at, Trial::drawn_from);
}

TEST(Types, ACourseNeedsItsOwnAndThoseOfItsPatternsButNotItsRoutes) {
  const Trial trial;
  const Course course{.patterns = {trial.pattern("need_fly"), trial.pattern("route_power")},
                      .needs = {Type::speed}};
  EXPECT_THAT(needs_of(trial.content, course), testing::UnorderedElementsAre(Type::speed, Type::fly));
}

TEST(Swapping, TheFirstStandingCardStartsAndTheFallenNeverRun) {
  Trial trial({{}, {}, {}});
  trial.sides.heroes[0].hp = 0;
  trial.start_on({"..."});
  EXPECT_EQ(trial.runner().slot, 1);
  EXPECT_EQ(swap_reason(trial, 0), "refusal.swap_fallen");
  trial.press(Move::swap_back);
  EXPECT_EQ(trial.runner().slot, 2);
}

TEST(Swapping, WaitsForItsCooldownAndBringsTheNewcomersVelocity) {
  Trial trial({{}, {}, {}});
  trial.stats(1).velocity = 20;
  trial.start_on({"..."});
  trial.press(Move::swap_next);
  trial.wait(core::to_ticks(trial.content.run.swap_seconds) - 1, pressing(Move::swap_next));
  EXPECT_EQ(swap_reason(trial, 2), "refusal.swap_waiting");
  EXPECT_FLOAT_EQ(trial.runner().speed, 20);
  trial.step();
  EXPECT_EQ(trial.runner().slot, 2);
}

TEST(Swapping, AFatalOneIsRefused) {
  Trial trial({{Type::fly}, {}, {Type::fly}});
  trial.start_on(whole_width, Type::fly);
  EXPECT_EQ(swap_reason(trial, 1), "");
  for (const float metres : {-25.0F, 5.0F}) {
    trial.run_to(metres);
    EXPECT_EQ(swap_reason(trial, 1), "refusal.swap_lacks_fly");
    EXPECT_EQ(swap_reason(trial, 2), "");
    trial.press(Move::swap_next);
    EXPECT_EQ(trial.runner().slot, 0);
  }
}

TEST(Swapping, ThreeCardsOfOneTypeEachPassEveryStretchAtTopSpeed) {
  Trial trial({{Type::speed}, {Type::fly}, {Type::power}});
  for (int seed = 0; seed < 6; ++seed) {
    trial.start({.course = {.length = 0, .needs = every_type, .pace = fastest_pace}}, seed);
    trial.play(flawless);
    EXPECT_EQ(trial.run.result, RunResult::arrived);
    EXPECT_GE(trial.count(EventKind::stretch_left), 3);
  }
}

TEST(Types, ARunnerWhoLacksOneSinksInWaterOrAChasmButIsStoppedByAWall) {
  for (const Type type : every_type) {
    Trial trial;
    trial.start_on(whole_width, type);
    trial.run_to(30);
    trial.wait(ending_ticks);
    EXPECT_EQ(trial.runner().sinking, type != Type::power);
    EXPECT_EQ(trial.runner().y < -2, type != Type::power);
  }
}

}  // namespace
}  // namespace dash
