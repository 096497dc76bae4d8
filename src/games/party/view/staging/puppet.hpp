// What eases the picture from one tableau to the next: the figures, and the camera.
#pragma once

#include "games/party/view/staging/tableau.hpp"

namespace party::staging {

class Puppet {
 public:
  // One that `drops` comes and goes by air.
  Puppet(const gfx::Model& model, float scale, bool drops, float offset);

  // With `cut` it is simply there.
  void follow(const Blocking& blocking, float seconds, bool cut);
  void draw(gfx::Scene& scene, const gfx::Style& style) const;
  Vec3 ground() const { return at_; }
  Vec3 feet() const;

 private:
  const gfx::Model* model_;
  float scale_;
  bool drops_;
  gfx::Animator animator_;
  Blocking blocking_;  // the last in which it was present
  Vec3 at_{};
  float yaw_ = 0;
  float size_ = 1;
  float presence_ = 0;
};

// Carries the camera to each shot, and rises to cross the town.
class Crane {
 public:
  void follow(const Shot& shot, float seconds, bool cut);
  gfx::Camera camera(Vec2 screen) const;
  const Shot& shot() const { return shot_; }

 private:
  Shot lead_;  // the camera follows this, so that it starts as softly as it stops
  Shot shot_;
};

}  // namespace party::staging
