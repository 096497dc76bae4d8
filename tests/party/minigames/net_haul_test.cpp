#include "party/minigames/rig.hpp"

namespace party {
namespace {

// The first side's net lies `width` wide across the middle, holding `fish`, with nothing else in reach.
Bout net_spread(float width, int fish, Hour hour = Hour::day) {
  Bout bout("net_haul", hour);
  NetHaulPlay& play = bout.play<NetHaul>();
  play.trawlers[0].boat.at = {0, -width / 2};
  play.trawlers[1].boat.at = {0, width / 2};
  play.nets[0] = {.fish = fish, .worth = fish};
  play.shoals.fill({.at = {-8, 0}, .fish = 1, .deep = 1000});
  play.jellies.fill({.at = {-8, 0}, .deep = 1000});
  return bout;
}

TEST(Minigames, NetHaulSweepsUpAShoalButScoresOnlyWhenHauled) {
  Bout bout = net_spread(5, 0);
  bout.play<NetHaul>().shoals[0] = {.at = {-0.5F, 0}, .fish = 5};
  bout.wait(1);
  EXPECT_EQ(bout.play<NetHaul>().nets[0].fish, 5);
  EXPECT_EQ(bout.round().scores[0], 0);
  bout.inputs[0].set_move({0, 1});
  bout.inputs[1].set_move({0, -1});
  bout.wait(1);
  EXPECT_EQ(bout.round().scores[0], 5);
}

TEST(Minigames, NetHaulFullNetCountsDouble) {
  const int full = Bout("net_haul").rules<NetHaul>().net.full;
  Bout bout = net_spread(2, full);
  bout.tick();
  EXPECT_EQ(bout.round().scores[0], 2 * full);
}

TEST(Minigames, NetHaulJellyfishSpillsTheCatchBackIntoTheSea) {
  Bout bout = net_spread(5, 9);
  NetHaulPlay& play = bout.play<NetHaul>();
  play.jellies[0] = {};
  bout.tick();
  EXPECT_EQ(play.nets[0].fish, 0);
  EXPECT_EQ(std::ranges::max(play.shoals, {}, &Swimmer::fish).fish, 9);
}

TEST(Minigames, NetHaulWarnsBeforeItTearsAndStaysTornWhileStretched) {
  Bout bout = net_spread(8, 3);
  bout.inputs[0].set_move({0, -1});
  bout.inputs[1].set_move({0, 1});
  bout.wait(0.9F);
  EXPECT_EQ(bout.count(NetHaulBeat::strained), 1);
  EXPECT_EQ(bout.count(NetHaulBeat::torn), 0);
  bout.wait(4);
  EXPECT_EQ(bout.count(NetHaulBeat::torn), 1);
  EXPECT_EQ(bout.count(NetHaulBeat::mended), 0);
}

TEST(Minigames, NetHaulIsCutOnlyByARivalWhoDashes) {
  for (const bool dashes : {true, false}) {
    Bout bout = net_spread(5, 3);
    bout.play<NetHaul>().trawlers[2].boat.at = {1.5F, 0};
    bout.inputs[2].set_move({-1, 0});
    if (dashes) bout.inputs[2].press(Button::act);
    bout.wait(1);
    EXPECT_EQ(bout.count(NetHaulBeat::cut), dashes ? 1 : 0);
  }
}

TEST(Minigames, NetHaulGoldenFishShowAtNightOnlyNearALantern) {
  Bout bout = net_spread(5, 0, Hour::night);
  const auto seen = [&](float x, Hour hour) {
    return visibility(bout.rules<NetHaul>(), bout.play<NetHaul>(), {.at = {x, 0}, .golden = true}, hour);
  };
  EXPECT_EQ(seen(-9, Hour::day), 1);
  EXPECT_EQ(seen(-9, Hour::night), 0);
  EXPECT_EQ(seen(-1, Hour::night), 1);
}

}  // namespace
}  // namespace party
