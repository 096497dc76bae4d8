// Models as scenery, with cheaper meshes for the distance.
#pragma once

#include "games/quest/view/land/landscape.hpp"

namespace quest::land {

struct Figure {
  const gfx::Model* model = nullptr;
  std::array<gfx::SharedMesh, 2> farther;
  float radius = 0;  // of all of it
  float spread = 0;  // from its axis
  float foot = 0;    // likewise, at the ground
  float boughs = 0;  // the height at which it first spreads wide
  bool is_tree = false;
};

class Figures {
 public:
  // Whatever a landscape plants on its hillsides counts as a tree, if it is tall.
  Figures(const gfx::Models& models, const LandLook& look);

  // Made on first use. It lasts as long as this does.
  const Figure& operator[](const core::ModelId& id);

 private:
  const gfx::Models& models_;
  std::vector<std::string_view> wild_;
  std::map<std::string, Figure, std::less<>> made_;
};

// One copy of a figure.
struct Standing {
  const Figure* figure = nullptr;
  Mat4 where{1};
  float scale = 1;
  float reach = 0;  // from which it is seen on `low`
  float brightness = 1;

  Vec3 at() const { return where[3]; }
};
Standing stand(const Figure& figure, Vec3 at, float turn, float scale);

// What one pane's scenery is drawn with.
struct Easel {
  gfx::Scene& scene;
  gfx::Particles& smoke;
  core::Random& random;
  float elapsed = 0;   // seconds since the pane's last frame
  float richness = 1;  // multiplies the distances at which detail is dropped
  Vec3 origin{};       // of the viewer's map
  Vec3 focus{};        // from which those distances are measured

  // It shrinks away at the end of its reach, and a crown draws in to let the camera by.
  void show(const Standing& standing, gfx::Style style = {}) const;
  // As `show`, for plants that bend in the wind and cast no shadow.
  void show_cover(const Standing& standing) const;
  void light(const Standing& standing) const;
  void add(const gfx::SharedMesh& mesh, gfx::Layer layer) const;
};

}  // namespace quest::land
