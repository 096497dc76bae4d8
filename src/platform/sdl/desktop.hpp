#pragma once

#include "platform/sdl/gl_window.hpp"
#include "platform/sdl/pads.hpp"

namespace platform::sdl {

// A real window, with the keyboard, the mouse and the pads.
class Desktop final : public Platform {
 public:
  Desktop(int width, int height);

  std::vector<Event> poll() override;
  core::Vec2 pixels() const override;
  std::string key_label(Control key) const override;
  void set_fullscreen(bool fullscreen) override;
  void set_typing(bool typing) override;
  void rumble(int pad, float strength, float seconds) override { pads_.rumble(pad, strength, seconds); }

  // Shows what was drawn.
  void present();
  // Of the display that the window is on.
  int refresh_rate() const;

 private:
  core::Vec2 to_pixels(int x, int y) const;

  GlWindow window_;
  Pads pads_;
};

}  // namespace platform::sdl
