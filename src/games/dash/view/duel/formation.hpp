#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Where a fighter stands, and the room that it takes, in metres.
struct Stance {
  Vec3 feet{};
  float width = 1;
  float height = 1;

  Vec3 chest() const { return feet + Vec3(0, height * 0.55F, 0); }
};

// 1 for those who face right, and -1 for those who face left.
constexpr float way_of(Side side) {
  return side == Side::heroes ? 1.0F : -1.0F;
}
// Three-quarters on to the camera.
constexpr float resting_yaw(Side side) {
  return core::radians(side == Side::heroes ? 50.0F : -42.0F);
}
constexpr float troupe_spread = 0.75F;

// The line-up, and the camera that shows it as large as the HUD allows. There is room from the start for
// every form and for all who may be summoned, so that nobody has to move.
class Formation {
 public:
  // `setting` must outlive this.
  Formation(const Setting& setting, const Sides& sides, Vec2 screen);

  bool suits(const Sides& sides, Vec2 screen) const;
  Stance stance(const Sides& sides, Who who) const;
  // On the screen, from head to feet.
  Rect body(const Sides& sides, Who who) const;
  const gfx::Viewpoint& viewpoint() const { return viewpoint_; }

 private:
  const Setting* setting_;
  gfx::Viewpoint viewpoint_;
  std::array<std::vector<Vec3>, 2> places_;  // by side and slot
};

}  // namespace dash
