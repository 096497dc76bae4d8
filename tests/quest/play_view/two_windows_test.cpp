#include <SDL.h>

#include "app/desktop/window.hpp"
#include "app/screens/screens.hpp"
#include "playtest/x_server.hpp"
#include "quest/play_view/yard.hpp"

namespace quest {
namespace {

TEST(TwoWindows, EachFollowsItsOwnHeroAndOnlyItsOwnStick) {
  Visit visit("yard", 2);
  ASSERT_EQ(visit.app().windows(), 2);
  const gfx::Viewpoint first = visit.view(0);
  visit.run_to({24, 106}, 1);
  visit.push("pad1:rightx", 1, 30);
  visit.wait(40);
  EXPECT_LT(glm::distance(visit.view(0).eye, first.eye), 0.01F);
  EXPECT_LT(glm::distance(visit.view(1).camera.target, visit.head(1)), 0.3F);
  EXPECT_GT(std::abs(core::wrap_angle(visit.yaw(1) - visit.yaw(0))), 1);
}

TEST(TwoWindows, ASoundThatBothPlayersAreNearPlaysOnce) {
  Visit visit("yard", 2);
  visit.hold("pad1:a", 60);
  EXPECT_EQ(visit.heard("jump"), 1);
  EXPECT_EQ(visit.heard("land"), 1);
}

TEST(TwoWindows, OnePlayersBlowDoesNotHoldUpTheOther) {
  Visit visit("yard", 2);
  visit.run_to({52, 112});
  visit.wait_until([&] {
    return core::within(visit.state().sites.front().monsters.front().body.at, visit.hero().body.at, 2.4F);
  });
  const core::Tick start = visit.tick();
  visit.hold("pad0:x", 20);
  EXPECT_GE(visit.heard("clang") + visit.heard("hit"), 1);
  EXPECT_EQ(visit.tick(), start + 20);
}

TEST(TwoWindows, APartnerWhoStandsBeforeTheCameraIsLeftOutOfThatPictureAlone) {
  Visit visit("yard", 2);
  visit.run_to({30, 110});
  visit.wait(60);
  const gfx::Viewpoint view = visit.view(0);
  visit.run_to(flat(view.eye + view.forward * 4.2F), 1);
  EXPECT_EQ(visit.copies_of("benjamin", 0), 1);
  visit.run_to(flat(view.eye + view.forward * 1.5F), 1);
  EXPECT_EQ(std::pair(visit.copies_of("benjamin", 0), visit.copies_of("benjamin", 1)), std::pair(0, 1));
}

TEST(TwoWindows, HalfOfASplitScreenSeesAsMuchToEitherSideAsItNeeds) {
  Visit visit("yard", 2);
  visit.app().data.settings.picture.split_screen = true;
  visit.wait(2);
  const gfx::Viewpoint view = visit.view(1);
  ASSERT_EQ(view.screen, Vec2(640, 720));
  const Vec3 aside = view.forward + view.right * std::tan(core::radians(30));
  EXPECT_TRUE(view.sees(view.eye + aside * 10.0F, 0));
}

TEST(TwoWindows, ASecondPlayerJoinsAndLeavesFromThePauseMenu) {
  Visit visit;
  visit.pause();
  visit.choose("Add a second player");
  visit.sit_down({support::pad(1)});
  visit.wait(10);
  ASSERT_EQ(visit.app().windows(), 2);
  EXPECT_LT(glm::distance(visit.view(1).camera.target, visit.head(1)), 0.3F);
  visit.pause();
  visit.choose("Go on alone");
  visit.wait(10);
  EXPECT_EQ(visit.app().windows(), 1);
  EXPECT_EQ(visit.state().players, 1);
}

// Two real windows on an X server of the test's own, and two pads that SDL takes for real ones.
class TwoWindowsAndTwoPads : public testing::Test {
 protected:
  TwoWindowsAndTwoPads() {
    for (SDL_Joystick*& pad : pads) {
      pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
          SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
      if (pad == nullptr) throw core::Error(SDL_GetError());
      // A trigger rests at one end of its axis.
      for (const int trigger : {SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_CONTROLLER_AXIS_TRIGGERRIGHT})
        SDL_JoystickSetVirtualAxis(pad, trigger, SDL_JOYSTICK_AXIS_MIN);
    }
    const app::Cabinet& game = *app.collection.game("quest");
    app::start_run(app, game, {game.setup_from({"map=yard", "players=2"}), 1, "Ash"}, std::nullopt);
    wait(2);
    for (const core::Seat seat : {0, 1}) press(seat, SDL_CONTROLLER_BUTTON_A);
    window.frame(0);
    server.run({"xdotool", "search", "--sync", "--name", "player 2", "windowfocus", "--sync"});
    wait(30);
  }

