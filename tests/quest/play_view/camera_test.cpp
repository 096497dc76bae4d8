#include "games/quest/rules/ground.hpp"
#include "quest/play_view/yard.hpp"

namespace quest {
namespace {

float turned(float from, float to) {
  return core::wrap_angle(to - from);
}

// Whether a point is well inside the picture.
bool is_framed(const gfx::Viewpoint& view, Vec3 point) {
  const Vec2 share = view.to_screen(point) / view.screen;
  return view.sees(point, 0) && share == glm::clamp(share, Vec2(0.15F), Vec2(0.85F));
}

// A whole turn at each of several heights. Returns how near to the hero the camera had to come.
float sweep_round(Visit& visit) {
  float nearest = 100;
  visit.push("pad:righty", -1, 60);
  for (int height = 0; height < 4; ++height) {
    for (int step = 0; step < 36; ++step) {
      visit.push("pad:rightx", 1, 3);
      const State state = visit.state();
      const Vec3 eye = visit.view().eye;
      EXPECT_FALSE(solid_at({yard_content(), state.site(state.lead)}, eye, false, 0.15F))
          << eye.x << ", " << eye.y << ", " << eye.z;
      if (height > 1) nearest = std::min(nearest, glm::distance(eye, visit.head()));
    }
    visit.push("pad:righty", 1, 14);
  }
  return nearest;
}

TEST(Camera, LooksOverTheHerosBackFromALittleHigherUp) {
  Visit visit;
  visit.run_to({30, 110});
  visit.wait(60);
  const Vec3 back = visit.view().eye - visit.head();
  EXPECT_NEAR(glm::dot(flat(back), visit.hero().body.facing), -5.2, 0.5);
  EXPECT_NEAR(back.y, 1.2, 0.5);
  EXPECT_TRUE(is_framed(visit.view(), visit.head()));
  EXPECT_EQ(visit.copies_of("freya"), 1);
}

TEST(Camera, OrbitsByStickKeysAndMouseAndTheHeroRunsAwayFromIt) {
  Visit visit;
  visit.run_to({30, 110});
  const auto turn_by = [&](const core::Value::Object& request) {
    const float before = visit.yaw();
    visit.ask(request);
    return turned(before, visit.yaw());
  };
  visit.wait(30);
  EXPECT_NEAR(turn_by({{"hold", core::Value::Array{"pad:rightx+"}}, {"ticks", 30}}), -2, 0.3);
  EXPECT_NEAR(turn_by({{"hold", core::Value::Array{"Left"}}, {"ticks", 15}}), 1, 0.2);
  EXPECT_LT(turn_by({{"look", core::Value::Array{100, 0}}}), -0.2);
  const Vec2 ahead = core::unit(flat(visit.view().forward));
  visit.hold("W", 20);
  EXPECT_GT(glm::dot(visit.hero().body.facing, ahead), 0.99);
}

TEST(Camera, ObeysThePlayersSpeedAndInversion) {
  Visit visit;
  const auto turn = [&] {
    const gfx::Camera before = visit.view().camera;
    visit.hold_together({"Right", "Down"}, 10);
    const gfx::Camera after = visit.view().camera;
    return Vec2(turned(before.yaw, after.yaw), after.pitch - before.pitch);
  };
  const Vec2 usual = turn();
  auto& input = visit.app().data.settings.input;
  input.camera_speed = 0.5F;
  input.invert_camera_x = input.invert_camera_y = true;
  visit.wait(1);
  const Vec2 changed = turn();
  EXPECT_NEAR(changed.x / usual.x, -0.5, 0.05);
  EXPECT_NEAR(changed.y / usual.y, -0.5, 0.05);
}

TEST(Camera, SwingsGentlyBehindAHeroWhoRunsAcrossItButNotAtIt) {
  Visit visit;
  visit.run_to({34, 110});
  visit.wait(30);
  const float start = visit.yaw();
  visit.hold("S", 40);
  visit.wait(30);
  EXPECT_NEAR(turned(start, visit.yaw()), 0, 0.02);
  visit.hold("D", 60);
  EXPECT_NEAR(turned(start, visit.yaw()), -0.6, 0.25);
}

TEST(Camera, TheLockButtonBringsItBehindTheHero) {
  Visit visit;
  visit.push("pad:rightx", 1, 40);
  visit.hold("pad:lefttrigger");
  visit.wait(30);
  EXPECT_GT(glm::dot(core::unit(flat(visit.view().forward)), visit.hero().body.facing), 0.99);
}

TEST(Camera, NeverEntersAHouseACragOrTheGround) {
  Visit visit;
  visit.run_to({20, 120.8F});
  EXPECT_LT(sweep_round(visit), 2);
  visit.run_to({24, 95});
  EXPECT_LT(sweep_round(visit), 4.5);
}

TEST(Camera, NeverEntersADungeonsWallAndHidesAHeroWhomItTouches) {
  Visit visit("yard_cellar");
  visit.run_to({15.5F, 11.5F});
  EXPECT_LT(sweep_round(visit), 1.5);
  bool has_hidden = false;
  visit.push("pad:righty", -1, 30);
  for (int step = 0; step < 36; ++step) {
    visit.push("pad:rightx", 1, 3);
    const bool touches = glm::distance(visit.view().eye, visit.head()) < 0.7F;
    EXPECT_FALSE(touches && visit.copies_of("freya") > 0);
    has_hidden |= touches;
  }
  EXPECT_TRUE(has_hidden);
}

TEST(Camera, SlidesAlongAWallThatTheHeroBacksItInto) {
  Visit visit;
  visit.run_to({20, 114});
  visit.run_to({20, 112});
  visit.hold("pad:lefttrigger");
  visit.wait(30);
  visit.hold("S", 130);
  visit.wait(60);
  EXPECT_GT(visit.view().camera.distance, 2);
  EXPECT_EQ(visit.copies_of("freya"), 1);
}

TEST(Camera, IsNotPulledInByAThinTreeOrAPerson) {
  Visit visit;
  visit.run_to({11.5F, 109});
  visit.wait(60);
  for (int step = 0; step < 110; ++step) {
    visit.push("pad:rightx", 1, 1);
    EXPECT_GT(visit.view().camera.distance, 5);
  }
}

TEST(Camera, AButtonGoesIntoFirstPersonAndBackIndoorsAndOut) {
  for (const char* map : {"yard", "yard_cellar"}) {
    Visit visit(map);
    visit.hold("pad:rightstick");
    visit.wait(20);
    EXPECT_LT(glm::distance(visit.view().eye, visit.head()), 0.2F) << map;
    EXPECT_EQ(visit.copies_of("freya"), 0);

    visit.push("pad:rightx", 1, 20);
    const Vec2 from = visit.hero().body.at;
    visit.hold("D", 10);
    const Vec2 ahead = core::unit(flat(visit.view().forward));
    EXPECT_GT(glm::dot(visit.hero().body.facing, ahead), 0.99) << "the hero faces where the player looks";
    EXPECT_GT(glm::dot(visit.hero().body.at - from, core::perpendicular(ahead)), 0.3) << "and steps sideways";

    visit.hold("V");
    visit.wait(60);
    EXPECT_EQ(visit.copies_of("freya"), 1);
  }
}

TEST(Camera, KeepsAFoeThatIsLockedOnToInThePictureAsTheHeroCircles) {
  Visit visit;
  visit.run_to({48, 111});
  visit.push("pad:rightx", 1, 40);
  visit.set("pad:lefttrigger", 1);
  visit.wait(40);
  ASSERT_NE(visit.hero().lock, 0);
  for (int step = 0; step < 20; ++step) {
    visit.push("pad:leftx", 1, 10);
    const Body foe = visit.state().sites.front().monsters.front().body;
    EXPECT_TRUE(is_framed(visit.view(), lifted(foe.at, foe.y + 1)));
    EXPECT_TRUE(is_framed(visit.view(), visit.head()));
  }
}

TEST(Camera, ABossOutOfThePictureIsPointedAtAndThenBroughtBackIntoIt) {
  Visit visit("yonder");
  const auto shows_the_boss = [&] {
    const Body boss = visit.state().sites.front().monsters.front().body;
    return visit.view().sees(lifted(boss.at, boss.y + 2), 0);
  };
  visit.run_to({194, 112});
  visit.wait(20);
  EXPECT_THAT(visit.scene().signs.triangles(), testing::IsEmpty());
  visit.push("pad:rightx", 1, 35);
  visit.wait(60);
  ASSERT_FALSE(shows_the_boss()) << "it is left where the player put it";
  EXPECT_THAT(visit.scene().signs.triangles(), testing::Not(testing::IsEmpty()));
  visit.push("pad:leftx", 1, 15);
  visit.wait(120);
  EXPECT_TRUE(shows_the_boss());
}

TEST(Camera, NeverPassesBehindADoorsFace) {
  Visit visit;
  for (const Vec2 corner : {Vec2(30, 110), Vec2(40, 134), Vec2(70, 134), Vec2(100, 134), Vec2(100, 127.5F)})
    visit.run_to(corner);
  for (int step = 0; step < 40; ++step) {
    visit.push("pad:rightx", 1, 3);
    const Vec3 eye = visit.view().eye;
    EXPECT_TRUE(eye.z > 124.5F || std::abs(eye.x - 100) > 2) << eye.x << ", " << eye.z;
  }
}

TEST(Camera, ACrownThatItPassesThroughDrawsIn) {
  Visit visit;
  const auto width = [&] {
    const gfx::SharedMesh& tree = visit.game().assets().models["wild_apple_tree"].mesh;
    for (const gfx::Batch& batch : visit.scene().batches()) {
      if (batch.mesh == tree && !batch.instances.empty())
        return glm::length(Vec3(batch.instances[0].rows[0]));
    }
    return 0.0F;
  };
  visit.run_to({20, 103});
  EXPECT_NEAR(width(), 1, 0.2);
  visit.run_to({34, 103});
  EXPECT_THAT(width(), testing::AllOf(testing::Gt(0), testing::Lt(0.5)));
}

TEST(Camera, FramesBothSidesOfATalkAndThenGoesBack) {
  Visit visit;
  visit.run_to({8.5F, 106});
  visit.hold("pad:y");
  visit.wait(60);
  ASSERT_EQ(visit.hero().task.doing, Doing::talking);
  const gfx::Viewpoint view = visit.view();
  const Vec3 keeper{10, visit.head().y, 106};
  EXPECT_TRUE(is_framed(view, keeper) && is_framed(view, visit.head()));
  EXPECT_GT(std::abs(view.to_screen(keeper).x - view.to_screen(visit.head()).x), 120)
      << "one hides the other";
  for (int press = 0; press < 2 && visit.hero().task.doing == Doing::talking; ++press) visit.hold("pad:a", 5);
  visit.wait(60);
  EXPECT_TRUE(visit.hero().body.grounded);
  EXPECT_NEAR(visit.view().camera.distance, 5.4, 0.2);
}

TEST(SeamlessBorders, TheCameraDoesNotJumpAndWhatLiesBeyondIsSeenBeforehand) {
  Visit visit;
  visit.push("pad:rightx", 1, 52);
  EXPECT_EQ(visit.copies_of("fix_signpost"), 1);
  const Ref<Map> yard = visit.hero().map;
  const auto eye = [&] { return visit.view().eye - Vec3(visit.hero().map == yard ? 0 : map_side, 0, 0); };
  visit.set("W", 1);
  for (Vec3 last = eye(); last.x > -4;) {
    visit.wait(1);
    const Vec3 now = eye();
    ASSERT_LT(glm::distance(now, std::exchange(last, now)), 0.15F);
    ASSERT_EQ(visit.copies_of("fix_signpost"), 1);
    ASSERT_LT(visit.tick(), 600);
  }
  EXPECT_NE(visit.hero().map, yard);
}

TEST(Switching, TheCameraSwoopsToTheOtherHeroWithASound) {
  Visit visit;
  visit.hold("pad:dpup");
  visit.run_to({18, 108});
  visit.wait(30);
  Vec3 last = visit.view().eye;
  visit.hold("pad:b");
  for (int frame = 0; frame < 60; ++frame) {
    visit.wait(1);
    const Vec3 now = visit.view().eye;
    EXPECT_LT(glm::distance(now, std::exchange(last, now)), 1.5F);
  }
  EXPECT_EQ(visit.state().lead, Who::benjamin);
  EXPECT_LT(glm::distance(visit.view().camera.target, visit.head()), 0.5F);
  EXPECT_EQ(visit.heard("switch_hero"), 1);
}

}  // namespace
}  // namespace quest
