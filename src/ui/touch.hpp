// What fingers mean. Each frame's layout marks zones, and a finger that comes down in the next frame belongs
// to the zone under it until it is lifted. touch_controls.hpp draws the zones that play a game.
#pragma once

#include <map>

#include "gfx/rect.hpp"
#include "ui/devices.hpp"

namespace ui {

// In units: a row and its gap, which is at least 44 points on a phone. A smaller target is hit from this far
// around.
constexpr float finger_room = 56;
// In units: how far a stick travels.
constexpr float stick_radius = 52;

// A `target` is whatever a pointer can click. The others work a game's actions.
DW_ENUM(ZoneKind, target, button, stick, swipes, look)

// The actions for swiping each way. Any may be empty.
struct Swipes {
  std::string left;
  std::string right;
  std::string up;
  std::string down;
};

struct Zone {
  ZoneKind kind = ZoneKind::target;
  gfx::Rect pixels;
  float scale = 1;     // pixels to a unit
  std::string action;  // a button's, or the name of a stick's four
  std::string tap;     // what a touch that goes nowhere presses, in the last three kinds
  Swipes swipes;

  bool is_area() const { return kind > ZoneKind::button; }
  // Where it can be hit.
  gfx::Rect reach() const;
  // Such a target gives way to any smaller one.
  bool is_backdrop() const;
};

class Touch {
 public:
  struct Action {
    float value = 0;
    bool down = false;
    bool pressed = false;  // in this frame
  };

  // In pixels.
  struct Stick {
    core::Vec2 base{};
    core::Vec2 knob{};
  };

  // Once a frame, before anything is laid out. `scale` serves a finger that is in no zone.
  void read(const Devices& devices, float scale);
  void mark(Zone zone) { zones_.push_back(std::move(zone)); }
  const std::vector<Zone>& zones() const { return zones_; }

  Action action(std::string_view name) const;
  std::optional<Stick> stick(std::string_view name) const;
  // In units, in this frame.
  core::Vec2 look() const { return look_; }

  // A finger in no game's zone is the pointer. It clicks when it is lifted where it came down.
  core::Vec2 pointer() const { return pointer_; }
  bool tapped() const { return tapped_; }
  // Where it came down, while it is being dragged sideways.
  std::optional<core::Vec2> sliding_from() const { return sliding_from_; }
  // How far it has been dragged in this frame: in units, and in rows of a list.
  core::Vec2 drag() const { return drag_; }
  int rows_scrolled() const { return rows_scrolled_; }

 private:
  enum class Course : std::uint8_t { still, sideways, upright };

  struct Grip {
    Zone zone;
    core::Vec2 anchor{};  // a stick's base, or where a swipe or a row of scrolling is measured from
    core::Vec2 at{};
    Course course = Course::still;
    std::string swiped;
  };

  void follow(Grip& grip, const Devices::Finger& finger, const std::vector<Zone>& zones);
  void point(Grip& grip, const Devices::Finger& finger);
  void push_stick(Grip& grip);
  void swipe(Grip& grip);
  void hold(const std::string& action, float value = 1);

  std::vector<Zone> zones_;
  std::map<int, Grip> grips_;  // by finger
  std::map<std::string, Action, std::less<>> actions_;
  core::Vec2 look_{};
  core::Vec2 pointer_{-1, -1};
  core::Vec2 drag_{};
  std::optional<core::Vec2> sliding_from_;
  int rows_scrolled_ = 0;
  bool tapped_ = false;
};

}  // namespace ui
