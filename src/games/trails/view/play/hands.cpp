#include "games/trails/view/play/hands.hpp"

namespace trails {

Steer Hands::steering(ui::Controls& controls) {
  constexpr float least_tilt = 0.15F;
  constexpr float steepest = 2;  // beyond this slope a stick is up or down, and not sideways
  Steer tapped = Steer::still;
  for (const auto& [action, steer] :
       {std::pair{"move_down", Steer::down}, std::pair{"move_left", Steer::left},
        std::pair{"move_right", Steer::right}}) {
    if (!controls.take_press(action)) continue;
    if (steer != Steer::down) latest_ = steer;
    if (!controls.held(action)) tapped = steer;
  }
  if (controls.held("move_left") && controls.held("move_right")) return latest_;
  const Vec2 stick = controls.stick("move");
  if (std::abs(stick.y) > steepest * std::abs(stick.x))
    return stick.y > 2 * least_tilt ? Steer::down : tapped;
  if (std::abs(stick.x) < least_tilt) return tapped;
  return stick.x > 0 ? Steer::right : Steer::left;
}

bool Hands::jumping(ui::Controls& controls) {
  const bool pressed = controls.take_press("jump");
  stale_ = stale_ && !pressed && controls.held("jump");
  const bool wanted =
      std::exchange(owed_, pressed && jumped_) || pressed || (controls.held("jump") && !stale_);
  jumped_ = wanted && !owed_;
  return jumped_;
}

Moves Hands::read(ui::Controls& controls) {
  return {steering(controls), jumping(controls)};
}

void Hands::rest(ui::Controls& controls) {
  read(controls);
  *this = {};
}

}  // namespace trails
