// The ground that the flat world of the rules is shown on: hills, roads, ponds and the forest at its edge.
#pragma once

#include "games/siege/view/setting.hpp"
#include "gfx/ground.hpp"

namespace siege {

class Landscape {
 public:
  Landscape(const Setting& setting, const World& world);

  // A place of the rules, on the ground or `above` it.
  Vec3 lift(Vec2 place, float above = 0) const { return {place.x, height_at(place) + above, place.y}; }
  // Builds the chunks that come into view.
  void draw(gfx::Scene& scene);
  // The whole world from above.
  std::shared_ptr<const gfx::Image> map(const World& world, int pixels) const;

 private:
  struct Chunk {
    gfx::SharedMesh ground;
    gfx::SharedMesh water;
    std::vector<std::pair<const gfx::Model*, gfx::Mat4>> trees;
  };

  float height_at(Vec2 place) const;
  // Signed distances, negative inside.
  float water_edge(Vec2 place) const;
  float road_edge(Vec2 place) const;
  float beyond_edge(Vec2 place) const;
  Color grass_at(Vec2 place) const;

  Chunk build(int column, int row) const;
  void strew(gfx::MeshBuilder& mesh, Vec2 corner, core::Random& random) const;
  void plant_border(Chunk& chunk, Vec2 corner, core::Random& random) const;

  const Setting& setting_;
  const GroundLook& look_;
  core::Seed seed_;
  float half_size_;
  std::vector<sim::Circle> water_;
  std::array<std::vector<Vec2>, 4> roads_;
  std::map<std::pair<int, int>, Chunk> chunks_;
};

}  // namespace siege
