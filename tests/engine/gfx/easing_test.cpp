#include "gfx/easing.hpp"

#include <gtest/gtest.h>

namespace {

TEST(Easing, HalfOfTheGapClosesInAHalfLifeAtAnyFrameRate) {
  for (const int frames : {1, 30}) {
    float value = 2;
    for (int frame = 0; frame < frames; ++frame) gfx::ease(value, 10, 0.5F / core::to_float(frames), 0.5F);
    EXPECT_NEAR(value, 6, 1e-3) << frames;
  }
}

TEST(Easing, AYawTurnsTheShortWayRound) {
  float yaw = 3;
  gfx::ease_yaw(yaw, -3, 1, 1);
  EXPECT_NEAR(yaw, core::pi, 1e-4);
}

TEST(Easing, APopOvershootsAndSettles) {
  EXPECT_NEAR(gfx::popped(-1), 0, 1e-6);
  EXPECT_GT(gfx::popped(0.6F), 1);
  EXPECT_EQ(gfx::popped(2), 1);
}

}  // namespace
