#include "games/quest/view/play/hands.hpp"

namespace quest {

bool has_a_free_hand(const State& state, core::Seat seat) {
  return state.cinematics.empty() && state.clock.still == 0 &&
         !is_in_a_panel(state.hero(state.hero_of(seat)));
}

Input read_input(ui::Controls& controls, const Bearings& bearings) {
  const Vec2 stick = controls.stick("move");
  return {.move = to_stick(core::perpendicular(bearings.ahead) * stick.x - bearings.ahead * stick.y),
          .aim = bearings.aims ? to_stick(bearings.ahead) : Stick(0),
          .guard = controls.held("guard"),
          .lock = controls.held("lock"),
          .jump = controls.take_press("jump"),
          .strike = controls.take_press("strike"),
          .use = controls.take_press("use"),
          .act = controls.take_press("act")};
}

Steering read_steering(const ui::Stage& stage, core::Seat seat, const CameraLook& look, float seconds) {
  ui::Controls& controls = stage.seating.controls(seat);
  const ui::Comfort& comfort = stage.comfort;
  const Vec2 stick = controls.stick("look");
  const Vec2 travel = stage.seating.look(seat);
  const bool by_touch = stage.seating.by_touch(seat);
  // A light touch on the stick turns it finely.
  const Vec2 turn = stick * core::mix(0.3F, 1.0F, core::length(stick)) * look.orbit * seconds +
                    travel * (by_touch ? look.finger : look.mouse);
  const Vec2 sense{comfort.invert_camera_x ? -1 : 1, comfort.invert_camera_y ? -1 : 1};
  return {.turn = turn * sense * comfort.camera_speed,
          .by_mouse = travel != Vec2(0) && !by_touch,
          .locks = controls.held("lock"),
          .changes_view = controls.take_press("view")};
}

}  // namespace quest
