// The window and its devices, as the app sees them. The desktop, the browser and `drive` each provide one.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/math.hpp"
#include "platform/control.hpp"

namespace platform {

constexpr int max_pads = 8;

// `value` is 0 to 1; only sticks and triggers lie between.
struct ControlMoved {
  Control control;
  float value = 0;
  int pad = 0;
};
// The second window's pixels count on from the right edge of the first.
struct PointerMoved {
  core::Vec2 pixels{};
};
// In place of `PointerMoved`, while the mouse is captured.
struct MouseTravelled {
  core::Vec2 by{};
};
struct WheelTurned {
  int notches_down = 0;
};
struct TextTyped {
  std::string text;
};
// A pad that comes back gets the number that it had.
struct PadChanged {
  int pad = 0;
  bool connected = false;
};
// To another program.
struct FocusLost {};
struct CloseRequested {
  int window = 0;
};

using Event = std::variant<ControlMoved, PointerMoved, MouseTravelled, WheelTurned, TextTyped, PadChanged,
                           FocusLost, CloseRequested>;

// Reports a pad's axis, from -1 to 1, as the two controls that are its directions. Axes are leftx, lefty,
// rightx and righty.
inline void add_stick_events(std::vector<Event>& events, int pad, int axis, float value) {
  const int code = Control::first_stick + 2 * axis;
  events.emplace_back(ControlMoved{{code}, core::saturate(-value), pad});
  events.emplace_back(ControlMoved{{code + 1}, core::saturate(value), pad});
}

class Platform {
 public:
  virtual ~Platform() = default;

  // What has happened since the last call. Never blocks.
  virtual std::vector<Event> poll() = 0;
  virtual core::Vec2 pixels() const = 0;
  // Once a frame: opens or closes a second window. Returns its size in pixels, or nothing if there is none,
  // wanted or not.
  virtual std::optional<core::Vec2> second_window(bool wanted) = 0;

  // What the active layout prints on the key at that position.
  virtual std::string key_label(Control key) const = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;
  // Whether keys should arrive as text too.
  virtual void set_typing(bool typing) = 0;
  // A captured mouse has no pointer, and no edge to stop at.
  virtual void capture_mouse(bool captured) = 0;
  virtual void rumble(int pad, float strength, float seconds) = 0;
};

}  // namespace platform
