#pragma once

#include "games/dash/view/land/scenery.hpp"
#include "games/dash/view/land/sky.hpp"

namespace dash {

// A zone as a stage to stand on, for duels, scenes and menus. The ground is open and level, at y = 0, for 10
// m to either side of the origin and from z = -4 towards a camera on the +z side.
class Clearing {
 public:
  Clearing(const Setting& setting, const ZoneLooks& looks, Ref<Zone> zone);

  void advance(float seconds) { clock_ += seconds; }
  // Begins the scene. `gloom`, from 0 to 1, dims the zone for a special move.
  void draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float gloom = 0) const;

 private:
  void lay_ground();
  void fence_in(const gfx::Models& models);
  void strew(const gfx::Models& models, const Band& band, core::Random& random);
  void plant(const gfx::Models& models, const Band& band, core::Random& random);

  const ZoneLook* look_;
  gfx::Lighting lighting_;
  Skyline skyline_;
  gfx::SharedMesh ground_;
  gfx::SharedMesh floor_;
  std::vector<Fixture> fixtures_;
  float clock_ = 0;
};

}  // namespace dash
