// What follows Pip about: the orb, the piece and keys in a line, and a wisp that circles.
#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

class Train {
 public:
  // Both must outlive it.
  Train(const ui::Assets& assets, const PlayLook& look) : assets_(assets), look_(look) {}

  // `pip` is the middle of the body.
  void advance(const Life& life, Vec2 pip, float seconds);
  void draw(gfx::Scene& scene) const;

 private:
  struct Follower {
    Part part;
    Vec2 at;
  };

  void keep(Part part, int count);
  void draw(gfx::Scene& scene, Part part, Vec3 at, float size) const;

  const ui::Assets& assets_;
  const PlayLook& look_;
  std::vector<Follower> followers_;
  Vec2 pip_{};
  float wisp_ = 0;  // its size
};

}  // namespace trails
