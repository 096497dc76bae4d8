// All of a map but its tiles: ground, water, what grows and what is built. The ground is made as it comes
// into sight, so it has no edge.
#pragma once

#include "games/trails/view/map/chart.hpp"

namespace trails {

class Countryside {
 public:
  // Both must outlive this. Nothing tall stands south of `stage_front`, where a low camera looks from.
  Countryside(const ui::Assets& assets, const MapChart& chart, std::optional<Vec3> stage_front = {});

  // Smoke, steam and fireflies, near `focus`.
  void stir(gfx::Particles& particles, Vec3 focus, float seconds) const;
  // What is built and has `clip` is `seconds` into it. All else idles.
  void draw(gfx::Scene& scene, std::string_view clip, float seconds);

 private:
  struct Prop {
    const gfx::Model* model = nullptr;
    gfx::Mat4 where{1};
    float brightness = 1;
    float blob = 0;
    bool spare = false;  // the `low` preset leaves it out
  };

  struct Chunk {
    gfx::SharedMesh ground;
    gfx::SharedMesh water;
    std::vector<Prop> props;
  };

  void build_bridge(const MapChart::Path& path);
  void build_works(const MapChart::Spot& beside, Cell cell);
  const Chunk& chunk(Cell which);
  void grow(Cell cell, std::vector<Prop>& props) const;
  bool hides_trail(Vec2 at, float radius, float top) const;
  bool hides_stage(Vec2 at, float top) const;
  static void draw(gfx::Scene& scene, const Prop& prop, std::optional<gfx::Pose> pose = {});

  const ui::Assets& assets_;
  const MapChart& chart_;
  std::optional<Vec3> stage_front_;
  std::vector<Prop> built_;
  std::map<std::pair<int, int>, Chunk> chunks_;
};

}  // namespace trails
