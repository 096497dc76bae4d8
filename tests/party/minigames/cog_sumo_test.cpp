#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 0 lets go of a full wind-up at seat 1, who stands near the edge.
Bout sumo_charge(Hour hour, float victim_at) {
  Bout bout("cog_sumo", hour);
  auto& wrestlers = bout.play<CogSumo>().wrestlers;
  wrestlers[0] = {
      .body = {.at = {victim_at - 2, 0}, .facing = {1, 0}}, .move = SumoMove::winding, .power = 1};
  wrestlers[1].body.at = {victim_at, 0};
  wrestlers[2].body.at = {0, 4};
  wrestlers[3].body.at = {0, -4};
  return bout;
}

TEST(Minigames, CogSumoPaysTheShoverAndDropsTheFallerBackIn) {
  Bout bout = sumo_charge(Hour::day, 4);
  bout.wait(3);
  EXPECT_EQ(bout.round().scores, (std::array{2, -1, 0, 0}));
  EXPECT_TRUE(bout.play<CogSumo>().wrestlers[1].on_cog());
}

TEST(Minigames, CogSumoPaysMoreForTheLeader) {
  Bout bout = sumo_charge(Hour::day, 4);
  bout.round().scores[1] = 5;
  bout.wait(1);
  EXPECT_EQ(bout.round().scores[0], 3);
}

TEST(Minigames, CogSumoBraceThrowsTheDasherBack) {
  Bout bout = sumo_charge(Hour::day, 4);
  bout.inputs[1].press(Button::other);
  bout.wait(1);
  EXPECT_EQ(bout.count(CogSumoBeat::repelled), 1);
  EXPECT_EQ(bout.count(CogSumoBeat::slipped), 0);
  EXPECT_LT(bout.play<CogSumo>().wrestlers[0].body.at.x, 1);
}

TEST(Minigames, CogSumoSlidesFurtherAndTurnsBackAtNight) {
  Bout day = sumo_charge(Hour::day, -2);
  Bout night = sumo_charge(Hour::night, -2);
  for (Bout* bout : {&day, &night}) bout->wait(1.2F);
  const auto slid = [](Bout& bout) { return core::length(bout.play<CogSumo>().wrestlers[1].body.at); };
  EXPECT_GT(slid(night), slid(day) + 0.5F);
  EXPECT_LT(day.play<CogSumo>().turn * night.play<CogSumo>().turn, 0);
}

TEST(Minigames, CogSumoWarnsOfEveryToothAndPlaysOffATie) {
  Bout bout("cog_sumo");
  const Tick length = bout.round().length;
  bout.tick(length + 10);
  EXPECT_EQ(bout.count(CogSumoBeat::tooth_loose), sumo_teeth);
  EXPECT_EQ(bout.count(CogSumoBeat::tooth_fell), sumo_teeth);
  ASSERT_FALSE(bout.over());
  bout.round().scores[2] = 1;
  bout.tick();
  EXPECT_TRUE(bout.over());
}

}  // namespace
}  // namespace party
