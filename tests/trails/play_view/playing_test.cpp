// Stages played through real keys and a pad.
#include <thread>

#include "trails/play_view/player.hpp"

namespace trails {
namespace {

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

TEST(Dying, ThePauseMenuRestartsAndLeavesOnlyFromAStage) {
  for (const Grip& grip : grips) {
    SCOPED_TRACE(grip.jump);
    Player player(in_the_first_stage(), grip.device);
    player.hold(grip.right, 40);
    player.pause();
    player.choose("Restart");
    player.wait(4);
    EXPECT_EQ(player.screen(), "stage");
    EXPECT_EQ(player.attempt().clock, 0);
    player.pause();
    player.choose("Map");
    player.wait(4);
    EXPECT_EQ(player.screen(), "map");
    player.pause();
    EXPECT_THAT(player.text(), Not(HasSubstr("Restart")));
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

TEST(Lessons, NoneIsShownWhileABotPlays) {
  Player player(playing(stage_from(meadow)));
  const std::string lesson = player.app().ui.tr("lesson.run") + "\n";
  EXPECT_THAT(player.text(), HasSubstr(lesson));
  player.app().autopilot = core::BotLevel::expert;
  player.wait(1);
  EXPECT_THAT(player.text(), Not(HasSubstr(lesson)));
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

TEST(Tally, NextStageHasTheFocusAndPlaysOnWithoutTheMap) {
  Journey journey;
  journey.finish(journey.state.tile);
  Player player(journey.state, ui::Device::pad);
  player.wait(240);
  EXPECT_EQ(player.focused(), "Next stage");
  player.press(ui::MenuKey::accept);
  player.wait(2);
  EXPECT_EQ(player.screen(), "stage");
  EXPECT_THAT(player.text(), HasSubstr("Thorny Lane"));
  EXPECT_EQ(player.attempt().clock, 0);
}

TEST(Tally, AfterNextStageTheMapShowsNoLockUnderPip) {
  Player player(Journey().state);
  player.wait(60);
  player.press(ui::MenuKey::accept);
  // One tick at a time, since the bot would leave the tally at once.
  for (int tick = 0; tick < 4000 && player.state("/activity").find("Tally") == nullptr; ++tick)
    player.let_a_bot_play(1);
  player.wait(240);
  player.choose("Next stage");
  player.wait(2);
  player.pause();
  player.choose("Map");
  player.wait(4);
  // The first has yet to turn green.
  EXPECT_EQ(player.sees("map_pad_open"), 2);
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
  // It is written on another thread, and for a moment is not there at all.
  const auto size = [&] {
    std::error_code missing;
    const auto bytes = std::filesystem::file_size(player.folder().save("trails", 0), missing);
    return missing ? 0 : bytes;
  };
  const auto before = size();
  ASSERT_GT(before, 0U);
  player.hold("D", 2);
  ASSERT_EQ(player.screen(), "tally");
  for (int tries = 0; tries < 1000 && size() <= before; ++tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_GT(size(), before);
}

}  // namespace
}  // namespace trails
