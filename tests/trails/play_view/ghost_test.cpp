#include "games/trails/view/play/ghost.hpp"

#include "trails/play_view/player.hpp"

namespace trails {
namespace {

// A record of running straight to the meadow's exit, after `dawdle` ticks of standing.
Record straight_run(const Stage& stage, Tick dawdle) {
  const Attempt run = follow(shipped().course(stage), "d" + std::to_string(dawdle) + "r600");
  return {.score = 100, .time = run.clock, .ghost = run.route.value_or("")};
}

// It is paint, where Pip is a model.
bool sees_ghost(Player& player) {
  const gfx::Rgba palest = gfx::premultiplied(play_look().pip.ghost[1]);
  return std::ranges::count(player.app().compose(gfx::Preset::low).sparks.triangles(), palest,
                            &gfx::Paint::Point::color) > 0;
}

TEST(BestRunGhost, ItRunsTheRouteInStepWithTheClockFromAnyMoment) {
  const Stage stage = stage_from(meadow);
  const Course course = shipped().course(stage);
  auto ghost = Ghost::of(course, straight_run(stage, 10));
  ASSERT_TRUE(ghost);
  for (const Tick clock : {70, 71, 20}) {
    ghost->keep_pace(clock);
    EXPECT_EQ(ghost->attempt().life.pip.at, follow(course, "d10r" + std::to_string(clock - 10)).life.pip.at);
  }
  ghost->keep_pace(10'000);
  EXPECT_TRUE(ghost->attempt().finished());
}

TEST(BestRunGhost, EachLampTellsHowFarAheadOrBehindPipIs) {
  const Stage stage = stage_from(meadow, R"(legend = [{ at = [15, 6], part = "checkpoint" }])");
  State state = playing(stage);
  state.progress.records.push_back(straight_run(stage, 40));
  Player player(state);
  for (const auto& [dawdle, split] : {std::pair(10, "0.50 ahead"), std::pair(100, "1.00 behind")}) {
    player.hold("S", dawdle);
    player.hold("D", 80);
    EXPECT_THAT(player.text(), HasSubstr(split));
    EXPECT_THAT(player.layout_faults(), IsEmpty());
    player.hold("R");
    EXPECT_THAT(player.text(), Not(HasSubstr(split)));
  }
}

TEST(BestRunGhost, ThereIsNoneIfItsRouteNoLongerFinishesInItsTime) {
  const Record record = straight_run(stage_from(meadow), 10);
  for (const char* change : {R"(at = [15, 6], part = "spikes")", R"(at = [15, 7], part = "belt")"}) {
    const Stage changed = stage_from(meadow, std::string("legend = [{ ") + change + " }]");
    EXPECT_FALSE(Ghost::of(shipped().course(changed), record)) << change;
  }
  const Stage stage = stage_from(meadow);
  EXPECT_FALSE(Ghost::of(shipped().course(stage), {.time = record.time}));
  EXPECT_FALSE(Ghost::of(shipped().course(stage), {.time = record.time, .ghost = "nonsense"}));
}

TEST(BestRunGhost, ItIsSeenAfterLoadingCanBeSwitchedOffAndItsGapIsTold) {
  const Stage stage = stage_from(meadow);
  State state = playing(stage);
  state.progress.records.push_back(straight_run(stage, 40));
  std::get<Play>(state.activity).attempt = follow(shipped().course(stage), "r20");
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(state, grip.device);
    EXPECT_TRUE(sees_ghost(player));
    EXPECT_EQ(player.sees("pip"), 1);
    player.hold(grip.ghost);
    EXPECT_FALSE(sees_ghost(player));
    player.hold(grip.ghost);
    EXPECT_TRUE(sees_ghost(player));
    player.hold(grip.right, 320);
    EXPECT_THAT(player.text(), HasSubstr("ahead of the ghost"));
    EXPECT_THAT(player.text(), Not(HasSubstr("Retry")));
  }
}

}  // namespace
}  // namespace trails
