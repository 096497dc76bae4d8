#pragma once

#include "games/quest/view/play/flourishes.hpp"

namespace quest {

// The people and the fixtures of one map.
class ThingFigures {
 public:
  ThingFigures(const Kit& kit, const Stage& stage);

  // Only for a site with a hero on it. Any other stays as it was made.
  void advance(const Glimpse& glimpse, const Stage& stage, Flourishes& flourishes, float seconds);
  // `shift` carries a neighbouring map to where it is seen.
  void draw(const Stage& stage, Vec3 shift, gfx::Scene& scene) const;

 private:
  struct Figure {
    const gfx::Model* model = nullptr;  // null for what is never seen
    gfx::Animator animator;
    Vec3 feet{};
    float yaw = 0;
    float grown = 0;     // from 0 to 1, as it comes or goes
    float visited = 0;   // for how long a hero has been near a person
    bool armed = false;  // a trap that is coming and going
  };

  void work(const Stage& stage, int thing, float seconds);
  void behave(const Glimpse& glimpse, const Stage& stage, int thing, float seconds);
  void hum(const Glimpse& glimpse, const Stage& stage, int thing, Flourishes& flourishes,
           float seconds) const;
  void draw_ladder(const Stage& stage, int thing, Vec3 feet, gfx::Scene& scene) const;
  void draw_signs(const Stage& stage, int thing, Vec3 feet, gfx::Scene& scene) const;

  Kit kit_;
  std::vector<Figure> figures_;
  float clock_ = 0;
};

}  // namespace quest
