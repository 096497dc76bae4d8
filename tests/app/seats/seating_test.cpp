#include "app/seats/meadow.hpp"

namespace seats {
namespace {

using Ways = std::pair<int, int>;

class TwoPeople : public testing::Test {
 protected:
  void start(ui::Source ash, ui::Source birch) {
    player.start_match();
    player.sit_down({ash, birch});
    ASSERT_EQ(player.screen(), "play");
  }
  void reach_the_market() {
    player.wait_until([&] { return player.screen() == "market_0"; });
  }

  Playtest player{meadow_desk()};
};
using Seating = TwoPeople;
using HotPlug = TwoPeople;
using SeatsMenu = TwoPeople;
using SharedKeyboard = TwoPeople;

TEST_F(Seating, AMatchWaitsUntilEveryoneHasTakenASeat) {
  player.start_match();
  player.wait(30);
  EXPECT_EQ(player.screen(), "take_seats");
  player.sit_down({pad(3), pad(3)});
  EXPECT_THAT(player.text(), HasSubstr("Ash\nPad 4\nBirch\nA\nSpace\nPress to sit"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  EXPECT_EQ(player.tick(), 0);
  player.sit_down({whole_keyboard});
  player.wait(5);
  EXPECT_EQ(player.tick(), 5);
  EXPECT_THAT(player.text(), Not(HasSubstr("whistles"))) << "sitting down is no move in the match";
}

TEST_F(Seating, EachPadMovesItsOwnSeatAndNoOtherDeviceDoes) {
  start(pad(2), pad(0));
  EXPECT_EQ(walk_with(player, {"pad2:leftx+", "pad0:leftx-"}), Ways(1, -1));
  EXPECT_EQ(walk_with(player, {"pad0:leftx+"}), Ways(0, 1));
  EXPECT_EQ(walk_with(player, {"pad1:leftx+", "D", "Right"}), Ways(0, 0));
}

TEST_F(Seating, OnePersonNeedsNoSeatAndMayPickUpAnything) {
  player.start_match({"weather=breezy"});
  for (const char* control : {"D", "pad5:leftx+", "Right", "pad0:leftx+"})
    EXPECT_EQ(walk_with(player, {control}).first, 1) << control;
}

TEST_F(Seating, AResumedMatchSeatsItsPeopleAgain) {
  player.start_game();
  player.sit_down({pad(0), pad(1)});
  player.wait(20);
  player.save_and_quit();
  player.choose("Continue");
  EXPECT_EQ(player.screen(), "take_seats");
  player.sit_down({whole_keyboard, pad(0)});
  EXPECT_EQ(walk_with(player, {"A", "pad0:leftx+"}), Ways(-1, 1));
}

TEST_F(Seating, PeopleWhoCannotAllSitCanStillQuit) {
  player.start_match();
  player.pause();
  player.choose("Quit");
  EXPECT_EQ(player.screen(), "title");
}

TEST_F(Seating, ABotNeedsNoSeats) {
  player.start_match();
  player.let_a_bot_play(60);
  EXPECT_GE(player.tick(), 59);
  EXPECT_EQ(player.screen(), "take_seats");
}

TEST_F(Seating, RumbleReachesOnlyTheSeatsOwnPad) {
  start(pad(1), pad(4));
  player.hold("pad4:a");
  const auto& rumble = player.driver().platform().last_rumble;
  EXPECT_GT(rumble[4], 0);
  EXPECT_EQ(std::ranges::count(rumble, 0), platform::max_pads - 1);
}

TEST_F(SharedKeyboard, EachHalfMovesItsOwnSeat) {
  start(whole_keyboard, second_half);
  EXPECT_EQ(player.seating().source(0), first_half);
  EXPECT_EQ(walk_with(player, {"D", "Left"}), Ways(1, -1));
  EXPECT_EQ(walk_with(player, {"Right"}), Ways(0, 1));
  player.seating().leave(0);
  EXPECT_EQ(player.seating().source(1), whole_keyboard);
}

TEST_F(SharedKeyboard, SomeoneAloneAtItHasBothHalves) {
  start(pad(0), whole_keyboard);
  EXPECT_EQ(walk_with(player, {"D"}), Ways(0, 1));
  EXPECT_EQ(walk_with(player, {"Left"}), Ways(0, -1));
}

TEST_F(SharedKeyboard, TheSettingsFileRebindsEitherHalf) {
  player.relaunch_with_settings("[bindings.fireflies]\nmove_right = ['H']\nmove_right_second = ['L']");
  EXPECT_THAT(player.text(), Not(HasSubstr("no action")));
  start(whole_keyboard, second_half);
  EXPECT_EQ(walk_with(player, {"D", "Right"}), Ways(0, 0));
  EXPECT_EQ(walk_with(player, {"H"}), Ways(1, 0));
  EXPECT_EQ(walk_with(player, {"L"}), Ways(0, 1));
}

TEST_F(SharedKeyboard, NoKeyServesBothHalves) {
  ui::Bindings& bindings = player.seating().bindings;
  bindings.rebind("whistle", ui::Column::second_keys, platform::control_named("Space"));
  const ui::Rebindings swapped{{"whistle", {"pad:a", "Return"}}, {"whistle_second", {"Space"}}};
  EXPECT_EQ(bindings.rebindings(), swapped);
}

TEST_F(HotPlug, ALostPadPausesByNameAndTheNextOneGetsItsSeat) {
  start(pad(0), pad(1));
  player.unplug(1);
  EXPECT_THAT(player.text(), HasSubstr("Birch's pad was disconnected"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.plug(5);
  EXPECT_THAT(player.text(), HasSubstr("Birch has a pad again"));
  player.as(pad(5)).choose("Resume");
  EXPECT_EQ(walk_with(player, {"pad5:leftx+"}), Ways(0, 1));
}

TEST_F(HotPlug, TwoLostPadsReturnToTheirOwnSeats) {
  start(pad(0), pad(1));
  player.ask({{"unplug", core::Value::Array{0, 1}}});
  player.plug(1);
  player.plug(0);
  player.choose("Resume");
  EXPECT_EQ(walk_with(player, {"pad0:leftx-", "pad1:leftx+"}), Ways(-1, 1));
}

TEST_F(HotPlug, TheKeyboardCanStandInForALostPad) {
  start(pad(0), pad(1));
  player.unplug(0);
  player.choose("Resume");
  EXPECT_EQ(player.screen(), "take_seats");
  player.sit_down({whole_keyboard});
  player.plug(0);
  EXPECT_EQ(walk_with(player, {"D", "pad0:leftx-"}), Ways(1, 0));
}

TEST_F(HotPlug, APadThatNobodyHoldsComesAndGoesUnnoticed) {
  start(pad(0), whole_keyboard);
  player.hold("pad3:a");
  player.unplug(3);
  player.plug(3);
  EXPECT_EQ(player.screen(), "play");
}

TEST_F(HotPlug, DriveRefusesAPadThatCannotExist) {
  EXPECT_THAT([&] { player.plug(8); }, testing::ThrowsMessage<core::Error>(HasSubstr("pads are 0 to 7")));
}

TEST_F(SeatsMenu, OnlyItsOwnerMovesTheFocusAndItShowsTheirButtons) {
  start(pad(1), whole_keyboard);
  reach_the_market();
  player.hold_together({"pad0:dpdown", "Down", "S"});
  player.click(player.app().ui.screen().centre());
  EXPECT_EQ(player.focused(), "Browse");
  EXPECT_THAT(player.text(), HasSubstr("A\nChoose"));
  player.as(pad(1)).choose("Leave");
  player.wait(1);
  EXPECT_THAT(player.text(), HasSubstr("Space\nChoose"));
  player.click(player.app().ui.screen().centre());
  player.wait(1);
  EXPECT_EQ(player.screen(), "play");
  EXPECT_THAT(player.text(), Not(HasSubstr("whistles"))) << "a press that a menu took reached the match";
}

TEST_F(SeatsMenu, EachHalfOfTheKeyboardUsesItsOwnKeys) {
  start(whole_keyboard, second_half);
  reach_the_market();
  for (const auto& [own, others] : {std::pair(first_half, second_half), {second_half, first_half}}) {
    const std::string page = player.screen();
    player.as(others).press(MenuKey::down);
    EXPECT_EQ(player.focused(), "Browse");
    player.as(own).reach("Leave");
    player.as(others).press(MenuKey::accept);
    player.wait(1);
    EXPECT_EQ(player.screen(), page);
    player.as(own).press(MenuKey::accept);
    player.wait(1);
    EXPECT_NE(player.screen(), page);
  }
}

TEST_F(SeatsMenu, AnyoneCanStillPause) {
  start(pad(0), whole_keyboard);
  reach_the_market();
  for (const ui::Source source : {whole_keyboard, pad(0), pad(2)}) {
    player.as(source).pause();
    player.choose("Resume");
    EXPECT_EQ(player.screen(), "market_0");
  }
}

}  // namespace
}  // namespace seats
