#include <set>

#include "dash/run/trial.hpp"

namespace dash {
namespace {

// Meets one in the middle lane with 25 rings, and makes `move` just in time.
Trial meeting(const Obstacle& obstacle, std::optional<Move> move) {
  Trial trial;
  trial.start_on({"." + obstacle.letter + "."});
  trial.sides.rings = 25;
  trial.run_to(-2);
  if (move) trial.press(*move);
  trial.run_to(obstacle.length + 1, {.ducking = move == Move::slide});
  return trial;
}

TEST(Obstacles, EachIsPassedOnlyInItsOwnWay) {
  const Trial shipped;
  for (const Obstacle& obstacle : shipped.content.obstacle) {
    if (obstacle.letter.empty()) continue;
    const auto passes = [&](std::optional<Move> move) {
      const Trial trial = meeting(obstacle, move);
      return trial.alive() && trial.sides.stumbles == 0;
    };
    EXPECT_FALSE(passes({})) << obstacle.name;
    EXPECT_TRUE(passes(Move::left)) << obstacle.name;
    EXPECT_EQ(passes(Move::jump), obstacle.pass == Pass::jump) << obstacle.name;
    EXPECT_EQ(passes(Move::slide), obstacle.pass == Pass::slide) << obstacle.name;
  }
}

TEST(Obstacles, AnOrdinaryOneCostsTheTollOnceAndADeadlyOneTheLevel) {
  const Trial shipped;
  for (const Obstacle& obstacle : shipped.content.obstacle) {
    if (obstacle.letter.empty()) continue;
    const Trial trial = meeting(obstacle, {});
    EXPECT_EQ(trial.run.result, obstacle.deadly ? RunResult::deadly : RunResult::none) << obstacle.name;
    EXPECT_EQ(trial.sides.rings, obstacle.deadly ? 25 : 25 - shipped.content.run.toll) << obstacle.name;
  }
}

TEST(Obstacles, TheLastRingSavesOnceAndNoRingsLoses) {
  Trial trial;
  trial.start_on({".x.", "...", "...", "...", "...", "...", "...", ".x."});
  trial.sides.rings = 1;
  trial.run_to(10);
  EXPECT_TRUE(trial.alive());
  EXPECT_EQ(trial.sides.rings, 0);
  trial.run_to(30);
  EXPECT_EQ(trial.run.result, RunResult::no_rings);
}

TEST(Obstacles, AStumbleSlowsAndSparesTheRunnerAllButTheDeadly) {
  Trial trial;
  trial.start_on({".h.", ".x.", ".p."});
  trial.sides.rings = 30;
  trial.run_to(5);
  EXPECT_EQ(trial.sides.stumbles, 1);
  EXPECT_FLOAT_EQ(trial.runner().speed, 9);
  trial.run_to(9);
  EXPECT_EQ(trial.run.result, RunResult::deadly);
  trial.wait(ending_ticks);
  EXPECT_LT(trial.runner().y, -3);
}

TEST(Obstacles, ADeadlyOneLosesTheLevelInTheMiddleOfAStumble) {
  Trial trial;
  trial.start_on({".h.", ".n."});
  trial.sides.rings = 30;
  trial.run_to(2);
  ASSERT_GT(trial.runner().stumbling, core::ticks_per_second / 4);
  trial.run_to(4);
  EXPECT_EQ(trial.run.result, RunResult::deadly);
}

TEST(Obstacles, TheTollFollowsItsStat) {
  Trial trial;
  trial.modify(Stat::toll, -50);
  trial.start_on({".x."});
  trial.sides.rings = 30;
  trial.run_to(3);
  EXPECT_EQ(trial.sides.rings, 30 - trial.content.run.toll / 2);
}

TEST(Obstacles, ASideBumpsTheRunnerBackAtNoCost) {
  Trial trial;
  trial.start_on({"w..", "|..", "|.."});
  trial.run_to(2);
  trial.press(Move::left);
  trial.run_to(12);
  EXPECT_EQ(trial.count(EventKind::bumped), 1);
  EXPECT_EQ(trial.runner().x, 0);
  EXPECT_TRUE(trial.alive());
}

TEST(Obstacles, MoversAreInPlaceWhenTheRunnerArrives) {
  for (const char* row : {"r..", "c..", "s..", "f..", "i.."}) {
    Trial trial;
    trial.start_on({row});
    const Thing thing = trial.run.track.things[0];
    EXPECT_EQ(placing_of(trial.content, trial.run, thing).progress, 0) << row;
    trial.runner().at = thing.at;
    const Placing placing = placing_of(trial.content, trial.run, thing);
    EXPECT_EQ(std::tuple(placing.x, placing.y, placing.ahead), std::tuple(-lane_width, 0, 0)) << row;
  }
}

TEST(Obstacles, ABossFiresAtTheRunnersLaneAndOthersNever) {
  for (const bool boss : {true, false}) {
    Trial trial;
    trial.add_foe(10, boss ? std::vector<std::string>{"shot_bolt"} : std::vector<std::string>{});
    trial.start({.finish = Finish::ambush});
    Sprinter sprinter(flawless, 1);
    while (trial.alive()) {
      const int fired = trial.count(EventKind::shot_fired);
      trial.step(sprinter.play(trial.content, trial.run, trial.sides));
      if (trial.count(EventKind::shot_fired) == fired) continue;
      const auto shot = std::ranges::find_if(trial.run.track.things, [&](const Thing& thing) {
        return thing.obstacle == trial.content.obstacle.find("shot_bolt") &&
               thing.at > trial.runner().at + 26'000;
      });
      ASSERT_NE(shot, trial.run.track.things.end());
      EXPECT_EQ(shot->lane, trial.runner().lane);
    }
    EXPECT_EQ(trial.count(EventKind::shot_fired) >= 3, boss);
  }
}

TEST(Obstacles, TwelveKindsDifferAndEachZoneLaysItsOwnMix) {
  Trial trial;
  std::set<std::tuple<Pass, Motion, int, bool>> kinds;
  std::set<std::set<Ref<Obstacle>>> mixes;
  for (const Ref<Zone> zone : trial.content.zone.refs()) {
    std::set<Ref<Obstacle>> mix;
    for (int seed = 0; seed < 20; ++seed) {
      const RunPlan plan{zone, {.length = 200, .difficulty = 1 + seed % 5, .red_rings = 0}};
      for (const Thing& thing : start_run(trial.content, trial.sides, plan, seed).track.things) {
        if (!thing.obstacle) continue;
        const Obstacle& obstacle = trial.content.obstacle[*thing.obstacle];
        kinds.emplace(obstacle.pass, obstacle.motion, obstacle.rows(), obstacle.deadly);
        mix.insert(*thing.obstacle);
      }
    }
    EXPECT_THAT(mix, testing::IsSubsetOf(trial.content.zone[zone].obstacles));
    mixes.insert(mix);
  }
  EXPECT_GE(kinds.size(), 12U);
  EXPECT_GE(mixes.size(), 4U);
}

TEST(Obstacles, AJumpAtTheLastMomentClearsAHurdleAndOneFromTheBrinkAPit) {
  for (const auto& [row, metres] : {std::pair{"hhh", -0.4F}, std::pair{"ppp", 0.4F}}) {
    Trial trial;
    trial.start_on({row});
    trial.run_to(metres);
    trial.press(Move::jump);
    trial.run_to(12);
    EXPECT_TRUE(trial.alive()) << row;
    EXPECT_EQ(trial.sides.stumbles, 0) << row;
  }
}

}  // namespace
}  // namespace dash
