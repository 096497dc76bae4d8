#include "app/seats/meadow.hpp"

namespace seats {
namespace {

using testing::ElementsAre;
using Ways = std::pair<int, int>;

class TwoWindows : public testing::Test {
 protected:
  void start(ui::Source ash, ui::Source birch) {
    player.start_match();
    player.sit_down({ash, birch});
    player.wait(20);
    ASSERT_EQ(player.screen(), "play");
  }
  void close(int window) { player.ask({{"close", true}, {"window", window}}); }
  int windows() { return player.app().windows(); }
  std::string page(int pane) { return player.app().ui.page_name(pane); }
  float yaw(int pane) { return player.app().compose(gfx::Preset::low, pane).viewpoint().camera.yaw; }

  // As `drive` reports it.
  core::Value widget(std::string_view text, int window) {
    const core::Value reply = player.ask({{"ui", true}});
    for (const core::Value& one : *reply.find("widgets")->get<core::Value::Array>()) {
      if (*one.find("text") == core::Value(text) && *one.find("window") == core::Value(window)) return one;
    }
    throw core::Error("that window does not show " + std::string(text));
  }
  core::Vec2 centre_of(std::string_view text, int window) {
    const core::Value found = widget(text, window);
    const auto number = [&](const char* pointer) { return *found.at(pointer)->number(); };
    return {number("/rect/0") + number("/rect/2") / 2, number("/rect/1") + number("/rect/3") / 2};
  }
  std::vector<std::string> focused() {
    std::vector<std::string> texts;
    for (const ui::Widget& one : player.app().ui.widgets()) {
      if (one.focused) texts.push_back(one.text);
    }
    return texts;
  }

