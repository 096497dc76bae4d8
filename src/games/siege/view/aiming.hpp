// Where the player means to attack, by whichever device they last aimed with.
#pragma once

#include "games/siege/view/landscape.hpp"

namespace siege {

class Aiming {
 public:
  Aiming(const Setting& setting, const Landscape& land) : setting_(setting), land_(land) {}

  // Once a frame.
  void update(float seconds);
  // From the hero, in metres; zero to face the way of walking. With no stick or mouse, an attack finds the
  // nearest enemy.
  Vec2 aim(const State& state, const gfx::Viewpoint& viewpoint, bool attacking) const;
  // What a thumb on the attack stick would harvest: something close, when no foe is a better mark.
  const Node* harvest(const State& state) const;
  // From the hero to the pointer, on a plane `height` above their feet.
  Vec2 pointed_at(const State& state, const gfx::Viewpoint& viewpoint, float height) const;

 private:
  // The way that a thumb points, and how far to each side a mark may be.
  struct Cone {
    Vec2 way;
    float half_angle;

    bool covers(Vec2 offset) const;
  };

  Cone thumb_cone() const;
  std::optional<Vec2> nearest_foe(const State& state, Cone cone) const;
  Vec2 thumb_aim(const State& state, bool attacking) const;

  const Setting& setting_;
  const Landscape& land_;
  float mouse_idle_ = 100;
};

}  // namespace siege
