// Stages played through real keys and a pad.
#include <thread>

#include "games/trails/view/play/ghost.hpp"
#include "trails/play_view/player.hpp"

namespace trails {
namespace {

struct Grip {
  ui::Device device;
  std::string left, right, down, jump, restart, leave, ghost;
};

const std::array<Grip, 2> grips{
    {{ui::Device::keyboard, "A", "Right", "S", "Space", "R", "M", "G"},
     {ui::Device::pad, "pad:dpleft", "pad:leftx+", "pad:dpdown", "pad:a", "pad:y", "pad:back", "pad:x"}}};

constexpr std::string_view meadow = R"(
..............................
..............................
..............................
..............................
..............................
.....S...................E....
##############################
)";

constexpr std::string_view on_a_ledge = R"(
..............................
.....S........................
..========....................
..............................
.........................E....
##############################
)";

State in_the_first_stage() {
  Journey journey;
  journey.give({Verb::enter});
  return journey.state;
}

// A record of running straight to the meadow's exit, after `dawdle` ticks of standing.
Record straight_run(const Stage& stage, Tick dawdle) {
  const Attempt run = follow(shipped().course(stage), "d" + std::to_string(dawdle) + "r600");
  return {.score = 100, .time = run.clock, .ghost = run.route.value_or("")};
}

TEST(Steering, KeysAndAPadRunJumpAndDrop) {
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(playing(stage_from(on_a_ledge)), grip.device);
    EXPECT_EQ(player.screen(), "stage");
    const Point start = player.pip().at;
    player.hold(grip.right, 10);
    EXPECT_GT(player.pip().speed.x, 0);
    player.hold(grip.left, 12);
    EXPECT_LT(player.pip().speed.x, 0);
    player.hold(grip.jump, 12);
    EXPECT_GT(player.pip().at.y, start.y + 2 * cell_size);
    player.wait(60);
    player.hold(grip.down, 30);
    EXPECT_EQ(player.pip().at.y, cell_size);
  }
}

TEST(Steering, AStickDropsOnlyWhenItIsMostlyDown) {
  Player player(playing(stage_from(on_a_ledge)), ui::Device::pad);
  const auto tilt = [&](double x, double y) {
    player.ask({{"axes", core::Value::Object{{"pad0:leftx", x}, {"pad0:lefty", y}}}, {"ticks", 10}});
  };
  const Point start = player.pip().at;
  tilt(0.65, 0.75);
  EXPECT_EQ(player.pip().at.y, start.y);
  EXPECT_EQ(player.pip().speed.x, shipped().movement.run);
  tilt(0.25, 0.95);
  EXPECT_LT(player.pip().at.y, start.y);
}

TEST(Steering, OfTwoSidesThatAreHeldTheLaterCounts) {
  Player player(playing(stage_from(meadow)));
  player.move("D", 1);
  player.wait(10);
  player.hold("A", 15);
  EXPECT_LT(player.pip().speed.x, 0);
  player.wait(15);
  EXPECT_GT(player.pip().speed.x, 0);
}

TEST(Response, ATapShorterThanATickJumps) {
  for (const Grip& grip : grips) {
    Player player(playing(stage_from(meadow)), grip.device);
    player.move(grip.jump, 1);
    player.move(grip.jump, 0);
    player.wait(1);
    EXPECT_GT(player.pip().speed.y, 0) << grip.jump;
  }
}

TEST(Response, AReleaseAndANewPressWithinATickJumpAgain) {
  Player player(playing(stage_from(meadow)));
  player.move("Space", 1);
  player.wait(80);
  ASSERT_TRUE(player.pip().grounded);
  player.move("Space", 0);
  player.move("Space", 1);
  player.wait(2);
  EXPECT_GT(player.pip().speed.y, 0);
}

TEST(Response, ThePressThatEntersAStageIsNoJumpInIt) {
  Player player(Journey().state);
  player.wait(90);
  player.move("Space", 1);
  player.wait(90);
  ASSERT_EQ(player.screen(), "stage");
  EXPECT_EQ(player.attempt().clock, 0);
}

TEST(Dying, OneButtonRestartsAndAnotherLeaves) {
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(in_the_first_stage(), grip.device);
    const std::string name = shipped().stage[player.now().tile].name;
    EXPECT_THAT(player.text(), HasSubstr(name));
    player.hold(grip.right, 40);
    EXPECT_THAT(player.text(), Not(HasSubstr(name)));
    player.hold(grip.restart);
    EXPECT_EQ(player.attempt().clock, 0);
    EXPECT_THAT(player.text(), HasSubstr(name));
    player.hold(grip.leave);
    EXPECT_NE(player.now().now<Map>(), nullptr);
  }
}

TEST(Lessons, EachComesWhenItIsNeededAndGoesOnceItIsDone) {
  constexpr std::string_view lane = R"(
..........................#...
..........................#...
..........................#...
..................#########...
..................#########...
.S.......#........#########.E.
##############################
)";
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(playing(stage_from(lane)), grip.device);
    const auto teaches = [&](const std::string& id) {
      return player.text().find(player.app().ui.tr("lesson." + id) + "\n") != std::string::npos;
    };
    EXPECT_TRUE(teaches("run"));
    player.hold(grip.right, 22);
    EXPECT_FALSE(teaches("run"));
    EXPECT_FALSE(teaches("jump"));
    player.hold(grip.right, 50);
    EXPECT_TRUE(teaches("jump"));
    EXPECT_THAT(player.text(), HasSubstr(player.app().ui.label_of(platform::control_named(grip.jump))));
    player.hold_together({grip.right, grip.jump}, 10);
    EXPECT_FALSE(teaches("jump"));
    player.hold(grip.right, 80);
    EXPECT_TRUE(teaches("jump_higher"));
    player.hold_together({grip.right, grip.jump}, 30);
    EXPECT_FALSE(teaches("jump_higher"));
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }
}

