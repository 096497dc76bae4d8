// A scene acted on one tile of a map, seen from close by.
#pragma once

#include "games/trails/view/map/countryside.hpp"

namespace trails {

class Tableau {
 public:
  // It opens on `shot`. That and `look` must outlive it.
  Tableau(const Setting& setting, const MapLook& look, Ref<World> world, Ref<Stage> tile,
          const gfx::Model& pip, const TaleShot& shot);
  Tableau(const Tableau&) = delete;
  Tableau& operator=(const Tableau&) = delete;

  // The camera, the light and the boss glide there.
  void move_to(const TaleShot& shot);
  void advance(float seconds);
  void draw(gfx::Scene& scene);

 private:
  void glide(float share);
  void tend_lamps(float seconds);
  void draw_sun(gfx::Scene& scene) const;

  Setting setting_;
  const MapLook& look_;
  MapChart chart_;
  const MapChart::Spot& spot_;
  Countryside countryside_;
  gfx::Particles particles_;
  const gfx::Model& pip_;
  const gfx::Model& boss_;
  const TaleShot* shot_;

  std::vector<const MapChart::Spot*> outwards_;
  std::vector<float> lit_for_;  // seconds, in that order
  float lamps_;
  gfx::Camera camera_;
  gfx::Lighting light_;
  float sun_ = 0;
  gfx::Animator pip_motion_;
  float pip_turn_ = 0;
  gfx::Animator boss_motion_;
  Vec3 boss_at_{};
  float boss_scale_ = 0;
  float clock_ = 0;
  float age_ = 0;  // of the shot
};

}  // namespace trails
