#include "app/seats/meadow.hpp"

namespace seats {
namespace {

support::Desk on_a_phone(support::Desk desk) {
  desk.hands = ui::Device::touch;
  desk.screen = support::phone_screen;
  return desk;
}

TEST(Touch, OneSeatIsTakenByATapAndTheOtherByAPad) {
  Playtest player(on_a_phone(meadow_desk()));
  player.start_match();
  ASSERT_EQ(player.screen(), "take_seats");
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  player.choose("Tap to sit");
  EXPECT_THAT(player.text(), Not(HasSubstr("Tap to sit")));
  player.sit_down({pad(0)});
  EXPECT_EQ(player.screen(), "play");
  EXPECT_TRUE(player.seating().by_touch(0));
  EXPECT_FALSE(player.seating().by_touch(1));
}

TEST(Touch, TheStandingsFitAPhone) {
  Playtest player(on_a_phone(meadow_desk()));
  player.start_match({"weather=breezy"});
  player.app().autopilot = core::BotLevel::expert;
  player.lose();
  EXPECT_THAT(player.layout_faults(), IsEmpty());
}

}  // namespace
}  // namespace seats
