#include "ui/panes.hpp"

#include <cmath>

namespace ui {

PaneLayout lay_out_panes(int count, core::Vec2 first, std::optional<core::Vec2> second, float interface_scale,
                         float touch_density) {
  // From this many points to a unit on, the usual layout suits a finger.
  constexpr float roomy = 1.25F;
  const bool phone = std::min(first.x / 1280, first.y / 720) < roomy * touch_density;
  const auto window = [&](float left, core::Vec2 size) {
    const core::Vec2 fitting = phone ? size / phone_room : size / core::Vec2(1280, 720) * interface_scale;
    return Surface{{left, 0, size.x, size.y}, std::min(fitting.x, fitting.y)};
  };
  const Surface shared = window(0, first);
  if (count < max_panes) return {shared, {shared}, false, phone};
  if (second) return {shared, {shared, window(first.x, *second)}, true, phone};
  gfx::Rect right = shared.pixels;
  const gfx::Rect left = right.cut_left(std::floor(first.x / 2));
  return {shared, {{left, shared.scale}, {right, shared.scale}}, false, phone};
}

}  // namespace ui
