#include "dash/run/trial.hpp"

namespace dash {
namespace {

TEST(Rings, OnTheTrackAreTakenInTheRunnersLaneAndHeal) {
  Trial trial;
  trial.start_on({".o.", "o.o", ".o."});
  trial.sides.heroes[0].hp = 10;
  trial.run_to(12);
  EXPECT_EQ(trial.sides.rings, 2);
  EXPECT_GT(trial.sides.heroes[0].hp, 10);
}

TEST(Rings, AMagnetDrawsGoldOnesOnly) {
  Trial trial;
  trial.modify(Stat::magnet, 2);
  trial.start_on({"o.o", "o.."});
  trial.run.track.things.back().part = Part::red_ring;
  trial.run_to(12);
  EXPECT_EQ(trial.sides.rings, 2);
  EXPECT_EQ(trial.sides.red_rings, 0);
}

TEST(Rings, TheGreedyLineHasOverTwiceTheLazyOnes) {
  constexpr int tracks = 7;
  Trial trial;
  for (int difficulty = 1; difficulty <= hardest_difficulty; ++difficulty) {
    const auto rings_in_600_metres = [&](bool gathers) {
      int rings = 0;
      Span distance = 0;
      for (int seed = 0; seed < tracks; ++seed) {
        trial.start({trial.content.zone.ref(seed), {.difficulty = difficulty}}, seed);
        trial.play({.gathers = gathers});
        EXPECT_EQ(trial.run.result, RunResult::arrived);
        rings += trial.sides.rings;
        distance += trial.runner().at;
      }
      return core::to_float(rings) * 600 / to_metres(distance);
    };
    const float greedy = rings_in_600_metres(true);
    EXPECT_NEAR(greedy, 75, 15) << difficulty;
    EXPECT_LT(rings_in_600_metres(false), greedy * 0.45F) << difficulty;
  }
}

TEST(RedRings, ACourseHasExactlyItsCountAndAllCanBeTaken) {
  Trial trial({{}, {Type::power}});
  for (int seed = 0; seed < 20; ++seed) {
    trial.stats().velocity = seed % 2 == 0 ? 10 : 30;
    const Course course{
        .length = 300, .difficulty = 1 + seed % 5, .needs = {Type::power}, .red_rings = seed % 4};
    trial.start({trial.content.zone.ref(seed % 7), course}, seed);
    EXPECT_EQ(std::ranges::count_if(trial.run.itinerary.patterns,
                                    [](const PlannedPattern& planned) { return !!planned.red_spot; }) +
                  std::ranges::count(trial.run.track.things, Part::red_ring, &Thing::part),
              course.red_rings);
    trial.play(flawless);
    EXPECT_EQ(trial.sides.red_rings, course.red_rings) << seed;
  }
}

TEST(RedRings, EverySpotCanBeTakenCleanlyAtEitherEndOfTheSpeeds) {
  Trial trial;
  for (const Ref<Pattern> pattern : trial.content.pattern.refs()) {
    if (!has(trial.content.pattern[pattern].rows, '*')) continue;
    for (const float velocity : {trial.content.run.slowest, trial.content.run.fastest}) {
      trial.stats().velocity = velocity;
      trial.start({.course = {.patterns = {pattern}, .length = 0, .red_rings = 1}});
      trial.play(flawless);
      EXPECT_EQ(trial.sides.red_rings, 1) << trial.content.pattern.id(pattern);
      EXPECT_EQ(trial.sides.stumbles, 0) << trial.content.pattern.id(pattern);
    }
  }
}

}  // namespace
}  // namespace dash
