#include "ui/menu_keys.hpp"

#include <algorithm>

namespace ui {
namespace {

constexpr float first_repeat_seconds = 0.4F;
constexpr float repeat_seconds = 0.09F;

// The first key and the first button of each are the ones that prompts show.
const std::vector<std::pair<MenuKey, Control>>& menu_bindings() {
  static const auto bindings = [] {
    std::vector<std::pair<MenuKey, Control>> all;
    const auto bind = [&](MenuKey key, std::initializer_list<const char*> names) {
      for (const char* name : names) all.emplace_back(key, platform::control_named(name));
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

bool types_text(Control control) {
  const std::string_view name = platform::name_of(control);
  return name.size() == 1 || name == "Space";
}

}  // namespace

void MenuKeys::read(const Devices& devices, float seconds, bool typing) {
  pressed_ = 0;
  if (repeating_ && !devices.down(repeating_->second)) repeating_.reset();
  until_repeat_ -= seconds;
  if (repeating_ && until_repeat_ <= 0) {
    pressed_ |= bit(repeating_->first);
    until_repeat_ = repeat_seconds;
  }
  for (const auto& [key, control] : menu_bindings()) {
    if (!devices.pressed(control) || (typing && types_text(control))) continue;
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

Control MenuKeys::shown(MenuKey key, Device device) {
  return std::ranges::find_if(menu_bindings(),
                              [&](const auto& binding) {
                                return binding.first == key &&
                                       binding.second.is_pad() == (device == Device::pad);
                              })
      ->second;
}

}  // namespace ui
