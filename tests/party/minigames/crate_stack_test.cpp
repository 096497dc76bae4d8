#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 0 lets a crate go at `x`, and it lands.
const Stacker& drop_crate_at(Bout& bout, float x) {
  Stacker& stacker = bout.play<CrateStack>().stackers[0];
  stacker.fetching = 0;
  stacker.trolley = 0;
  stacker.phase = core::pi / 2;
  stacker.reach = x;
  bout.inputs[0].press(Button::act);
  bout.wait(bout.rules<CrateStack>().crane.fall + 0.1F);
  return stacker;
}

TEST(Minigames, CrateStackKeepsAnOverhangAndLosesAMiss) {
  Bout bout("crate_stack");
  drop_crate_at(bout, 0);
  EXPECT_NEAR(drop_crate_at(bout, 0.4F).top(), 0.4, 1e-3);
  drop_crate_at(bout, -0.6F);
  EXPECT_EQ(bout.count(CrateStackBeat::missed), 1);
  EXPECT_EQ(bout.round().scores[0], 2);
}

TEST(Minigames, CrateStackShedsCratesThatLeanTooFarOneWay) {
  Bout bout("crate_stack");
  for (const float x : {0.0F, 0.45F, 0.9F}) drop_crate_at(bout, x);
  EXPECT_EQ(bout.count(CrateStackBeat::toppled), 1);
  EXPECT_EQ(bout.round().scores[0], 1);
}

TEST(Minigames, CrateStackPerfectDropSteadiesTheTower) {
  Bout bout("crate_stack");
  drop_crate_at(bout, 0);
  drop_crate_at(bout, 0.5F);
  const Stacker& stacker = drop_crate_at(bout, 0.55F);
  EXPECT_EQ(stacker.height, 3);
  EXPECT_LT(lean_of(bout.rules<CrateStack>(), stacker).by, 0.4F);
}

TEST(Minigames, CrateStackGullIsEarnedAndPestersTheTallestRival) {
  Bout bout("crate_stack");
  auto& stackers = bout.play<CrateStack>().stackers;
  stackers[2].height = 5;
  drop_crate_at(bout, 0);
  bout.inputs[0].press(Button::other);
  bout.tick();
  EXPECT_EQ(bout.count(CrateStackBeat::gull_sent), 0);
  drop_crate_at(bout, 0);
  bout.inputs[0].press(Button::other);
  bout.wait(1.5F);
  EXPECT_GT(stackers[2].reach, stackers[1].reach);
  EXPECT_FALSE(bout.rules<CrateStack>().has_gull(stackers[0]));
}

TEST(Minigames, CrateStackGustIsAnnouncedAndCarriesAFallingCrate) {
  Bout bout("crate_stack");
  const CrateStackPlay& play = bout.play<CrateStack>();
  while (bout.count(CrateStackBeat::gust_coming) == 0 && !bout.over()) bout.tick();
  bout.wait(1);
  EXPECT_EQ(play.wind, 0);
  bout.wait(1);
  EXPECT_NEAR(drop_crate_at(bout, 0).top(), play.gust * bout.rules<CrateStack>().gusts.drift, 0.02);
}

TEST(Minigames, CrateStackIsNotBuiltByDroppingAtOnce) {
  for (const float stick : {0.0F, 1.0F}) {
    Bout bout("crate_stack");
    bout.inputs[0].set_move({stick, 0});
    while (!bout.over()) {
      bout.inputs[0].press(Button::act);
      bout.tick();
    }
    EXPECT_GT(bout.count(CrateStackBeat::missed), 2 * bout.round().scores[0]);
  }
}

TEST(Minigames, CrateStackBargesDriftAtNight) {
  for (const Hour hour : core::enum_values<Hour>) {
    Bout bout("crate_stack", hour);
    bout.wait(1);
    EXPECT_EQ(std::abs(drop_crate_at(bout, 0).top()) > 0.3F, hour == Hour::night);
  }
}

}  // namespace
}  // namespace party
