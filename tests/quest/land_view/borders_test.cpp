#include "games/quest/rules/travel.hpp"
#include "quest/land_view/sightseer.hpp"

namespace quest {
namespace {

void for_each_exit(const auto& visit) {
  for (const Ref<Map> map : shipped().map.refs()) {
    for (const Exit& exit : shipped().map[map].exits) {
      SCOPED_TRACE(shipped().map.id(map) + " to " + shipped().map.id(exit.to));
      visit(map, exit, Vec2(way_through(exit)));
    }
  }
}

// The heights of the ground that is drawn over a point.
std::vector<float> ground_over(const gfx::Scene& scene, Vec2 point) {
  std::vector<float> heights;
  for (const gfx::Batch& batch : scene.batches()) {
    if (batch.layer != gfx::Layer::ground || batch.instances.size() != 1) continue;
    const auto& [x, y, z] = batch.instances.front().rows;
    for (std::size_t at = 0; at < batch.mesh->indices.size(); at += 3) {
      const auto corner = [&](std::size_t index) {
        return batch.mesh->vertices[batch.mesh->indices[at + index % 3]].position + Vec3(x.w, y.w, z.w) -
               lifted(point, 0);
      };
      const auto passes_left = [&](std::size_t from) {
        return glm::cross(corner(from), corner(from + 1)).y >= 0;
      };
      if (passes_left(0) && passes_left(1) && passes_left(2))
        heights.push_back((corner(0).y + corner(1).y + corner(2).y) / 3);
    }
  }
  return heights;
}

TEST(SeamlessBorders, TheNextMapIsDrawnAcrossEveryBorder) {
  Sightseer seer;
  for_each_exit([&](Ref<Map> map, const Exit& exit, Vec2 way) {
    seer.go(map, exit.at - way * 4.0F);
    const Vec2 beyond = exit.at + way * 12.3F;
    const float height = shipped().layout(exit.to).height.at(beyond - way * map_side);
    EXPECT_THAT(ground_over(seer.look_towards(way), beyond),
                testing::Contains(testing::FloatNear(height, 0.5F)));
  });
}

TEST(SeamlessBorders, ABorderLooksTheSameFromEitherMap) {
  Sightseer seer;
  for_each_exit([&](Ref<Map> map, const Exit& exit, Vec2 way) {
    seer.go(map, exit.at);
    const gfx::Scene before = seer.look_towards(way);
    seer.go(exit.to, exit.at - way * map_side);
    const gfx::Scene after = seer.look_towards(way);
    EXPECT_EQ(core::hash_of(before.lighting()), core::hash_of(after.lighting()));
    EXPECT_NEAR(core::to_float(triangles_in(before)), core::to_float(triangles_in(after)), 40);
  });
}

TEST(SeamlessBorders, FogChangesGraduallyBetweenLandscapes) {
  Sightseer seer;
  for_each_exit([&](Ref<Map> map, const Exit& exit, Vec2 way) {
    seer.go(map, exit.at);
    for (int back = 1; back < 60; ++back) {
      const gfx::Lighting last = seer.lighting();
      seer.go(map, exit.at - way * core::to_float(back));
      ASSERT_LT(glm::distance(seer.lighting().fog, last.fog), 0.02F);
      ASSERT_NEAR(seer.lighting().fog_depth, last.fog_depth, 2);
    }
  });
}

TEST(SeamlessBorders, ALandmarkIsDrawnFromBeyondTheFog) {
  const Ref<Map> meadows = shipped().map.find("meadows").value();
  const Scenery& mill = *std::ranges::find(shipped().layout(meadows).scenery, true, &Scenery::landmark);
  const Vec2 at{172, 44};
  const Vec2 away = mill.at - Vec2(map_side, 0) - at;
  Sightseer seer;
  seer.go("fen", at);
  const gfx::Scene scene = seer.look_towards(core::unit(away));
  ASSERT_GT(core::length(away), scene.lighting().fog_start + scene.lighting().fog_depth);
  const auto is_its_silhouette = [&](const gfx::Batch& batch) {
    const gfx::Instance& first = batch.instances.front();
    return core::within({first.rows[0].w, first.rows[2].w}, at + away, 0.1F) && first.flash.a > 0.2F;
  };
  EXPECT_TRUE(std::ranges::any_of(scene.batches(), is_its_silhouette));
}

// At a run, at 20 frames a second, and looking all around.
TEST(SeamlessBorders, LandIsBuiltAheadOfNeedAndASliceAFrame) {
  const Ref<Map> map = shipped().map.find("moor").value();
  const Exit& exit = shipped().map[map].exits.front();
  const Vec2 way(way_through(exit));
  Sightseer seer;
  seer.go(map, exit.at - way * 70.0F);
  seer.look_towards(way);
  for (int frame = 0; frame < 200; ++frame) seer.lands.prepare(seer.state);
  const int at_first = seer.lands.ledger().built;
  for (int frame = -200; frame < 200; ++frame) {
    const Vec2 at = exit.at + way * (core::to_float(frame) * shipped().tuning.run / 20);
    frame < 0 ? seer.go(map, at) : seer.go(exit.to, at - way * map_side);
    const int before = seer.lands.ledger().built;
    seer.lands.prepare(seer.state);
    const int prepared = seer.lands.ledger().built;
    ASSERT_LE(prepared - before, 1);
    seer.look_towards(core::direction(core::to_float(frame)));
    ASSERT_EQ(seer.lands.ledger().built, prepared) << "in frame " << frame;
  }
  EXPECT_GT(seer.lands.ledger().built, at_first);
}

TEST(SeamlessBorders, WhatIsLeftBehindIsDropped) {
  Sightseer seer;
  const auto stay_in = [&](std::string_view map) {
    seer.go(map, shipped().layout(shipped().map.find(map).value()).arrival);
    seer.look_towards({0, -1});
    for (int frame = 0; frame < 300; ++frame) seer.lands.prepare(seer.state);
    return seer.lands.ledger().held;
  };
  const int at_first = stay_in("orchard");
  EXPECT_LT(stay_in("tarn"), 200);
  EXPECT_LE(stay_in("barrow"), 8);
  EXPECT_EQ(stay_in("orchard"), at_first);
}

}  // namespace
}  // namespace quest
