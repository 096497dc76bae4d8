// The parts that SDL plays: a real window on an X server of the test's own, and virtual pads.
#include "app/desktop/window.hpp"

#include <SDL.h>

#include "app/screens/common.hpp"
#include "playtest/x_server.hpp"
#include "store/shelf.hpp"

namespace screens {
namespace {

using support::XServer;

class RealWindow : public testing::Test {
 protected:
  void open() {
    window.emplace(support::collection(), store::DataFolder(folder.path()), 640, 360);
    window->frame(0);
    server.run({"xdotool", "search", "--sync", "--name", "Duskwheel", "windowfocus", "--sync"});
    window->frame(0);
  }

  // Only the frame that ends the wait is drawn, since drawing is slow without a GPU.
  void wait_until(const std::function<bool()>& done) {
    for (int frame = 0; !done(); ++frame) {
      if (frame == 5000) throw core::Error("nothing happened on the screen " + screen());
      SDL_Delay(1);
      window->app().frame(core::tick_seconds);
    }
    window->frame(0);
  }

  void press(const std::string& key) {
    server.run({"xdotool", "key", key});
    wait_until([&] { return !window->app().devices.presses().empty() || screen() != last_screen_; });
    last_screen_ = screen();
  }

  std::string screen() { return window->app().ui.page_name(); }
  core::Value state() { return window->app().show()->state(); }

  XServer server;
  support::TempFolder folder;
  std::optional<app::Window> window;

 private:
  std::string last_screen_ = "title";
};

TEST_F(RealWindow, RealKeysPlayFromTheTitleToAWaveAndContinueAfterQuit) {
  open();
  for (const char* key : {"Return", "Return", "r"}) press(key);
  wait_until([&] { return *state().find("phase") == core::Value("wave"); });
  const gfx::Image picture = window->picture();
  EXPECT_GT(std::set(picture.pixels.begin(), picture.pixels.end()).size(), 1000)
      << "too few colours for a scene";

  press("Escape");
  ASSERT_EQ(screen(), "pause");
  const core::Value paused = state();
  for (const char* key : {"Up", "Return", "Down", "Down", "Right", "Right", "Return"}) press(key);
  ASSERT_TRUE(window->app().quitting());
  EXPECT_TRUE(window->app().shut_down().empty());

  open();
  press("Return");
  ASSERT_EQ(screen(), "play");
  EXPECT_TRUE(state() == paused);
}

TEST_F(RealWindow, AzertyKeysWorkByPositionAndAreLabelledAndTypedByLayout) {
  server.run({"setxkbmap", "fr"});
  open();
  EXPECT_EQ(window->app().ui.label_of(platform::control_named("W")), "Z");
  EXPECT_EQ(window->app().ui.label_of(platform::control_named("A")), "Q");
  // On the class screen, the keys where W and A are on a US keyboard go round to the name.
  for (const char* key : {"Return", "z", "z", "q", "Return"}) press(key);
  ASSERT_EQ(screen(), "name_entry");
  for (const char* key : {"z", "eacute", "Return"}) press(key);
  EXPECT_EQ(window->app().player_name(), "zé");
}

TEST(CommandLine, PlayOpensThatMatchInAWindowAndEndsCleanlyWhenTold) {
  const XServer server;
  const support::TempFolder folder;
  server.run({"timeout", "120", "sh", "-c", R"(
      "$0" play siege --seed 7 --bot novice --data-dir "$1" &
      xdotool search --sync --name Duskwheel
      until ls "$1"/siege/replays/*.replay; do sleep 0.1; done
      kill $! && wait $!)",
              program(), folder.path()});
  const auto shelf = store::read_shelf(store::DataFolder(folder.path()), "siege");
  ASSERT_EQ(shelf.size(), 1);
  EXPECT_THAT(duskwheel({"replay", shelf[0].path, "--verify", "--json"}).out, HasSubstr(R"("seed":7,)"));
}

TEST(HotPlug, APadThatSdlLosesPausesPlayAndComesBackUnderItsNumber) {
  Playtest player;
  platform::sdl::Pads pads;
  const auto pass_on = [&] {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;)
      pads.translate(event, player.driver().platform().queued);
    player.wait(1);
  };
  const auto plug_in = [&] {
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                 SDL_CONTROLLER_BUTTON_MAX, 0);
    pass_on();
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
  };
  const auto press_a = [&](SDL_Joystick* pad) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, static_cast<Uint8>(state));
      pass_on();
    }
  };
  plug_in();
  SDL_Joystick* second = plug_in();
  ASSERT_NE(second, nullptr) << SDL_GetError();
  press_a(second);
  press_a(second);
  ASSERT_EQ(player.screen(), "play");
  const int number = player.app().devices.pad();

  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  pass_on();
  EXPECT_EQ(player.screen(), "pause");
  second = plug_in();
  press_a(second);
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(player.app().devices.pad(), number);
  SDL_JoystickSetVirtualAxis(second, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
  pass_on();
  EXPECT_TRUE(walks_east(player, "F12"));
}

}  // namespace
}  // namespace screens
