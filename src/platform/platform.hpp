// The window and its devices, as the app sees them. The desktop, the browser and `drive` each provide one.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/math.hpp"
#include "platform/control.hpp"
#include "platform/files.hpp"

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
// All that a `TextField` now holds.
struct TextEdited {
  std::string text;
};

// A finger keeps its number from when it comes down until it is lifted, or the system takes it away.
struct FingerMoved {
  enum class Phase : std::uint8_t { down, lifted, cancelled };

  int finger = 0;
  core::Vec2 pixels{};
  Phase phase = Phase::down;
};

// One that the player has picked, or dropped on the window.
struct FileOffered {
  Path path;
};

// The page was opened by a link with this after its '#'.
struct LinkFollowed {
  std::string fragment;
};

// What has been written since the last time will be gone when the program ends.
struct StorageRefused {
  std::string cause;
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

using Event =
    std::variant<ControlMoved, PointerMoved, MouseTravelled, WheelTurned, TextTyped, TextEdited, FingerMoved,
                 FileOffered, LinkFollowed, StorageRefused, PadChanged, FocusLost, CloseRequested>;

// Reports a pad's axis, from -1 to 1, as the two controls that are its directions. Axes are leftx, lefty,
// rightx and righty.
inline void add_stick_events(std::vector<Event>& events, int pad, int axis, float value) {
  const int code = Control::first_stick + 2 * axis;
  events.emplace_back(ControlMoved{{code}, core::saturate(-value), pad});
  events.emplace_back(ControlMoved{{code + 1}, core::saturate(value), pad});
}

// Where a touch brings up the device's own keyboard. In pixels.
struct TextField {
  core::Vec2 corner{};
  core::Vec2 size{};
  std::string text;

  bool operator==(const TextField&) const = default;
};

struct Traits {
  // Pixels to a point, the unit in which a phone measures targets. 0 unless touch is the main way in.
  float touch_density = 0;
  bool can_quit = true;
};

class Platform {
 public:
  virtual ~Platform() = default;

  // What has happened since the last call. Never blocks.
  virtual std::vector<Event> poll() = 0;
  virtual Traits traits() const { return {}; }
  virtual core::Vec2 pixels() const = 0;
  // Once a frame: opens or closes a second window. Returns its size in pixels, or nothing if there is none,
  // wanted or not.
  virtual std::optional<core::Vec2> second_window(bool wanted) = 0;

  // What the active layout prints on the key at that position.
  virtual std::string key_label(Control key) const = 0;
  virtual void set_fullscreen(bool fullscreen) = 0;
  // Whether keys should arrive as text too.
  virtual void set_typing(bool typing) = 0;
  virtual void show_text_field(const std::optional<TextField>& /*field*/) {}
  // A captured mouse has no pointer, and no edge to stop at.
  virtual void capture_mouse(bool captured) = 0;
  virtual void rumble(int pad, float strength, float seconds) = 0;

  // Returns false if there is no clipboard to put it on. What is pasted while typing arrives as `TextTyped`.
  virtual bool copy_text(const std::string& /*text*/) { return false; }
  // Hands the player a file to keep, and returns what to look for. Throws an Error if it cannot.
  virtual std::string give_file(const std::string& name, const core::Bytes& bytes) = 0;
  // Lets the player pick one, which arrives as `FileOffered`. False if it has to be dropped on the window.
  virtual bool ask_for_file() { return false; }
};

}  // namespace platform
