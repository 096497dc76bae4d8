#include "party/minigames/rig.hpp"

namespace party {
namespace {

constexpr Vec2 open_sand{-1.5F, 0};

// The first smuggler stands at `at`, with the beam turned `off` from them.
Bout smuggler_at(Vec2 at, float off = 0, Hour hour = Hour::day) {
  Bout bout("lighthouse", hour);
  LighthousePlay& play = bout.play<Lighthouse>();
  play.smugglers[0] = {.runner = {.at = at, .facing = {1, 0}}};
  play.aim = bout.rules<Lighthouse>().bearing(at) + off;
  return bout;
}

int catches(Bout bout, Button button = Button::act) {
  bout.inputs[0].press(button);
  bout.wait(1);
  return bout.round().scores[0];
}

TEST(Minigames, LighthouseFlashCatchesInTheOpenButNotInAShadow) {
  EXPECT_EQ(catches(smuggler_at(open_sand)), 1);
  const Lighthouse rules = Bout("lighthouse").rules<Lighthouse>();
  for (const sim::Circle& rock : rules.rocks) {
    EXPECT_EQ(catches(smuggler_at(rock.centre + core::unit(rock.centre - rules.tower) * 2.0F)), 0);
  }
}

TEST(Minigames, LighthouseFeintCatchesNobody) {
  EXPECT_EQ(catches(smuggler_at(open_sand), Button::other), 0);
}

TEST(Minigames, LighthouseDashEscapesAfterTheWarning) {
  for (const bool dashes : {true, false}) {
    Bout bout = smuggler_at(open_sand);
    bout.inputs[0].press(Button::act);
    bout.wait(0.3F);
    bout.inputs[1].set_move({1, 0});
    if (dashes) bout.inputs[1].press(Button::act);
    bout.wait(0.5F);
    EXPECT_EQ(bout.count(LighthouseBeat::caught), dashes ? 0 : 1);
  }
}

TEST(Minigames, LighthouseCrateScoresOnceAndItsCarrierSetsOutAgain) {
  Bout bout = smuggler_at({9, 0.6F});
  bout.inputs[1].set_move({1, 0});
  bout.wait(2);
  EXPECT_EQ(bout.round().scores[1], 1);
  EXPECT_LT(bout.play<Lighthouse>().smugglers[0].runner.at.x, -7);
}

TEST(Minigames, LighthouseBeamIsNarrowerAtNight) {
  EXPECT_EQ(catches(smuggler_at(open_sand, 0.13F, Hour::day)), 1);
  EXPECT_EQ(catches(smuggler_at(open_sand, 0.13F, Hour::night)), 0);
}

}  // namespace
}  // namespace party
