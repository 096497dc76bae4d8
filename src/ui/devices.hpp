#pragma once

#include <array>

#include "platform/platform.hpp"

namespace ui {

using platform::Control;

enum class Device : std::uint8_t { keyboard, mouse, pad };

// The state of the keyboard, the mouse and the pads, built from events so that a tap within one frame counts.
// Questions about a pad are answered for the one that has the seat: the last on which something was pressed.
class Devices {
 public:
  // Forgets the last frame's presses.
  void begin_frame();
  void apply(const platform::Event& event);

  float value(Control control) const { return values_[index_of(control, pad_)]; }
  bool down(Control control) const { return down_[index_of(control, pad_)]; }
  bool pressed(Control control) const;
  // In the order in which they went down in this frame.
  const std::vector<Control>& presses() const { return presses_; }

  Device in_use() const { return in_use_; }
  // Whether the mouse has been used since a pad last was. Keys go with either.
  bool has_mouse() const { return has_mouse_; }
  int pad() const { return pad_; }
  core::Vec2 pointer() const { return pointer_; }
  bool pointer_moved() const { return pointer_moved_; }
  int wheel() const { return wheel_; }
  const std::string& typed() const { return typed_; }

 private:
  static constexpr int pad_controls = Control::count - Control::first_pad;
  static constexpr int slots = Control::first_pad + pad_controls * platform::max_pads;

  static int index_of(Control control, int pad) {
    return control.code + (control.is_pad() ? pad * pad_controls : 0);
  }
  void move(const platform::ControlMoved& event);
  void use(Device device);
  void release(int first, int count);

  std::array<float, slots> values_{};
  std::array<bool, slots> down_{};
  std::vector<Control> presses_;
  Device in_use_ = Device::keyboard;
  bool has_mouse_ = false;
  int pad_ = 0;
  core::Vec2 pointer_{-1, -1};
  bool pointer_moved_ = false;
  int wheel_ = 0;
  std::string typed_;
};

}  // namespace ui
