#include "gfx/paint.hpp"

namespace gfx {

void Paint::rectangle(const Plane& plane, Vec2 low, Vec2 high, Rgba color) {
  quad({plane.at(low), color}, {plane.at({high.x, low.y}), color}, {plane.at(high), color},
       {plane.at({low.x, high.y}), color});
}

void Paint::band(const Plane& plane, float inner, float outer, Rgba inner_color, Rgba outer_color,
                 int segments, float spread) {
  const Vec2 step = core::direction(spread / core::to_float(segments));
  Vec2 from = core::direction(-spread / 2);
  for (int segment = 0; segment < segments; ++segment) {
    const Vec2 to = from * step.x + core::perpendicular(from) * step.y;
    const Point first{plane.at(from * inner), inner_color};
    const Point second{plane.at(from * outer), outer_color};
    const Point third{plane.at(to * outer), outer_color};
    if (inner > 0) {
      quad(first, second, third, {plane.at(to * inner), inner_color});
    } else {
      triangles_.insert(triangles_.end(), {first, second, third});
    }
    from = to;
  }
}

void Paint::glow(const Plane& plane, float radius, Color color, float additive) {
  constexpr int segments = 12;
  const Rgba shoulder = premultiplied(color.faded(0.3F), additive);
  band(plane, 0, radius * 0.45F, premultiplied(color, additive), shoulder, segments);
  band(plane, radius * 0.45F, radius, shoulder, {}, segments);
}

}  // namespace gfx
