#include "ui/menu_keys.hpp"

#include <algorithm>

namespace ui {
namespace {

constexpr float first_repeat_seconds = 0.4F;
constexpr float repeat_seconds = 0.09F;

bool types_text(Control control) {
  const std::string_view name = platform::name_of(control);
  return name.size() == 1 || name == "Space";
}

}  // namespace

const MenuMap& usual_menu_map() {
  static const auto bindings = [] {
    MenuMap all;
    const auto bind = [&](MenuKey key, std::initializer_list<const char*> names) {
      for (const char* name : names) all.push_back({key, platform::control_named(name)});
    };
    bind(MenuKey::up, {"Up", "W", "pad:dpup", "pad:lefty-"});
    bind(MenuKey::down, {"Down", "S", "pad:dpdown", "pad:lefty+"});
    bind(MenuKey::left, {"Left", "A", "pad:dpleft", "pad:leftx-"});
    bind(MenuKey::right, {"Right", "D", "pad:dpright", "pad:leftx+"});
    bind(MenuKey::accept, {"Return", "Keypad Enter", "Space", "pad:a"});
    bind(MenuKey::back, {"Escape", "pad:b"});
    bind(MenuKey::extra, {"X", "Delete", "pad:y"});
    bind(MenuKey::erase, {"Backspace", "pad:x"});
    bind(MenuKey::previous_tab, {"Q", "PageUp", "pad:leftshoulder"});
    bind(MenuKey::next_tab, {"E", "PageDown", "pad:rightshoulder"});
    bind(MenuKey::pause, {"Pause", "pad:start"});
    return all;
  }();
  return bindings;
}

Control shown_for(MenuKey key, Device device, const MenuMap& map) {
  const auto fits = [&](const MenuBinding& binding) {
    return binding.key == key && binding.control.is_pad() == (device == Device::pad);
  };
  const Control usual = std::ranges::find_if(usual_menu_map(), fits)->control;
  // Everyone knows a pad's way back, so it is shown for as long as it works.
  const auto is_usual = [&](const MenuBinding& binding) { return fits(binding) && binding.control == usual; };
  if (device == Device::pad && key == MenuKey::back && std::ranges::any_of(map, is_usual)) return usual;
  const auto found = std::ranges::find_if(map, fits);
  return found != map.end() ? found->control : usual;
}

void MenuKeys::read(const Devices& devices, float seconds, bool typing, Source source, const MenuMap& map) {
  map_ = map;
  device_ = devices.in_use(source);
  pressed_ = 0;
  if (repeating_ && !devices.down(repeating_->control, source)) repeating_.reset();
  until_repeat_ -= seconds;
  if (repeating_ && until_repeat_ <= 0) {
    pressed_ |= bit(repeating_->key);
    until_repeat_ = repeat_seconds;
  }
  for (const auto& [key, control] : map) {
    if (!devices.pressed(control, source) || (typing && types_text(control))) continue;
    pressed_ |= bit(key);
    if (key <= MenuKey::right || key == MenuKey::erase) {
      repeating_ = {key, control};
      until_repeat_ = first_repeat_seconds;
    }
  }
}

bool MenuKeys::take(MenuKey key) {
  const bool was = pressed(key);
  pressed_ &= ~bit(key);
  return was;
}

}  // namespace ui
