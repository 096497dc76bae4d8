// What stands still: the village, the things to gather, and the rifts that enemies come out of.
#pragma once

#include "games/siege/view/landscape.hpp"

namespace siege {

class Scenery {
 public:
  Scenery(const Setting& setting, const Landscape& land, gfx::Particles& particles)
      : setting_(setting), land_(land), particles_(particles) {}

  void witness(const Event& event);
  // Only what is near the `hero` smokes and sparkles.
  void update(const State& state, Vec2 hero, float seconds);
  void draw(const State& state, gfx::Scene& scene) const;

 private:
  // Something that was struck a moment ago.
  struct Jolt {
    Vec2 place;
    float age = 0;
  };

  // From 1 just after a blow within `reach` of `place`, down to 0.
  float jolt_at(Vec2 place, float reach) const;
  void move_gates(const State& state, float seconds);
  void draw_nodes(const State& state, gfx::Scene& scene) const;
  void draw_walls(const State& state, gfx::Scene& scene) const;
  void draw_wall_run(const gfx::Model& model, Vec2 from, Vec2 to, gfx::Scene& scene) const;
  void draw_fixture(const gfx::Model& model, const gfx::Mat4& where, gfx::Scene& scene) const;

  const Setting& setting_;
  const Landscape& land_;
  gfx::Particles& particles_;
  Vec2 hero_{};
  std::vector<Jolt> jolts_;
  std::array<float, 4> gates_open_{};  // by Side
  std::array<float, 4> rifts_open_{};
  float walls_risen_ = 1;
};

}  // namespace siege
