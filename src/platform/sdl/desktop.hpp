#pragma once

#include "platform/sdl/gl_window.hpp"
#include "platform/sdl/held_keys.hpp"
#include "platform/sdl/pads.hpp"
#include "platform/sdl/second_window.hpp"

namespace platform::sdl {

// A real window, or two, with the keyboard, the mouse and the pads.
class Desktop final : public Platform {
 public:
  Desktop(int width, int height);

  std::vector<Event> poll() override;
  core::Vec2 pixels() const override;
  std::optional<core::Vec2> second_window(bool wanted) override;
  std::string key_label(Control key) const override;
  void set_fullscreen(bool fullscreen) override;
  void set_typing(bool typing) override;
  void capture_mouse(bool captured) override;
  void rumble(int pad, float strength, float seconds) override { pads_.rumble(pad, strength, seconds); }
  bool copy_text(const std::string& text) override;
  std::string give_file(const std::string& name, const core::Bytes& bytes) override {
    return write_new_file(downloads_folder(), name, bytes).string();
  }

  // Where OpenGL draws from now on: window 0, or 1 while it is open.
  void draw_in(int window);
  // Shows what was drawn. Only the first window waits for the display, or two would halve the frame rate.
  void present();
  // Of the display that the window is on.
  int refresh_rate() const;

 private:
  void hear_window(std::uint32_t window_id, int news, std::vector<Event>& events);
  void point(std::uint32_t window_id, int x, int y, std::vector<Event>& events) const;

  GlWindow window_;
  Pads pads_;
  std::optional<SecondWindow> second_;
  std::optional<HeldKeys> held_keys_;
  std::optional<std::uint64_t> unfocused_since_;  // in milliseconds
  bool second_refused_ = false;
  bool fullscreen_ = false;
  bool captured_ = false;
};

}  // namespace platform::sdl
