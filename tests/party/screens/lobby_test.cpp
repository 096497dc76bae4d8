#include "party/screens/common.hpp"

namespace party_screens {
namespace {

class Lobby : public testing::Test {
 protected:
  Lobby() { player.choose("Party"); }

  Playtest player{party_desk()};
};

TEST_F(Lobby, ConfirmAloneStartsOnePersonAgainstThreeRegularsOnTheSquare) {
  player.press(MenuKey::accept);
  EXPECT_EQ(by_seat(player, "person"), "[true,false,false,false]");
  EXPECT_EQ(by_seat(player, "level"), R"([null,"regular","regular","regular"])");
  EXPECT_EQ(json_at(player, "/board/id"), R"("clockwork_square")");
  EXPECT_EQ(json_at(player, "/turns"), "20");
}

TEST(AnyDevice, EveryChoiceOfPartysLobbyReachesTheMatch) {
  for (const Device hands : {Device::keyboard, Device::mouse, Device::pad}) {
    Playtest player(party_desk(hands));
    for (const char* choice :
         {"Party", "Character 4", "Player 2", "Player 3", "Player 3", "Board", "20 turns", "Start"})
      player.choose(choice);
    EXPECT_EQ(by_seat(player, "person"), "[true,false,false,false]");
    EXPECT_EQ(by_seat(player, "level"), R"([null,"expert","novice","regular"])");
    EXPECT_EQ(by_seat(player, "character"), characters({0, 1, 2, 4}));
    EXPECT_NE(json_at(player, "/board/id"), R"("clockwork_square")");
    EXPECT_EQ(json_at(player, "/turns"), "30");
    EXPECT_THAT(player.driver().audio().missing(), IsEmpty());
  }
}

TEST(AnyDevice, AMinigameCanBePlayedOnItsOwnByNight) {
  for (const Device hands : {Device::keyboard, Device::mouse, Device::pad}) {
    Playtest player(party_desk(hands));
    for (const char* choice : {"Party", "Just a minigame", "By day", "Net Haul"}) player.choose(choice);
    EXPECT_EQ(player.screen(), "rules_card");
    EXPECT_EQ(json_at(player, "/contest/game"), R"("net_haul")");
    EXPECT_EQ(json_at(player, "/clock/hour"), R"("night")");
    player.pause();
    EXPECT_THAT(player.text(), HasSubstr("not saved")) << "it has taken a slot";
  }
}

TEST_F(Lobby, BackLeavesTheMinigamesAndThenTheLobby) {
  player.choose("Just a minigame");
  player.back();
  player.wait(1);
  EXPECT_EQ(player.screen(), "new_game");
  player.back();
  EXPECT_EQ(player.screen(), "title");
}

TEST_F(Lobby, JoiningPressesNothingAndTakesTheNextSeat) {
  player.sit_down({pad(2), second_half, pad(0), pad(1)});
  ASSERT_EQ(player.screen(), "new_game");
  for (const char* device : {"Keyboard, left", "Pad 3", "Keyboard, right", "Pad 1"})
    EXPECT_THAT(player.text(), HasSubstr(device));
  EXPECT_THAT(player.text(), Not(HasSubstr("Pad 2")));
  player.as(first_half).choose("Start");
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(by_seat(player, "person"), "[true,true,true,true]");
  player.hold("Return", 2);
  EXPECT_TRUE(has_rolled(player, 2));
  EXPECT_FALSE(has_rolled(player, 0));
}

TEST_F(Lobby, OnlyTheHostWorksTheMenu) {
  player.as(pad(0)).press(MenuKey::back);
  player.sit_down({pad(1), second_half});
  for (const ui::Source guest : {pad(1), second_half}) {
    player.as(guest).press(MenuKey::up);
    player.press(MenuKey::accept);
  }
  EXPECT_EQ(player.screen(), "new_game");
  EXPECT_EQ(player.focused(), "Start");
}

TEST_F(Lobby, AGuestMayTakeACpusCharacterButNotAPersons) {
  player.sit_down({pad(0), pad(1)});
  player.as(pad(0)).press(MenuKey::right);
  player.as(whole_keyboard).choose("Start");
  EXPECT_EQ(by_seat(player, "character"), characters({0, 3, 2, 1}));
}

TEST_F(Lobby, WhoeverStaysKeepsTheirCharacterAndDeviceWhenSomeoneLeaves) {
  player.sit_down({second_half, pad(0), pad(1)});
  player.as(second_half).press(MenuKey::back);
  player.unplug(0);
  player.as(whole_keyboard).choose("Start");
  EXPECT_EQ(by_seat(player, "person"), "[true,true,false,false]");
  EXPECT_EQ(by_seat(player, "character"), characters({0, 3, 2, 1}));
  EXPECT_EQ(player.seating().source(0), whole_keyboard);
  EXPECT_EQ(player.seating().source(1), pad(1));
}

TEST_F(Lobby, TheHostCanHandOverButTheLastPersonStays) {
  player.sit_down({pad(3)});
  player.choose("Player 1");
  player.as(pad(3)).choose("Player 1: Pad 4");
  player.choose("Start");
  EXPECT_EQ(by_seat(player, "person"), "[true,false,false,false]");
}

TEST(HotPlug, TheKeyboardWorksTheLobbyWhileALoneHostsPadIsOut) {
  Playtest player(party_desk(Device::pad));
  player.choose("Party");
  player.unplug(0);
  player.as(whole_keyboard).choose("20 turns");
  player.plug(0);
  player.as(pad(0)).choose("Start");
  EXPECT_EQ(by_seat(player, "person"), "[true,false,false,false]");
  EXPECT_EQ(json_at(player, "/turns"), "30");
}

TEST_F(Lobby, AfterAMinigameItRemembersEveryoneAndEveryChoice) {
  player.sit_down({pad(1)});
  for (const char* choice : {"Player 4", "Character 1", "Just a minigame", "Quick Chime"})
    player.choose(choice);
  const std::string chosen = by_seat(player, "character");
  player.app().autopilot = core::BotLevel::regular;
  player.lose();
  player.app().autopilot.reset();
  player.wait(60);
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  EXPECT_THAT(player.text(), Not(HasSubstr("Stars")));
  player.choose("Change the setup");
  EXPECT_EQ(player.focused(), "Quick Chime");
  player.back();
  player.wait(1);
  player.choose("Start");
  EXPECT_EQ(player.screen(), "play");
  EXPECT_EQ(by_seat(player, "character"), chosen);
  EXPECT_EQ(by_seat(player, "level"), R"([null,null,"regular","expert"])");
}

TEST_F(Lobby, ThoseWhoSitOutALoneDuelAreListedAfterItsPlayers) {
  for (const char* choice : {"Just a minigame", "Quick Chime"}) player.choose(choice);
  player.app().autopilot = core::BotLevel::regular;
  player.lose();
  player.app().autopilot.reset();
  player.wait(60);
  EXPECT_THAT(player.text(), HasSubstr("\nWren (sat out)\n0\nTansy (sat out)\n0\nPlay again"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

TEST_F(Lobby, BackLeavesTheTitlesFocusOnParty) {
  player.back();
  EXPECT_EQ(player.screen(), "title");
  EXPECT_EQ(player.focused(), "Party");
}

TEST(AnyScreen, PartysLobbyFits) {
  for (const core::Vec2 screen :
       {core::Vec2(640, 360), {1024, 768}, {1280, 720}, {3440, 1440}, {5120, 1440}}) {
    Playtest player({.screen = screen, .game = "party"});
    player.relaunch_with_settings("picture.interface_scale = 1.25");
    const auto expect_to_fit = [&] { EXPECT_THAT(player.layout_faults(), IsEmpty()) << screen.x; };
    for (const char* choice : {"Party", "Board"}) {
      player.choose(choice);
      expect_to_fit();
    }
    player.sit_down({second_half, pad(0)});
    expect_to_fit();
    player.as(first_half).choose("Just a minigame");
    player.wait(1);
    player.choose("By day");
    const std::vector<ui::Widget> widgets = player.app().ui.widgets();
    for (const ui::Widget& widget : widgets) {
      if (widget.interactive && !widget.text.starts_with("By ")) player.reach(widget.text);
      expect_to_fit();
    }
  }
}

}  // namespace
}  // namespace party_screens
