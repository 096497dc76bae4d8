#include <gtest/gtest.h>

#include "gfx/camera.hpp"

namespace {

gfx::Viewpoint at_eye_level(float distance) {
  return {{.target = {500, 1.6F, 500},
           .distance = distance,
           .yaw = 1,
           .pitch = 0.1F,
           .nearest = 0.1F,
           .farthest = 600},
          {1280, 720}};
}

TEST(GroundCamera, ItsPlanesHoldFromFirstPersonToOverTheShoulder) {
  for (const float distance : {0.01F, 6.0F}) {
    const gfx::Viewpoint view = at_eye_level(distance);
    const auto drawn = [&](float metres) {
      const glm::vec4 clip = view.view_projection * glm::vec4(view.eye + view.forward * metres, 1);
      return std::abs(clip.z) < clip.w;
    };
    EXPECT_TRUE(drawn(0.12F) && drawn(550)) << distance;
    EXPECT_FALSE(drawn(0.08F) || drawn(650)) << distance;
    EXPECT_TRUE(view.sees(view.eye + view.forward * 605.0F, 10));
    EXPECT_FALSE(view.sees(view.eye + view.forward * 615.0F, 10));
  }
}

TEST(GroundCamera, InFirstPersonItAimsTrueFarFromTheOrigin) {
  const gfx::Viewpoint view = at_eye_level(0.01F);
  EXPECT_LT(glm::distance(view.to_screen(view.eye + view.forward * 100.0F), core::Vec2(640, 360)), 0.1F);
}

}  // namespace