  Playtest player{pair_desk()};
};

TEST_F(TwoWindows, EachHasItsOwnSceneAndScaleAtAnyTwoSizes) {
  player.driver().platform().second_size = {640, 480};
  start(pad(0), pad(1));
  ASSERT_EQ(windows(), 2);
  EXPECT_EQ(player.app().compose(gfx::Preset::low, 0).viewpoint().screen, core::Vec2(1280, 720));
  EXPECT_EQ(player.app().compose(gfx::Preset::low, 1).viewpoint().screen, core::Vec2(1280, 960));
  EXPECT_EQ(*widget("Ash", 0).at("/rect/0"), core::Value(24));
  EXPECT_EQ(*widget("Birch", 1).at("/rect/0"), core::Value(12));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

TEST_F(TwoWindows, TheSettingSplitsTheScreenAndSoDoesAPlatformWithOneWindow) {
  player.relaunch_with_settings("picture.split_screen = true");
  start(pad(0), pad(1));
  EXPECT_EQ(*widget("Birch", 0).at("/rect/0"), core::Value(664));
  EXPECT_EQ(player.app().compose(gfx::Preset::low, 1).viewpoint().screen, core::Vec2(640, 720));
  EXPECT_NE(player.driver().answer(R"({"window": 1})").find("error"), nullptr);
  player.app().data.settings.picture.split_screen = false;
  player.wait(1);
  EXPECT_EQ(windows(), 2);
  player.driver().platform().second_size.reset();
  player.wait(1);
  EXPECT_EQ(windows(), 1);
  EXPECT_EQ(player.app().ui.panes(), 2);
}

TEST_F(TwoWindows, SharedMenusStayInTheFirstAndTheSecondSaysSo) {
  start(pad(0), pad(1));
  player.as(pad(1)).pause();
  player.wait(20);
  EXPECT_NO_THROW(widget("Resume", 0));
  EXPECT_NO_THROW(widget("The menu is in the other window.", 1));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

TEST_F(TwoWindows, OnePlaysOnWhileTheOtherIsInAMenuAndBothMayBeInOne) {
  start(pad(0), pad(1));
  player.hold("pad1:a");
  player.wait(2);
  EXPECT_EQ(walk_with(player, {"pad0:leftx+", "pad1:leftx+"}), Ways(1, 0));
  player.hold("pad0:a");
  player.hold("pad1:dpdown");
  EXPECT_THAT(focused(), ElementsAre("Net", "Shut"));
  player.hold("pad1:a");
  player.wait(2);
  EXPECT_EQ(page(0), "bag");
  EXPECT_EQ(page(1), "");
  EXPECT_EQ(walk_with(player, {"pad0:leftx+", "pad1:leftx+"}), Ways(0, 1));
}

TEST_F(TwoWindows, EscapeClosesOnlyTheKeyboardsMenuAndStartAlwaysPauses) {
  start(whole_keyboard, pad(0));
  player.hold_together({"Space", "pad0:a"});
  player.hold("Escape", 2);
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(page(0), "");
  player.hold("Escape");
  EXPECT_EQ(player.screen(), "pause");
  player.hold("Escape");
  EXPECT_EQ(page(1), "bag");
  player.hold("pad0:start");
  EXPECT_EQ(player.screen(), "pause");
}

TEST_F(TwoWindows, ThePointerWorksInTheSecondWindow) {
  player.driver().platform().second_size = {1920, 1080};
  start(pad(0), whole_keyboard);
  player.hold("Space");
  const core::Vec2 shut = centre_of("Shut", 1);
  const core::Value::Array place{shut.x, shut.y};
  player.ask({{"mouse", place}, {"hold", core::Value::Array{"mouse:left"}}});
  EXPECT_EQ(page(1), "bag") << "that click was in the first window";
  player.ask({{"mouse", place}, {"window", 1}, {"hold", core::Value::Array{"mouse:left"}}});
  player.wait(1);
  EXPECT_EQ(page(1), "");
}

TEST_F(TwoWindows, TheMouseTurnsItsOwnersCameraAndIsLetGoUnderMenus) {
  const bool& captured = player.driver().platform().mouse_captured;
  start(pad(0), whole_keyboard);
  player.ask({{"look", core::Value::Array{3, 0}}, {"ticks", 5}});
  EXPECT_EQ(yaw(0), 0);
  EXPECT_EQ(yaw(1), 3);
  player.hold("pad0:a", 3);
  EXPECT_TRUE(captured) << "the other's menu";
  player.hold("Space", 3);
  EXPECT_FALSE(captured);
  player.hold("Escape", 3);
  EXPECT_TRUE(captured);
  player.pause();
  EXPECT_FALSE(captured);
}

TEST_F(TwoWindows, ASecondPlayerJoinsAndLeavesInMidMatch) {
  player.start_match({"weather=breezy"});
  EXPECT_EQ(windows(), 1);
  player.as(pad(2)).pause();
  player.choose("Add a second player");
  ASSERT_EQ(player.screen(), "take_seats");
  player.sit_down({whole_keyboard});
  EXPECT_EQ(windows(), 2);
  EXPECT_EQ(walk_with(player, {"pad2:leftx+", "A"}), Ways(1, -1));
  player.pause();
  player.choose("Go on alone");
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(windows(), 1);
  for (const char* control : {"D", "pad2:leftx+", "pad5:leftx+"})
    EXPECT_EQ(walk_with(player, {control}).first, 1) << control;
}

TEST_F(TwoWindows, ANewcomerCanBackOut) {
  player.start_match({"weather=breezy"});
  player.pause();
  player.choose("Add a second player");
  player.choose("Go on alone", MenuKey::back);
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(player.app().ui.panes(), 1);
  EXPECT_EQ(walk_with(player, {"pad1:leftx+"}).first, 1);
}

TEST_F(TwoWindows, ClosingTheSecondPausesAndOffersThreeWaysOn) {
  start(whole_keyboard, pad(0));
  const core::Value before = player.state();
  close(1);
  player.wait(30);
  EXPECT_EQ(windows(), 1);
  EXPECT_TRUE(player.state() == before);
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose("Open it again");
  ASSERT_EQ(windows(), 2);

  close(1);
  player.choose("Go on in split screen");
  EXPECT_EQ(windows(), 1);
  EXPECT_EQ(walk_with(player, {"D", "pad0:leftx-"}), Ways(1, -1));

  player.app().data.settings.picture.split_screen = false;
  player.pause();
  close(1);
  player.choose("Go on alone");
  EXPECT_THAT(player.text(), HasSubstr("Add a second player"));
  EXPECT_EQ(player.app().ui.panes(), 1);
}

TEST_F(TwoWindows, ClosingTheFirstSavesAndTheSaveCanBePlayedAlone) {
  player.start_game();
  player.sit_down({pad(0), pad(1)});
  player.wait(20);
  const core::Tick reached = player.tick();
  close(0);
  player.choose("Continue");
  EXPECT_GE(player.tick(), reached);
  player.choose("Go on alone", MenuKey::back);
  EXPECT_EQ(walk_with(player, {"D"}).first, 1);
}

TEST_F(TwoWindows, AGameThatOffersNoChangeOfCompanyShowsNone) {
  Playtest other(meadow_desk());
  other.start_match({"weather=breezy"});
  other.pause();
  EXPECT_THAT(other.text(), Not(HasSubstr("second player")));
}

}  // namespace
}  // namespace seats
