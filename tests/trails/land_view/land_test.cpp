#include "games/trails/view/land/land.hpp"

#include "trails/rules/room.hpp"

namespace trails {
namespace {

struct Looks {
  Looks()
      : assets(support::built_in_library(), "trails", problems, gfx::Assembly::on_first_use),
        places(assets.read<PlaceLooks>(assets.look.scene, problems)) {}

  core::Problems problems;
  ui::Assets assets;
  PlaceLooks places;
};

const Looks& looks() {
  static const Looks loaded;
  return loaded;
}

gfx::Scene picture(const Land& land, Vec2 target, float distance = 26) {
  gfx::Scene scene;
  land.draw(scene, {{.target = {target, 0}, .distance = distance, .pitch = core::radians(7)}, {16, 9}});
  return scene;
}

// Whether anything in front of the plane of play covers the point.
bool covers(const gfx::Scene& scene, Vec2 point) {
  for (const gfx::Batch& batch : scene.batches()) {
    for (const gfx::Instance& instance : batch.instances) {
      const auto corner = [&](std::size_t at) {
        const glm::vec4 own(batch.mesh->vertices[batch.mesh->indices[at]].position, 1);
        const auto& [x, y, z] = instance.rows;
        return core::Vec3(glm::dot(x, own) - point.x, glm::dot(y, own) - point.y, glm::dot(z, own));
      };
      const auto passes_left = [&](std::size_t from, std::size_t to) {
        return corner(from).z > 0 && glm::cross(corner(from), corner(to)).z > 0;
      };
      for (std::size_t at = 0; at < batch.mesh->indices.size(); at += 3) {
        if (passes_left(at, at + 1) && passes_left(at + 1, at + 2) && passes_left(at + 2, at)) return true;
      }
    }
  }
  return false;
}

constexpr std::string_view yard = R"(
..........
..%%..__..
S.......E.
###??##..#
#######..#
)";

TEST(Scenery, EveryPlaceHasItsOwnLookLightAndMusic) {
  EXPECT_THAT(looks().problems, testing::IsEmpty());
  for (const std::string& id : shipped().place.ids) {
    ASSERT_TRUE(looks().places.contains(id)) << id;
    EXPECT_TRUE(looks().assets.look.light.contains(looks().places.at(id).light)) << id;
    EXPECT_THAT(looks().assets.catalog.ids("track"), testing::Contains(looks().places.at(id).music));
  }
  EXPECT_TRUE(looks().assets.look.light.contains("trails_dark"));
}

TEST(Scenery, EdgesAreWhereTheyLookAndTheGroundGoesOn) {
  const Stage stage = stage_from(yard);
  for (const auto& [id, look] : looks().places) {
    SCOPED_TRACE(id);
    const Land land(looks().assets, look, stage, shipped().course(stage).layout);
    const gfx::Scene scene = picture(land, {5, 3});
    for (const Vec2 solid : {Vec2(1.4F, 1.98F),
                             {2.4F, 3.98F},
                             {6.6F, 3.98F},
                             {6.9F, 0.6F},
                             {2.1F, 3.4F},
                             {-4.3F, 1.4F},
                             {14.3F, 1.4F},
                             {2.3F, -2.4F}})
      EXPECT_TRUE(covers(scene, solid)) << solid.x << ", " << solid.y;
    for (const Vec2 open : {Vec2(1.4F, 2.02F),
                            {2.4F, 4.02F},
                            {6.6F, 4.02F},
                            {7.1F, 0.6F},
                            {1.9F, 3.4F},
                            {2.4F, 2.9F},
                            {8.2F, -2.4F}})
      EXPECT_FALSE(covers(scene, open)) << open.x << ", " << open.y;
  }
}

TEST(Scenery, OutdoorsALargeCaveHasAWallButItsShaftAndTheSkyHaveNone) {
  const Stage stage = stage_from(R"(
................
.S............E.
######..########
######..########
###..........###
###..........###
###..........###
###..........###
###..........###
###..........###
################
)");
  const Layout& layout = shipped().course(stage).layout;
  const scenery::Survey outdoors(layout, 4, true);
  EXPECT_TRUE(outdoors[Cell(9, 3)].walled);
  EXPECT_FALSE(outdoors[Cell(6, 8)].walled);
  EXPECT_FALSE(outdoors[Cell(9, 10)].walled);
  EXPECT_FALSE(scenery::Survey(layout, 4, false)[Cell(9, 3)].walled);
}

TEST(Scenery, AVeilIsOpenOnlyWhilePipIsBehindIt) {
  const Stage stage = stage_from(yard);
  Land land(looks().assets, look_of(shipped(), looks().places, stage), stage, shipped().course(stage).layout);
  const auto hidden_with_pip_at = [&](Vec2 pip) {
    land.advance(1, pip);
    return covers(picture(land, pip), {4.4F, 1.3F});
  };
  EXPECT_TRUE(hidden_with_pip_at({2.5F, 2.45F}));
  EXPECT_FALSE(hidden_with_pip_at({3.5F, 1.45F}));
  EXPECT_TRUE(hidden_with_pip_at({2.5F, 2.45F}));
}

TEST(Scenery, NoViewOfAShippedStageIsTooMuchForASoftwareRenderer) {
  for (const Ref<Stage> ref : shipped().stage.refs()) {
    const Stage& stage = shipped().stage[ref];
    const Layout& layout = shipped().layout(ref);
    const Land land(looks().assets, look_of(shipped(), looks().places, stage), stage, layout);
    std::size_t most_triangles = 0;
    std::size_t most_draws = 0;
    for (int y = 7; y < layout.size.y; y += 10) {
      for (int x = 12; x < layout.size.x; x += 17) {
        const gfx::Scene scene = picture(land, {x, y});
        std::size_t triangles = scene.sparks.triangles().size() / 3;
        for (const gfx::Batch& batch : scene.batches())
          triangles += batch.instances.size() * batch.mesh->indices.size() / 3;
        most_triangles = std::max(most_triangles, triangles);
        most_draws = std::max(most_draws, scene.batches().size() + 1);
      }
    }
    EXPECT_LE(most_triangles, 13'000) << stage.name;
    EXPECT_LE(most_draws, 35) << stage.name;
  }
}

}  // namespace
}  // namespace trails
