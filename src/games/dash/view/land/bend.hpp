#pragma once

#include "games/dash/view/land/sky.hpp"

namespace dash {

// The track is straight, but is drawn winding away over a brow, from behind which all things rise into view.
// The runner is at z = 0, and `ahead` is in metres from there.
class Bend {
 public:
  static constexpr float sight = 156;
  // Marks ignore depth, so beyond this they would show through the brow.
  static constexpr float marked = 72;

  explicit Bend(Span at) {
    constexpr Span period = 840'000;
    const float turn = core::tau * to_metres(at % period) / to_metres(period);
    sway_ = 0.0007F * std::sin(turn * 2) + 0.0004F * std::sin(turn * 3);
  }

  Vec3 at(float x, float y, float ahead) const {
    const auto beyond = [&](float metres) { return core::square(std::max(0.0F, ahead - metres)); };
    return {x + sway_ * beyond(8), y - curve * beyond(brow) - 0.006F * beyond(108), -ahead};
  }

  // For something `length` long that is centred on its origin, sheared so that both ends lie on the road.
  gfx::Mat4 along(float x, float y, float near_end, float length) const {
    const Vec3 from = at(x, y, near_end);
    const Vec3 to = at(x, y, near_end + length);
    gfx::Mat4 where = gfx::placed((from + to) / 2.0F);
    where[2] = glm::vec4((from - to) / length, 0);
    return where;
  }

  static Horizon horizon(Vec3 eye) { return {dip_over(brow + eye.z, curve, eye.y), 0.62F}; }

 private:
  static constexpr float brow = 30;
  static constexpr float curve = 0.0006F;

  float sway_ = 0;
};

}  // namespace dash
