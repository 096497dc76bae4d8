// All of a stage that stands still: its ground, ledges, spikes, brambles, bog and veils, what grows on them,
// and the backdrop, sky and light. Pip runs in the plane z = 0, and a cell is a metre.
#pragma once

#include "games/trails/view/land/backdrop.hpp"
#include "games/trails/view/land/chunks.hpp"
#include "games/trails/view/land/veil.hpp"

namespace trails {

class Land {
 public:
  // All that it is given must outlive it.
  Land(const ui::Assets& assets, const PlaceLook& look, const Stage& stage, const Layout& layout);

  // A veil fades while `pip`, in metres, is behind it.
  void advance(float seconds, Vec2 pip);
  // Begins the scene. The viewpoint may be anything from a close-up to the whole stage.
  void draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint) const;

  const scenery::Survey& survey() const { return survey_; }

 private:
  scenery::Site site() const { return {survey_, look_, assets_.models, dark_}; }
  gfx::Lighting lighting() const;

  const ui::Assets& assets_;
  const PlaceLook& look_;
  bool dark_;
  scenery::Survey survey_;
  scenery::Backdrop backdrop_;
  std::vector<scenery::Veil> veils_;
  mutable scenery::Chunks chunks_;
  float clock_ = 0;
};

}  // namespace trails
