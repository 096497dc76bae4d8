#pragma once

#include <algorithm>

#include "core/math.hpp"

namespace gfx {

// A rectangle on the screen, with y down. Layouts are made by cutting pieces off its sides.
struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Rect around(core::Vec2 centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }

  float right() const { return x + w; }
  float bottom() const { return y + h; }
  core::Vec2 size() const { return {w, h}; }
  core::Vec2 centre() const { return {x + w / 2, y + h / 2}; }
  bool contains(core::Vec2 p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }

  Rect inset(float across, float down) const { return {x + across, y + down, w - 2 * across, h - 2 * down}; }
  Rect inset(float all) const { return inset(all, all); }
  Rect moved(float across, float down) const { return {x + across, y + down, w, h}; }
  // A rectangle of that size in the middle of this one, and no larger than it.
  Rect centred(float width, float height) const {
    return around(centre(), std::min(width, w), std::min(height, h));
  }

  Rect overlap(const Rect& other) const {
    const float left = std::max(x, other.x);
    const float top = std::max(y, other.y);
    return {left, top, std::max(0.0F, std::min(right(), other.right()) - left),
            std::max(0.0F, std::min(bottom(), other.bottom()) - top)};
  }

  // Each removes a strip and then a gap, and returns the strip.
  Rect cut_top(float size, float gap = 0) {
    const Rect strip{x, y, w, size};
    y += size + gap;
    h -= size + gap;
    return strip;
  }
  Rect cut_left(float size, float gap = 0) {
    const Rect strip{x, y, size, h};
    x += size + gap;
    w -= size + gap;
    return strip;
  }
  Rect cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, bottom() + gap, w, size};
  }
  Rect cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {right() + gap, y, size, h};
  }

  bool operator==(const Rect&) const = default;
};

}  // namespace gfx
