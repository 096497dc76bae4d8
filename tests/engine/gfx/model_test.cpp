#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "gfx/animation.hpp"

namespace {

using testing::HasSubstr;

gfx::Models models_from(const std::string& toml, core::Problems& problems) {
  content::Library library;
  problems = library.add({"mod", {{"common/models.toml", toml}}});
  return {library, content::common_folder, problems};
}

std::string mistakes_in(const std::string& toml) {
  core::Problems problems;
  models_from(toml, problems);
  return core::to_string(problems);
}

TEST(Models, ACycleIsReportedWithItsFileLineAndLinks) {
  EXPECT_THAT(
      mistakes_in("[model.hen]\nparts = [{ model = 'egg' }]\n[model.egg]\nparts = [{ model = 'hen' }]"),
      testing::ContainsRegex("common/models.toml:4: [^\n]*cycle: hen > egg > hen"));
}

TEST(Models, AMissingJointIsReportedWithItsFileAndLine) {
  const std::string start = "[model.hen]\nparts = [\n{ name = 'body', shape = 'box' },\n";
  EXPECT_THAT(mistakes_in(start + "{ parent = 'bdy', shape = 'box' }]"),
              testing::AllOf(HasSubstr("models.toml:4:"), HasSubstr("'bdy'")));
  EXPECT_THAT(mistakes_in(start + "]\n[model.hen.animation.peck]\nturn.beak = [[0, 0, 0, 0]]"),
              testing::AllOf(HasSubstr("models.toml:5:"), HasSubstr("'beak'")));
}

// An arm a metre long, which hangs from a shoulder 2 m up.
const gfx::Model& puppet() {
  static core::Problems problems;
  static const gfx::Models models = models_from(R"(
    [model.puppet]
    parts = [
      { name = "arm", shape = "box", at = [0, 1.5, 0], pivot = [0, 2, 0] },
      { name = "hand", parent = "arm", at = [0, 1, 0] },
    ]
    animation.idle = { loop = true, turn.arm = [[0, 0, 0, 0]] }
    animation.raise = { seconds = 2, turn.arm = [[0, 0, 0, 0], [1, 0, 0, 180]] }
    animation.wave = { loop = true, turn.arm = [[0.1, 40, 0, 0], [0.4, 0, 70, 90], [0.8, -20, 0, 10]] })",
                                                problems);
  if (!problems.empty()) throw core::Error(problems);
  return models["puppet"];
}

gfx::Vec3 hand_in(const gfx::Pose& pose) {
  return gfx::socket_of(puppet(), pose, "hand")[3];
}

TEST(Animation, AChildFollowsItsParentAndAClipHoldsItsLastPose) {
  for (const auto& [seconds, height] : {std::pair(0.0F, 1.0F), {1, 2}, {2, 3}, {9, 3}})
    EXPECT_NEAR(hand_in(gfx::pose_at(puppet(), "raise", seconds)).y, height, 0.01);
}

TEST(Animation, OneClipEasesIntoTheNextAndAnUnknownOneIdles) {
  gfx::Animator animator;
  animator.scrub(puppet(), "raise", 1, 1);
  animator.play(puppet(), "juggle", 0.01F);
  EXPECT_GT(hand_in(animator.pose()).y, 2.5);
  animator.play(puppet(), "juggle", 0.2F);
  EXPECT_NEAR(hand_in(animator.pose()).y, 1, 0.01);
}

RC_GTEST_PROP(Animation, ALoopRepeatsWithoutAJumpAndLimbsKeepTheirLength, ()) {
  const float seconds = core::to_float(*rc::gen::inRange(0, 3000)) / 1000;
  const auto hand_after = [&](float more) { return hand_in(gfx::pose_at(puppet(), "wave", seconds + more)); };
  RC_ASSERT(glm::distance(hand_after(0), hand_after(1)) < 0.01F);
  RC_ASSERT(glm::distance(hand_after(0), hand_after(0.002F)) < 0.05F);
  RC_ASSERT(std::abs(glm::distance(hand_after(0), gfx::Vec3(0, 2, 0)) - 1) < 0.01F);
}

}  // namespace
