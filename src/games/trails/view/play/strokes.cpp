#include "games/trails/view/play/strokes.hpp"

namespace trails {
namespace {

// Its x points up, so that part of a band lies around the top.
gfx::Plane upright_plane(Vec2 centre, float depth) {
  return {{centre, depth}, {0, 1, 0}, {1, 0, 0}};
}

}  // namespace

void Pen::line(Vec2 from, Vec2 to, float width, gfx::Color start, gfx::Color end) const {
  const Vec2 aside = core::perpendicular(core::unit(to - from)) * (width / 2);
  const gfx::Rgba first = gfx::premultiplied(start, additive);
  const gfx::Rgba last = gfx::premultiplied(end, additive);
  paint.quad({{from - aside, depth}, first}, {{to - aside, depth}, last}, {{to + aside, depth}, last},
             {{from + aside, depth}, first});
}

void Pen::shaft(Vec2 from, Vec2 to, float width, gfx::Color start, gfx::Color end) const {
  const float feather = std::min(width * 0.45F, 0.5F);
  const float solid = width - feather;
  line(from, to, solid, start, end);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 out = core::perpendicular(core::unit(to - from)) * side;
    const Vec2 inner = out * (solid / 2);
    const Vec2 outer = inner + out * feather;
    paint.quad({{from + inner, depth}, gfx::premultiplied(start, additive)},
               {{to + inner, depth}, gfx::premultiplied(end, additive)}, {{to + outer, depth}, {}},
               {{from + outer, depth}, {}});
  }
}

void Pen::disc(Vec2 centre, float radius, gfx::Color color, int sides) const {
  const gfx::Rgba ink = gfx::premultiplied(color, additive);
  paint.band(upright_plane(centre, depth), 0, radius, ink, ink, sides);
}

void Pen::ring(Vec2 centre, float radius, float width, gfx::Color color, float share) const {
  const gfx::Rgba ink = gfx::premultiplied(color, additive);
  paint.band(upright_plane(centre, depth), std::max(radius - width, 0.0F), radius, ink, ink,
             radius > 1 ? 28 : 16, core::tau * share);
}

void Pen::glow(Vec2 centre, float radius, gfx::Color color) const {
  paint.band(upright_plane(centre, depth), 0, radius, gfx::premultiplied(color, 0.4F), {}, 10);
}

void Pen::arrowhead(Vec2 tip, Vec2 pointing, float size, gfx::Color color) const {
  const gfx::Rgba ink = gfx::premultiplied(color, additive);
  const Vec2 back = -pointing * size;
  const Vec2 aside = core::perpendicular(back) * 0.8F;
  paint.quad({{tip, depth}, ink}, {{tip + back + aside, depth}, ink}, {{tip + back * 0.7F, depth}, ink},
             {{tip + back - aside, depth}, ink});
}

void Pen::brackets(Vec2 centre, float half, gfx::Color color) const {
  for (const Vec2 way : {Vec2(1, 1), Vec2(-1, 1), Vec2(1, -1), Vec2(-1, -1)}) {
    const Vec2 corner = centre + way * half;
    line(corner, corner - Vec2(way.x * half * 0.55F, 0), 0.05F, color);
    line(corner, corner - Vec2(0, way.y * half * 0.55F), 0.05F, color);
  }
}

}  // namespace trails
