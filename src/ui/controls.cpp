#include "ui/controls.hpp"

#include <utility>

namespace ui {

Controls::State Controls::state_of(std::string_view action) const {
  const auto found = states_.find(action);
  return found == states_.end() ? State{} : found->second;
}

void Controls::read(const Devices& devices, const Touch& touch, const Bindings& bindings, Source source,
                    float dead_zone, bool live) {
  dead_zone_ = dead_zone;
  for (const std::string& action : bindings.actions().ids) {
    State& state = states_[action];
    const Touch::Action touched = source.has_screen() ? touch.action(action) : Touch::Action{};
    bool down = touched.down;
    state.value = live ? touched.value : 0;
    state.pressed = touched.pressed;
    for (const Control control : bindings.bound(action, source)) {
      down = down || devices.down(control, source);
      state.pressed = state.pressed || devices.pressed(control, source);
      if (live) state.value = std::max(state.value, devices.value(control, source));
    }
    state.blocked = down && (!live || (state.blocked && !state.pressed));
    state.held = down && !state.blocked;
    state.waiting = live && (state.waiting || state.pressed);
  }
}

bool Controls::take_press(std::string_view action) {
  const auto found = states_.find(action);
  return found != states_.end() && std::exchange(found->second.waiting, false);
}

core::Vec2 Controls::stick(const std::string& name) const {
  const auto value = [&](const char* way) { return state_of(name + way).value; };
  const core::Vec2 raw{value("_right") - value("_left"), value("_down") - value("_up")};
  return core::unit(raw) * core::saturate((core::length(raw) - dead_zone_) / (1 - dead_zone_));
}

}  // namespace ui
