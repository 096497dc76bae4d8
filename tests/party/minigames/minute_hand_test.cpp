#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 0's hearts after one hand has passed, answered with `button`.
int hearts_after_pass(DialHand MinuteHandPlay::* hand, std::optional<Button> button) {
  Bout bout("minute_hand");
  MinuteHandPlay& play = bout.play<MinuteHand>();
  play.dodgers[0].body.at = {4, 0};
  bout.round().age = core::to_ticks(5);
  play.low.angle = play.high.angle = 2;
  play.*hand = {.angle = -0.25F, .speed = 1, .until_reverse = 1000};
  if (button) bout.inputs[0].press(*button);
  bout.wait(1);
  return play.dodgers[0].hearts;
}

TEST(Minigames, MinuteHandLowHandMustBeJumpedAndHighHandDucked) {
  EXPECT_EQ(hearts_after_pass(&MinuteHandPlay::low, Button::act), 3);
  EXPECT_EQ(hearts_after_pass(&MinuteHandPlay::low, Button::other), 2);
  EXPECT_EQ(hearts_after_pass(&MinuteHandPlay::high, Button::other), 3);
  EXPECT_EQ(hearts_after_pass(&MinuteHandPlay::high, Button::act), 2);
  EXPECT_EQ(hearts_after_pass(&MinuteHandPlay::high, {}), 2);
}

TEST(Minigames, MinuteHandLetsThoseWhoAreOutTripTheRest) {
  Bout bout("minute_hand");
  MinuteHandPlay& play = bout.play<MinuteHand>();
  play.dodgers[0].hearts = 0;
  play.dodgers[0].body.at = core::unit(play.dodgers[1].body.at) * bout.rules<MinuteHand>().gallery;
  bout.inputs[0].press(Button::act);
  bout.wait(0.8F);
  EXPECT_EQ(bout.count(MinuteHandBeat::tripped), 1);
  EXPECT_EQ(play.dodgers[1].hearts, 3);
}

TEST(Minigames, MinuteHandReversesMoreAtNightAndAlwaysWarns) {
  Bout day("minute_hand", Hour::day);
  Bout night("minute_hand", Hour::night);
  for (Bout* bout : {&day, &night}) {
    bout->wait(19);
    EXPECT_GE(bout->count(MinuteHandBeat::warned), bout->count(MinuteHandBeat::reversed));
  }
  EXPECT_GT(night.count(MinuteHandBeat::reversed), day.count(MinuteHandBeat::reversed));
}

}  // namespace
}  // namespace party
