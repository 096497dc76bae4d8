// Who is on the road.
#pragma once

#include "games/dash/view/common/troupe.hpp"
#include "games/dash/view/run/glimpse.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

class RunnerFigure {
 public:
  RunnerFigure(const Setting& setting, const RunLook& look) : setting_(setting), look_(look) {}

  void witness(const Event& event);
  void advance(const Glimpse& now, float seconds);
  void draw(gfx::Scene& scene, const Glimpse& now) const;

 private:
  void animate(const Glimpse& now, float seconds);
  gfx::Mat4 stance(const Glimpse& now) const;
  void draw_boost(gfx::Scene& scene, const Glimpse& now) const;

  Setting setting_;
  const RunLook& look_;
  Troupe troupe_;
  float lean_ = 0;
  float aura_ = 0;
  Vec2 wake_{};  // the end of a boost's trail, across and up
  // Each of these falls from 1 to 0.
  float squash_ = 0;
  float swap_ = 0;
  float trip_ = 0;
  float jolt_ = 0;
};

// They wait at the end of the track or flee along it. A boss who fires backs away in front of the runner.
class FoeFigures {
 public:
  // Those who flee keep this far from the middle of the road when they are near, so as to hide none of it.
  static constexpr float verge = 2.9F;

  explicit FoeFigures(const Setting& setting) : setting_(setting) {}

  void witness(const Event& event);
  void advance(const Glimpse& now, float seconds);
  void draw(gfx::Scene& scene, const Glimpse& now) const;

 private:
  Setting setting_;
  std::array<Troupe, most_foes> troupes_;
  float firing_ = 0;  // seconds left
};

}  // namespace dash
