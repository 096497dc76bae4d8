#include "ui/panes.hpp"

#include <cmath>

namespace ui {

PaneLayout lay_out_panes(int count, core::Vec2 first, std::optional<core::Vec2> second,
                         float interface_scale) {
  const auto window = [&](float left, core::Vec2 size) {
    return Surface{{left, 0, size.x, size.y}, std::min(size.x / 1280, size.y / 720) * interface_scale};
  };
  const Surface shared = window(0, first);
  if (count < max_panes) return {shared, {shared}};
  if (second) return {shared, {shared, window(first.x, *second)}, true};
  gfx::Rect right = shared.pixels;
  const gfx::Rect left = right.cut_left(std::floor(first.x / 2));
  return {shared, {{left, shared.scale}, {right, shared.scale}}};
}

}  // namespace ui
