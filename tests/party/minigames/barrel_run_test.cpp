#include "party/minigames/rig.hpp"

namespace party {
namespace {

bool bowled_over_by(bool keg, bool jumps) {
  Bout bout("barrel_run");
  BarrelRunPlay& play = bout.play<BarrelRun>();
  play.folk[1].body.at = {-5, 6};
  play.barrels[0] = StreetBarrel{.body = {.at = {-4.8F, 3.5F}, .velocity = {0, 8}}, .keg = keg};
  if (jumps) bout.inputs[1].press(Button::act);
  bout.wait(0.6F);
  return bout.count(BarrelRunBeat::bowled) > 0;
}

TEST(Minigames, BarrelRunBarrelCanBeJumpedAndAKegCannot) {
  EXPECT_TRUE(bowled_over_by(false, false));
  EXPECT_FALSE(bowled_over_by(false, true));
  EXPECT_TRUE(bowled_over_by(true, true));
}

TEST(Minigames, BarrelRunRollerRunsOutOfBarrels) {
  Bout bout("barrel_run");
  for (int press = 0; press < 5; ++press) {
    bout.inputs[0].press(Button::act);
    bout.wait(0.3F);
  }
  EXPECT_EQ(bout.count(BarrelRunBeat::rolled), 4);
  EXPECT_EQ(bout.count(BarrelRunBeat::empty), 1);
}

TEST(Minigames, BarrelRunIsWonByTheLastFlagOrElseByTheRoller) {
  Bout climbed("barrel_run");
  for (const Seat seat : {1, 2, 3}) climbed.inputs[seat].set_move({0, -1});
  climbed.finish();
  EXPECT_EQ(std::ssize(climbed.play<BarrelRun>().flags), climbed.rules<BarrelRun>().flags);
  EXPECT_TRUE(wins(climbed.round(), 1));

  Bout alone("barrel_run");
  alone.inputs[1].set_move({0, -1});
  alone.finish();
  EXPECT_TRUE(wins(alone.round(), 0));
}

}  // namespace
}  // namespace party
