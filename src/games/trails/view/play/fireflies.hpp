// They gather along the way to the next lamp when the player is lost, or keeps dying.
#pragma once

#include "games/trails/view/play/play_look.hpp"
#include "games/trails/view/play/proven_way.hpp"
#include "games/trails/view/play/secrets.hpp"

namespace trails {

class Fireflies {
 public:
  // Both must outlive it.
  Fireflies(const FireflyLook& look, const ProvenWay& way) : look_(look), way_(way) {}

  void witness(const Event& event);
  // `place` is Pip's index on the way, and `tries` whether a person is playing. Returns whether they have
  // just come.
  bool advance(int place, bool tries, float seconds);
  void draw(gfx::Scene& scene, const Secrets& secrets) const;

 private:
  const FireflyLook& look_;
  const ProvenWay& way_;
  int place_ = 0;
  int furthest_ = 0;
  int deaths_ = 0;
  float stuck_for_ = 0;  // seconds
  bool wanted_ = false;
  float shown_ = 0;
};

}  // namespace trails
