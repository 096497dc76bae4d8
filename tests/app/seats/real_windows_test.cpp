// Two real windows, on an X server of the test's own.
#include <SDL.h>

#include "app/desktop/window.hpp"
#include "app/screens/screens.hpp"
#include "app/seats/meadow.hpp"
#include "playtest/x_server.hpp"

namespace seats {
namespace {

class TwoWindowsOnADisplay : public testing::Test {
 protected:
  TwoWindowsOnADisplay() {
    const app::Cabinet& game = *app.collection.games.front();
    app::start_run(app, game, {game.setup_from({"nights=9"}), 1, "Ash"}, std::nullopt);
    app.seating_of(game).sit(0, whole_keyboard);
    app.seating_of(game).sit(1, second_half);
    window.frame(0);
    focus("^Duskwheel$");
  }

  // For longer than the focus may take to pass.
  void wait() {
    for (int frame = 0; frame < 20; ++frame) {
      SDL_Delay(20);
      app.frame(core::tick_seconds);
    }
    window.frame(0);
  }
  void xdotool(std::vector<std::string> words) {
    words.insert(words.begin(), "xdotool");
    server.run(words);
    wait();
  }
  void focus(const std::string& title) {
    xdotool({"search", "--sync", "--name", title, "windowfocus", "--sync"});
  }
  bool down(std::string_view key) const { return app.devices.down(platform::control_named(key)); }

  support::XServer server{"1600x600"};
  support::TempFolder folder;
  app::Window window{*pair_desk().games, store::DataFolder(folder.path()), 640, 360};
  app::App& app = window.app();
};

// The colour of the top of a picture, some way across: 'r' or 'b'.
char sky(const gfx::Image& picture, int x) {
  const gfx::Rgba pixel = picture.pixels.at(x);
  return pixel[0] > pixel[2] ? 'r' : 'b';
}

TEST_F(TwoWindowsOnADisplay, EachShowsItsOwnPaneAtItsOwnSize) {
  xdotool({"search", "--name", "player 2", "windowsize", "--sync", "700", "500"});
  ASSERT_EQ(app.windows(), 2);
  const gfx::Image first = window.picture(0);
  const gfx::Image second = window.picture(1);
  EXPECT_EQ(std::pair(first.width, second.width), std::pair(640, 700));
  EXPECT_EQ(std::pair(sky(first, 639), sky(second, 0)), std::pair('r', 'b'));
  EXPECT_GT(std::set(second.pixels.begin(), second.pixels.end()).size(), 10) << "Birch's name is missing";

  app.data.settings.picture.fullscreen = true;
  wait();
  ASSERT_EQ(app.windows(), 1) << "one monitor is split";
  const gfx::Image split = window.picture();
  EXPECT_EQ(std::pair(sky(split, 0), sky(split, split.width - 1)), std::pair('r', 'b'));
}

TEST_F(TwoWindowsOnADisplay, TheFocusPassesWithoutPausingOrLettingGoOfKeys) {
  xdotool({"keydown", "d", "keydown", "Left"});
  focus("player 2");
  EXPECT_EQ(app.ui.page_name(), "play");
  EXPECT_TRUE(down("D") && down("Left"));
  xdotool({"keyup", "d", "keydown", "w"});
  EXPECT_TRUE(!down("D") && down("W") && down("Left"));

  SDL_Window* stranger = SDL_CreateWindow("Stranger", 0, 0, 64, 64, 0);
  focus("Stranger");
  SDL_DestroyWindow(stranger);
  wait();
  EXPECT_EQ(app.ui.page_name(), "pause");
  EXPECT_FALSE(down("W") || down("Left"));
}

TEST_F(TwoWindowsOnADisplay, TheMouseLooksAroundAndUnderAMenuPointsIntoEither) {
  xdotool({"mousemove_relative", "30", "0", "mousemove_relative", "30", "0"});
  EXPECT_GT(app.compose(gfx::Preset::low, 0).viewpoint().camera.yaw, 0);
  EXPECT_EQ(app.compose(gfx::Preset::low, 1).viewpoint().camera.yaw, 0);
  xdotool({"key", "Escape"});
  xdotool({"search", "--name", "player 2", "mousemove", "--window", "%1", "10", "20"});
  EXPECT_EQ(app.devices.pointer(), core::Vec2(650, 20));
}

}  // namespace
}  // namespace seats
