// Pip's body, for the player and for a ghost: its clip, its turn, and its squash and stretch.
#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// On the ground, and steering against the way that it is still going.
bool is_skidding(const Pip& pip, const Tuning& tuning);

class PipFigure {
 public:
  // All that it is given must outlive it.
  PipFigure(const gfx::Model& model, const PipLook& look, const Tuning& tuning)
      : model_(model), look_(look), tuning_(tuning) {}

  void witness(const Event& event);
  void advance(const Glimpse& now, float seconds);
  // With its lantern's light.
  void draw(gfx::Scene& scene, const Glimpse& now, bool dark) const;
  void draw_as_ghost(gfx::Scene& scene, const Glimpse& now) const;

  // Of its body, in metres.
  Vec2 middle() const { return feet_ + Vec2(0, to_metres(tuning_.body).y / 2); }

 private:
  void animate(const Pip& pip, float seconds);
  void celebrate(const Glimpse& now, float seconds);
  bool is_within(std::string_view clip, float since) const;
  gfx::Mat4 stance(float depth, float size) const;
  float presence(const Glimpse& now) const;
  void draw_sparks(gfx::Scene& scene, const Glimpse& now) const;

  const gfx::Model& model_;
  const PipLook& look_;
  const Tuning& tuning_;
  gfx::Animator animator_;
  Vec2 feet_{};
  float side_ = 1;
  float lean_ = 0;
  float stretch_ = 0;  // below zero, a squash
  float falling_ = 0;  // metres a second, on the way down to the exit's floor
  // Seconds since each.
  float flipped_ = 60;
  float landed_ = 60;
  float formed_ = 60;
  float stirred_ = 0;
  float ended_ = 0;  // the life
};

}  // namespace trails
