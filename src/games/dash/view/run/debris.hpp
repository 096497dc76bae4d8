#pragma once

#include "games/dash/view/run/glimpse.hpp"

namespace dash {

// Models in flight: rings that are taken or lost, and what has been smashed.
class Debris {
 public:
  // It shrinks into the runner.
  void gather(const gfx::Model& model, Vec3 from);
  void scatter(const gfx::Model& model, Vec3 from, int count);
  // `side` is the way that it flies, from -1 to 1.
  void hurl(const gfx::Model& model, Vec3 from, float side);

  void advance(const Glimpse& now, float seconds);
  void draw(gfx::Scene& scene) const;

 private:
  struct Scrap {
    const gfx::Model* model;
    Vec3 at;
    Vec3 velocity;
    Vec3 spin;
    float size;
    float life;
    bool homing = false;
    float age = 0;
  };

  std::vector<Scrap> scraps_;
  core::Random random_;
};

}  // namespace dash
