#pragma once

#include <array>
#include <utility>

#include "platform/platform.hpp"

namespace app {

// A platform with no window and no devices: its events are whatever is queued, and it remembers what the app
// asked of it.
struct ScriptedPlatform : platform::Platform {
  explicit ScriptedPlatform(core::Vec2 screen) : size(screen), second_size(screen) {}

  std::vector<platform::Event> poll() override { return std::exchange(queued, {}); }
  core::Vec2 pixels() const override { return size; }
  std::optional<core::Vec2> second_window(bool wanted) override {
    return wanted ? second_size : std::nullopt;
  }
  std::string key_label(platform::Control key) const override { return std::string(name_of(key)); }
  void set_fullscreen(bool wanted) override { fullscreen = wanted; }
  void set_typing(bool /*typing*/) override {}
  void capture_mouse(bool captured) override { mouse_captured = captured; }
  void rumble(int pad, float strength, float /*seconds*/) override { last_rumble.at(pad) = strength; }

  core::Vec2 size;
  std::optional<core::Vec2> second_size;  // without one it cannot open a second window
  std::vector<platform::Event> queued;
  bool fullscreen = false;
  bool mouse_captured = false;
  std::array<float, platform::max_pads> last_rumble{};
};

}  // namespace app
