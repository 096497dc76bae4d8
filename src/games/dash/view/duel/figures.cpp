#include "games/dash/view/duel/figures.hpp"

namespace dash {
namespace {

gfx::Rgba light_of(Color color) {
  return gfx::premultiplied(color, 0.35F);
}

gfx::Rgba core_of(Color color) {
  return light_of(gfx::blend(color, gfx::white.faded(color.a), 0.8F));
}

gfx::Plane turned_plane(const gfx::Scene& scene, const Stroke& stroke) {
  const Vec3 ahead = scene.viewpoint().right * stroke.way;
  const Vec3 up = scene.viewpoint().up;
  const Vec2 turn = core::direction(stroke.angle);
  return {stroke.at, ahead * turn.x + up * turn.y, up * turn.x - ahead * turn.y};
}

// White along its middle, and fading to its edges.
void paint_ribbon(gfx::Scene& scene, Vec3 from, Vec3 to, float width, Color color) {
  const Vec3 across = glm::cross(to - from, scene.viewpoint().forward);
  if (glm::length(across) < 1e-4F) return;
  const Vec3 half = glm::normalize(across) * width / 2.0F;
  const auto strip = [&](Vec3 inner, Vec3 outer, gfx::Rgba within, gfx::Rgba without) {
    scene.sparks.quad({from + inner, within}, {to + inner, within}, {to + outer, without},
                      {from + outer, without});
  };
  for (const Vec3 side : {half, -half}) {
    strip({}, side * 0.55F, core_of(color), light_of(color.faded(0.8F)));
    strip(side * 0.55F, side, light_of(color.faded(0.8F)), {});
  }
}

void paint_beam(gfx::Scene& scene, const Stroke& stroke, Color color) {
  const Vec3 tip = core::mix(stroke.tail, stroke.at, core::saturate(stroke.age * 5));
  paint_ribbon(scene, stroke.tail, tip, stroke.size, color);
  for (const Vec3 end : {stroke.tail, tip}) scene.sparks.glow(scene.facing(end), stroke.size, color, 0.6F);
}

void paint_lightning(gfx::Scene& scene, const Stroke& stroke, Color color) {
  constexpr int kinks = 8;
  auto random = core::Random::from(stroke.seed, core::floor_to_int(stroke.age * 4));
  Vec3 from = stroke.tail;
  for (int kink = 1; kink <= kinks; ++kink) {
    Vec3 to = core::mix(stroke.tail, stroke.at, core::to_float(kink) / kinks);
    if (kink < kinks) to += Vec3(random.in_disc(0.5F), 0);
    paint_ribbon(scene, from, to, stroke.size, color);
    from = to;
  }
}

// A crescent whose point sweeps downwards, with its tail chasing it.
void paint_slash(gfx::Scene& scene, const Stroke& stroke) {
  constexpr int segments = 14;
  constexpr float sweep = 2.7F;
  const gfx::Plane plane = turned_plane(scene, stroke);
  const float head = core::saturate(stroke.age * 3);
  const float tail = core::smoothstep(0.3F, 1, stroke.age);
  const auto edge = [&](int index, float depth, gfx::Rgba color) {
    const float along = core::to_float(index) / segments;
    const float thickness = std::sin(core::pi * along) * (head - tail) * 0.42F;
    const Vec2 way = core::direction(sweep * (0.5F - core::mix(tail, head, along)));
    return gfx::Paint::Point{plane.at((way * (1 - thickness * depth) - Vec2(0.7F, 0)) * stroke.size), color};
  };
  const gfx::Rgba keen = core_of(stroke.color);
  const gfx::Rgba body = light_of(stroke.color);
  for (int index = 0; index < segments; ++index) {
    scene.signs.quad(edge(index, 0, keen), edge(index + 1, 0, keen), edge(index + 1, 0.45F, body),
                     edge(index, 0.45F, body));
    scene.signs.quad(edge(index, 0.45F, body), edge(index + 1, 0.45F, body), edge(index + 1, 1, {}),
                     edge(index, 1, {}));
  }
}

void paint_rays(gfx::Scene& scene, Stroke stroke, Color color) {
  constexpr int rays = 12;
  for (int ray = 0; ray < rays; ++ray) {
    stroke.angle += core::tau / rays;
    const float reach = stroke.size * (ray % 2 == 0 ? 1.0F : 0.7F);
    scene.sparks.band(turned_plane(scene, stroke), 0, reach, light_of(color), {}, 1, 0.24F);
  }
}

void paint_hoop(gfx::Paint& paint, const gfx::Plane& plane, float radius, Color color) {
  constexpr int segments = 32;
  paint.band(plane, radius * 0.72F, radius * 0.94F, {}, light_of(color.faded(0.7F)), segments);
  paint.band(plane, radius * 0.94F, radius, light_of(color), core_of(color), segments);
}

}  // namespace

void paint(gfx::Scene& scene, const Stroke& stroke) {
  const Color color =
      stroke.color.faded(core::smoothstep(0, 0.08F, stroke.age) * core::smoothstep(1, 0.7F, stroke.age));
  const gfx::Plane facing = scene.facing(stroke.at);
  switch (stroke.figure) {
    case Figure::none: return;
    case Figure::glow: return scene.sparks.glow(facing, stroke.size, color, 0.6F);
    case Figure::disc: {
      const gfx::Rgba solid = gfx::premultiplied(stroke.color.faded(core::smoothstep(0, 0.08F, stroke.age) *
                                                                    core::smoothstep(1, 0.92F, stroke.age)));
      return scene.sparks.band(facing, 0, stroke.size, solid, solid, 32);
    }
    case Figure::hoop: return paint_hoop(scene.sparks, facing, stroke.size, color);
    case Figure::ring:
      return paint_hoop(scene.sparks, gfx::level_plane(stroke.at + Vec3(0, 0.08F, 0)), stroke.size, color);
    case Figure::slash: return paint_slash(scene, stroke);
    case Figure::rays: return paint_rays(scene, stroke, color);
    case Figure::beam: return paint_beam(scene, stroke, color);
    case Figure::lightning: return paint_lightning(scene, stroke, color);
  }
}

}  // namespace dash