  void wait(int frames) {
    for (; frames > 0; --frames) app.frame(core::tick_seconds);
  }
  void press(core::Seat seat, SDL_GameControllerButton button) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pads[seat], button, static_cast<Uint8>(state));
      wait(2);
    }
  }
  void push(core::Seat seat, SDL_GameControllerAxis axis, float value) {
    SDL_JoystickSetVirtualAxis(pads[seat], axis, static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
  }
  void run_towards(core::Seat seat, Vec2 place, const std::function<bool()>& done) {
    for (int frames = 0; frames < 600 && !done(); frames += 2) {
      const Vec2 stick = seen.stick_towards(place, seat);
      push(seat, SDL_CONTROLLER_AXIS_LEFTX, stick.x);
      push(seat, SDL_CONTROLLER_AXIS_LEFTY, stick.y);
      wait(2);
    }
    push(seat, SDL_CONTROLLER_AXIS_LEFTX, 0);
    push(seat, SDL_CONTROLLER_AXIS_LEFTY, 0);
    ASSERT_TRUE(done());
  }
  std::string map_of(core::Seat seat) const { return yard_content().map.id(seen.hero(seat).map); }

  support::XServer server{"1400x400"};
  support::TempFolder folder;
  app::Window window{games_with_the_yard(), store::DataFolder(folder.path()), 640, 360};
  app::App& app = window.app();
  Onlooker seen{app};
  std::array<SDL_Joystick*, 2> pads{};
};

TEST_F(TwoWindowsAndTwoPads, HaveTheirOwnCamerasAndWaitForEachOtherAtACinematicAndAnExit) {
  ASSERT_EQ(app.windows(), 2);
  const float first_yaw = seen.yaw(0);
  push(1, SDL_CONTROLLER_AXIS_RIGHTX, 1);
  wait(30);
  push(1, SDL_CONTROLLER_AXIS_RIGHTX, 0);
  EXPECT_EQ(seen.yaw(0), first_yaw);
  EXPECT_GT(std::abs(core::wrap_angle(seen.yaw(1) - first_yaw)), 1);

  press(0, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
  wait(20);
  EXPECT_LT(glm::distance(seen.view(0).eye, seen.head(0)), 0.2F);
  EXPECT_GT(glm::distance(seen.view(1).eye, seen.head(1)), 4);
  EXPECT_EQ(std::pair(seen.copies_of("freya", 0), seen.copies_of("freya", 1)), std::pair(0, 1));
  window.frame(0);
  EXPECT_NE(window.picture(0).pixels, window.picture(1).pixels);

  run_towards(0, {4, 102}, [&] { return !seen.state().cinematics.empty(); });
  for (const int beat : {0, 1}) {
    wait(120);
    EXPECT_LT(glm::distance(seen.view(0).camera.target, seen.view(1).camera.target), 0.01F);
    press(beat, SDL_CONTROLLER_BUTTON_A);
    wait(60);
    ASSERT_FALSE(seen.state().cinematics.empty());
    EXPECT_EQ(seen.state().cinematics.front().beat, beat);
    press(1 - beat, SDL_CONTROLLER_BUTTON_A);
  }
  ASSERT_TRUE(seen.state().flags.has("yard_welcomed"));
  wait(60);

  run_towards(0, {-5, 110}, [&] { return seen.hero(0).waiting; });
  wait(60);
  EXPECT_EQ(map_of(0), "yard");
  run_towards(1, {-5, 114}, [&] { return map_of(1) == "yonder"; });
  EXPECT_EQ(map_of(0), "yonder");
  EXPECT_LT(glm::distance(seen.view(0).eye, seen.head(0)), 0.3F);
}

}  // namespace
}  // namespace quest
