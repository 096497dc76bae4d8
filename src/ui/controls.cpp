#include "ui/controls.hpp"

#include <utility>

namespace ui {

Controls::Controls(const core::Table<Action>& actions, const Rebindings& rebindings) {
  for (const auto ref : actions.refs()) {
    Binding binding{actions.id(ref), actions[ref].controls, actions[ref].controls};
    if (const auto changed = rebindings.find(binding.action); changed != rebindings.end()) {
      binding.controls.clear();
      for (const std::string& name : changed->second) {
        if (const auto control = platform::find_control(name)) binding.controls.push_back(*control);
      }
      if (binding.controls.empty()) binding.controls = binding.defaults;
    }
    bindings_.push_back(std::move(binding));
  }
}

const Controls::Binding& Controls::state_of(std::string_view action) const {
  const auto found = std::ranges::find(bindings_, action, &Binding::action);
  return found == bindings_.end() ? unknown_ : *found;
}

void Controls::read(const Devices& devices, float dead_zone, bool live) {
  dead_zone_ = dead_zone;
  for (Binding& binding : bindings_) {
    bool down = false;
    binding.value = 0;
    binding.pressed = false;
    for (const Control control : binding.controls) {
      down = down || devices.down(control);
      binding.pressed = binding.pressed || devices.pressed(control);
      if (live) binding.value = std::max(binding.value, devices.value(control));
    }
    binding.blocked = down && (!live || (binding.blocked && !binding.pressed));
    binding.held = down && !binding.blocked;
    binding.waiting = live && (binding.waiting || binding.pressed);
  }
}

bool Controls::take_press(std::string_view action) {
  const auto found = std::ranges::find(bindings_, action, &Binding::action);
  return found != bindings_.end() && std::exchange(found->waiting, false);
}

core::Vec2 Controls::stick(const std::string& name) const {
  const auto value = [&](const char* way) { return state_of(name + way).value; };
  const core::Vec2 raw{value("_right") - value("_left"), value("_down") - value("_up")};
  return core::unit(raw) * core::saturate((core::length(raw) - dead_zone_) / (1 - dead_zone_));
}

std::optional<Control> Controls::shown(std::string_view action, const Devices& devices) const {
  const auto unfitness = [&](Control control) {
    if (control.is_pad() != (devices.in_use() == Device::pad)) return 2;
    return control.is_pad() || control.is_key() != devices.has_mouse() ? 0 : 1;
  };
  const std::vector<Control>& controls = bound(action);
  if (controls.empty()) return std::nullopt;
  return *std::ranges::min_element(controls, {}, unfitness);
}

void Controls::rebind(std::string_view action, Control control) {
  const auto target = std::ranges::find(bindings_, action, &Binding::action);
  if (target == bindings_.end()) return;
  const auto same_kind = [&](Control other) { return other.is_pad() == control.is_pad(); };
  std::vector<Control> freed;
  std::ranges::copy_if(target->controls, std::back_inserter(freed), same_kind);
  std::erase(freed, control);
  std::erase_if(target->controls, same_kind);
  for (Binding& other : bindings_) {
    const bool lost = std::erase(other.controls, control) > 0;
    if (lost && !freed.empty() && std::ranges::none_of(other.controls, same_kind)) {
      other.controls.push_back(freed.front());
    }
  }
  target->controls.push_back(control);
}

Rebindings Controls::rebindings() const {
  Rebindings changed;
  for (const Binding& binding : bindings_) {
    if (std::ranges::is_permutation(binding.controls, binding.defaults)) continue;
    std::vector<std::string>& names = changed[binding.action];
    for (const Control control : binding.controls) names.emplace_back(platform::name_of(control));
  }
  return changed;
}

}  // namespace ui
