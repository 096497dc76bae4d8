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
  platform::Traits traits() const override { return own_traits; }
  core::Vec2 pixels() const override { return size; }
  std::optional<core::Vec2> second_window(bool wanted) override {
    return wanted ? second_size : std::nullopt;
  }
  std::string key_label(platform::Control key) const override { return std::string(name_of(key)); }
  void set_fullscreen(bool wanted) override { fullscreen = wanted; }
  void set_typing(bool /*typing*/) override {}
  void show_text_field(const std::optional<platform::TextField>& shown) override { text_field = shown; }
  void capture_mouse(bool captured) override { mouse_captured = captured; }
  void rumble(int pad, float strength, float /*seconds*/) override { last_rumble.at(pad) = strength; }
  bool copy_text(const std::string& text) override {
    if (clipboard) clipboard = text;
    return clipboard.has_value();
  }
  std::string give_file(const std::string& name, const core::Bytes& bytes) override {
    return platform::write_new_file(downloads, name, bytes).string();
  }

  core::Vec2 size;
  std::optional<core::Vec2> second_size;  // without one it cannot open a second window
  std::vector<platform::Event> queued;
  platform::Traits own_traits;
  platform::Path downloads;
  std::optional<platform::TextField> text_field;
  std::optional<std::string> clipboard = "";  // without one it cannot copy
  bool fullscreen = false;
  bool mouse_captured = false;
  std::array<float, platform::max_pads> last_rumble{};
};

}  // namespace app
