// How the canvas is shared out when two people each need a picture of their own.
#pragma once

#include <optional>
#include <vector>

#include "gfx/rect.hpp"

namespace ui {

constexpr int max_panes = 2;
// In place of a pane's number: the first window, or all of a split screen.
constexpr int no_pane = -1;

// The least that a phone's screen holds, in units. Inside the safe area of 844 by 390 points, a row and its
// gap are then 44 points.
constexpr core::Vec2 phone_room{948, 466};

// A part of the canvas with a layout of its own.
struct Surface {
  gfx::Rect pixels{0, 0, 1, 1};
  float scale = 1;  // pixels to a unit

  core::Vec2 corner() const { return {pixels.x, pixels.y}; }
};

struct PaneLayout {
  Surface shared;
  std::vector<Surface> panes{shared};
  bool apart = false;  // each pane is a window, and the second lies to the right of the first
  bool phone = false;  // the screen is small and touched, and has at least `phone_room`

  const Surface& operator[](int pane) const { return pane == no_pane ? shared : panes.at(pane); }
  int window_of(int pane) const { return apart && pane > 0 ? 1 : 0; }
  const gfx::Rect& window(int number) const { return number == 0 ? shared.pixels : panes.at(number).pixels; }
};

// Windows are given in pixels. Two panes with no `second` window halve the first. For `touch_density`, see
// platform::Traits.
PaneLayout lay_out_panes(int count, core::Vec2 first, std::optional<core::Vec2> second, float interface_scale,
                         float touch_density = 0);

}  // namespace ui