TEST(Signs, OneIsReadOnlyFromNearby) {
  Player player(
      playing(stage_from(meadow, R"(legend = [{ at = [14, 6], part = "sign", text = "Mind the gap" }])")));
  player.hold("D", 25);
  EXPECT_THAT(player.text(), Not(HasSubstr("Mind the gap")));
  player.hold("D", 30);
  EXPECT_THAT(player.text(), HasSubstr("Mind the gap"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

TEST(PuzzlePieces, OneBehindAVeilIsNotDrawnUntilPipIsInside) {
  Player player(
      playing(stage_from(R"(
........########....
.S..E...????P??#....
####################
)",
                         R"(legend = [{ mark = "S", part = "exit" }, { mark = "E", part = "start" }])")));
  EXPECT_EQ(player.sees("piece"), 0);
  player.hold("D", 36);
  EXPECT_EQ(player.sees("piece"), 1);
}

TEST(Tally, OnePressSkipsTheCountingAndTheNextContinues) {
  Journey journey;
  const Tally tally = journey.finish(journey.state.tile, {.clock = 600, .deaths = 2, .orb = true});
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(journey.state, grip.device);
    EXPECT_EQ(player.screen(), "tally");
    player.press(ui::MenuKey::accept);
    player.wait(2);
    ASSERT_EQ(player.screen(), "tally");
    EXPECT_THAT(player.text(), HasSubstr("Score\n" + std::to_string(tally.score.total)));
    EXPECT_THAT(player.text(), HasSubstr("No deaths\nDeaths: 2"));
    EXPECT_THAT(player.text(), HasSubstr("Blue orb\nNew!"));
    player.choose("Continue");
    player.wait(2);
    EXPECT_NE(player.now().now<Map>(), nullptr);
  }
}

TEST(Tally, RetryAndTheRestartButtonBothPlayAgain) {
  Journey journey;
  journey.finish(journey.state.tile);
  Player patient(journey.state);
  patient.wait(240);
  patient.choose("Retry");
  patient.wait(2);
  EXPECT_EQ(patient.screen(), "stage");
  EXPECT_EQ(patient.attempt().clock, 0);
  Player hasty(journey.state, ui::Device::pad);
  hasty.hold("pad:y");
  EXPECT_EQ(hasty.screen(), "stage");
}

TEST(Tally, ItTellsOfKeptStarsAndNewRecordsAtAnySize) {
  Journey journey;
  const Ref<Stage> stage = journey.state.tile;
  journey.clear(stage, {.orb = true});
  journey.finish(stage, {.clock = 600, .deaths = 0, .embers = 3});
  for (const Vec2 size : {Vec2(640, 360), Vec2(1024, 768), Vec2(3840, 1080)}) {
    Player player(journey.state, ui::Device::keyboard, size);
    player.wait(240);
    EXPECT_THAT(player.text(), HasSubstr("Blue orb\nKept from before"));
    EXPECT_THAT(player.text(), HasSubstr("New high score!"));
    EXPECT_THAT(player.text(), HasSubstr("New best time"));
    EXPECT_THAT(player.layout_faults(), IsEmpty());
  }
}

TEST(Tally, ABossHasNoStarsAndASecretStageGivesItsCostume) {
  Journey journey;
  journey.clear_all(forest, {.piece = true});
  journey.finish(shipped().world[forest].last);
  Player victor(journey.state);
  victor.wait(240);
  EXPECT_THAT(victor.text(), HasSubstr("beaten!"));
  EXPECT_THAT(victor.text(), Not(HasSubstr("No deaths")));
  journey.finish(shipped().world[forest].secret.value(), flawless);
  Player seeker(journey.state);
  seeker.wait(240);
  EXPECT_THAT(seeker.text(), HasSubstr(shipped().world[forest].costume));
  EXPECT_THAT(seeker.text(), HasSubstr("Gilded"));
  EXPECT_THAT(seeker.layout_faults(), IsEmpty());
}

TEST(Tally, AClearIsSavedAtOnce) {
  State state = in_the_first_stage();
  const Layout& layout = shipped().layout(state.tile);
  Attempt& attempt = std::get<Play>(state.activity).attempt;
  attempt.life.pip.at = std::ranges::find(layout.things, Part::exit, &Thing::part)->home;
  Player player(state);
  const auto saved = [&] { return platform::read_file(player.folder().save("trails", 0), 1 << 20); };
  const auto before = saved();
  player.hold("D", 2);
  ASSERT_EQ(player.screen(), "tally");
  // It is written on another thread.
  for (int tries = 0; tries < 1000 && saved() == before; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_TRUE(saved() != before);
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
    EXPECT_EQ(player.sees("pip"), 2);
    player.hold(grip.ghost);
    EXPECT_EQ(player.sees("pip"), 1);
    player.hold(grip.ghost);
    EXPECT_EQ(player.sees("pip"), 2);
    player.hold(grip.right, 320);
    EXPECT_THAT(player.text(), HasSubstr("ahead of the ghost"));
    EXPECT_THAT(player.text(), Not(HasSubstr("Retry")));
  }
}

}  // namespace
}  // namespace trails
