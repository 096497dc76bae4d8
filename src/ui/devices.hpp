#pragma once

#include <array>

#include "platform/platform.hpp"

namespace ui {

using platform::Control;

enum class Device : std::uint8_t { keyboard, mouse, pad, touch };

DW_ENUM(SourceKind, anything, keyboard, first_half, second_half, pad)

// What one person plays with. The mouse goes with the keyboard or either half of it, and the touch screen
// with the whole or the first half.
struct Source {
  using Kind = SourceKind;

  Kind kind = Kind::anything;
  int pad = 0;

  bool is_half() const { return kind == Kind::first_half || kind == Kind::second_half; }
  bool has_screen() const { return kind != Kind::pad && kind != Kind::second_half; }
  // Which half of the keyboard a key is on is a matter of `Bindings`.
  bool has(Control control) const {
    return kind == Kind::anything || control.is_pad() == (kind == Kind::pad);
  }
  bool operator==(const Source&) const = default;
};

// The state of the keyboard, the mouse and the pads, built from events so that a tap within one frame counts.
// The pad of a source that is `anything` is the last on which something was pressed.
class Devices {
 public:
  struct Press {
    Control control;
    int pad = 0;
  };

  // In pixels. One that has ended stays until the end of the frame.
  struct Finger {
    int number = 0;
    core::Vec2 from{};
    core::Vec2 at{};
    core::Vec2 moved{};  // in this frame
    bool fresh = true;   // it came down in this frame
    platform::FingerMoved::Phase phase = platform::FingerMoved::Phase::down;
  };

  // For a screen that is expected to be touched before it has been.
  void expect_touch() { use(Device::touch); }
  // Forgets the last frame's presses.
  void begin_frame();
  void apply(const platform::Event& event);

  float value(Control control, Source source = {}) const;
  bool down(Control control, Source source = {}) const;
  bool pressed(Control control, Source source = {}) const;
  // In the order in which they went down in this frame.
  const std::vector<Press>& presses() const { return presses_; }

  Device in_use(Source source = {}) const;
  // The pad in use, or else the keyboard.
  Source last_used() const;
  // Whether the mouse has been used since a pad last was. Keys go with either.
  bool has_mouse() const { return has_mouse_; }
  // Whether the screen has been touched since a key or the mouse was last used.
  bool has_touch() const { return has_touch_; }
  const std::vector<Finger>& fingers() const { return fingers_; }
  int pad() const { return pad_; }
  core::Vec2 pointer() const { return pointer_; }
  bool pointer_moved() const { return pointer_moved_; }
  // Of a captured mouse in this frame, in about pixels.
  core::Vec2 travel() const { return travel_; }
  int wheel() const { return wheel_; }
  const std::string& typed() const { return typed_; }
  // All of the text field, if the device's own keyboard has changed it in this frame.
  const std::optional<std::string>& edited() const { return edited_; }

 private:
  static constexpr int pad_controls = Control::count - Control::first_pad;
  static constexpr int slots = Control::first_pad + pad_controls * platform::max_pads;

  static int index_of(Control control, int pad) {
    return control.code + (control.is_pad() ? pad * pad_controls : 0);
  }
  int pad_of(Source source) const { return source.kind == Source::Kind::pad ? source.pad : pad_; }
  void move(const platform::ControlMoved& event);
  void move(const platform::FingerMoved& event);
  void lose_focus();
  void use(Device device);
  void release(int first, int count);

  std::array<float, slots> values_{};
  std::array<bool, slots> down_{};
  std::vector<Press> presses_;
  Device in_use_ = Device::keyboard;
  bool has_mouse_ = false;
  bool has_touch_ = false;
  std::vector<Finger> fingers_;
  int pad_ = 0;
  core::Vec2 pointer_{-1, -1};
  bool pointer_moved_ = false;
  core::Vec2 travel_{};
  int wheel_ = 0;
  std::string typed_;
  std::optional<std::string> edited_;
};

}  // namespace ui
