#pragma once

#include <emscripten/val.h>

#include "platform/platform.hpp"

namespace platform::web {

// A canvas in a page. What the page hears and does is written in JavaScript: `host` is web/host.js's.
class Browser final : public Platform {
 public:
  // Makes the canvas's WebGL 2 context current, or throws an Error.
  explicit Browser(emscripten::val host);

  std::vector<Event> poll() override;
  Traits traits() const override;
  core::Vec2 pixels() const override;
  std::optional<core::Vec2> second_window(bool /*wanted*/) override { return std::nullopt; }
  std::string key_label(Control key) const override;
  void set_fullscreen(bool fullscreen) override;
  void set_typing(bool typing) override;
  void show_text_field(const std::optional<TextField>& field) override;
  void capture_mouse(bool captured) override;
  void rumble(int pad, float strength, float seconds) override;
  bool copy_text(const std::string& text) override;
  std::string give_file(const std::string& name, const core::Bytes& bytes) override;
  bool ask_for_file() override;

  // For a context that was lost and has come back.
  void enable_extensions() const;

 private:
  emscripten::val host_;
  std::uintptr_t context_ = 0;
  std::optional<TextField> field_;
};

}  // namespace platform::web
