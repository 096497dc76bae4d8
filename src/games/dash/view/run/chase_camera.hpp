#pragma once

#include "games/dash/view/run/glimpse.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

class ChaseCamera {
 public:
  explicit ChaseCamera(const ChaseLook& look) : look_(look), lens_(look.lens.x) {}

  void follow(const Glimpse& now, float seconds);
  gfx::Viewpoint viewpoint(Vec2 screen, Vec3 shake) const;

 private:
  const ChaseLook& look_;
  Vec2 offset_{};
  float lens_;
  bool confronts_ = false;  // so it steps aside, to show the foes past the runner
  float opening_ = 0;       // from 1, beside the runner as the countdown starts
  float closing_ = 0;       // to 1, near the runner once the run has ended
};

}  // namespace dash
