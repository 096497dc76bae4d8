#include "party/screens/common.hpp"

namespace party_screens {
namespace {

TEST(Seating, ASavedPartySeatsItsPeopleByNameOnWhateverTheyPickUp) {
  Playtest player(party_desk());
  player.choose("Party");
  player.sit_down({pad(0)});
  player.choose("Start");
  player.save_and_quit();
  player.relaunch();
  player.choose("Continue");
  EXPECT_THAT(player.text(), HasSubstr(name_of_character(1)));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.sit_down({pad(2), whole_keyboard});
  player.hold("pad2:a", 2);
  EXPECT_TRUE(has_rolled(player, 0));
  EXPECT_FALSE(has_rolled(player, 1));
}

TEST(HotPlug, APartyWaitsForTheThirdOfFourPads) {
  Playtest player(party_desk());
  player.start_match({"humans=4"});
  player.sit_down({pad(0), pad(1), pad(2), pad(3)});
  player.unplug(2);
  const core::Tick stopped = player.tick();
  player.wait(30);
  EXPECT_EQ(player.tick(), stopped);
  EXPECT_THAT(player.text(), HasSubstr(name_of_character(2) + "'s pad was disconnected"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.plug(2);
  player.as(pad(2)).choose("Resume");
  EXPECT_FALSE(has_rolled(player, 2));
  player.hold("pad2:a", 2);
  EXPECT_TRUE(has_rolled(player, 2));
}

TEST(Rebinding, BothHalvesOfTheKeyboardKeepTheirNewKeys) {
  Playtest player(party_desk());
  player.start_match();
  player.pause();
  player.choose("Rules and controls");
  player.choose("Controls", MenuKey::next_tab);
  player.wait(1);
  EXPECT_THAT(player.text(), HasSubstr("Action\nSpace\nEnter\nA\n"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.press(MenuKey::accept);
  for (const auto& [cell, key] :
       {std::pair("Action: keyboard", "G"), {"Action: second person", "Keypad 0"}}) {
    player.choose(cell);
    player.hold(key);
  }
  EXPECT_THAT(player.layout_faults(), IsEmpty());

  player.relaunch();
  player.start_match({"humans=2"});
  player.sit_down({whole_keyboard, second_half});
  player.wait(1);
  EXPECT_THAT(player.text(), HasSubstr("Keypad 0"));
  player.hold_together({"Space", "Return"}, 2);
  player.hold("Keypad 0", 2);
  EXPECT_FALSE(has_rolled(player, 0));
  EXPECT_TRUE(has_rolled(player, 1));
  player.hold("G", 2);
  EXPECT_TRUE(has_rolled(player, 0));
}

}  // namespace
}  // namespace party_screens
