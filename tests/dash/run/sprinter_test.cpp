#include "dash/run/trial.hpp"

namespace dash {
namespace {

TEST(Sprinter, WithNoSlipsIsCleanUnderFireAtAnySpeed) {
  Trial trial({{Type::speed}, {Type::fly}, {Type::power}});
  trial.add_foe(10, {"shot_bolt", "shot_wave", "shot_sweep"});
  for (int seed = 0; seed < 21; ++seed) {
    const Course course{.difficulty = 3 + seed % 3, .pace = 67 + seed * 7};
    trial.start({trial.content.zone.ref(seed % 7), course, Finish::ambush, 0, true}, seed);
    trial.play({.gathers = seed % 4 != 0, .nerve = trial.content.run.fastest});
    EXPECT_EQ(trial.run.result, RunResult::arrived) << seed;
    EXPECT_EQ(trial.sides.stumbles, 0) << seed;
  }
}

TEST(Sprinter, EveryLevelLosesAnEndlessRunAndTheExpertLastsLongest) {
  constexpr Tick minute = 60 * core::ticks_per_second;
  Trial trial;
  const auto lasts = [&](core::BotLevel level) {
    Tick ticks = 0;
    for (int seed = 0; seed < 3; ++seed) {
      trial.start({.finish = Finish::endless}, seed);
      ticks += trial.play(Skill::of(level), 20 * minute, seed);
      EXPECT_FALSE(trial.alive());
    }
    return ticks / 3;
  };
  const Tick expert = lasts(core::BotLevel::expert);
  EXPECT_GT(expert, 4 * minute);
  EXPECT_LT(expert, 15 * minute);
  EXPECT_LT(lasts(core::BotLevel::regular), expert);
  EXPECT_LT(lasts(core::BotLevel::novice), expert);
}

}  // namespace
}  // namespace dash
