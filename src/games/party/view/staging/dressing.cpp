#include "games/party/view/staging/dressing.hpp"

namespace party::staging {
namespace {

constexpr float beam_height = 22;

void draw_beam(gfx::Scene& scene, const Gleam& beam) {
  const gfx::Viewpoint& viewpoint = scene.viewpoint();
  // Behind whoever stands in it, so that they are not washed out.
  const Vec3 foot = beam.at + lifted(core::unit(core::flat(viewpoint.forward)) * 0.7F);
  const Vec3 top = foot + upwards(beam_height);
  const gfx::Rgba bright =
      gfx::premultiplied(beam.color.faded(0.6F + 0.08F * std::sin(scene.seconds() * 3)), 0.6F);
  const gfx::Rgba heart = gfx::premultiplied(blend(beam.color, gfx::white, 0.7F).faded(0.7F), 0.3F);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec3 across = viewpoint.right * (side * beam.radius);
    scene.sparks.quad({foot, bright}, {foot + across, {}}, {top + across * 1.6F, {}}, {top, {}});
    scene.sparks.quad({foot, heart}, {foot + across * 0.45F, {}}, {top + across * 0.7F, {}}, {top, {}});
  }
  scene.sparks.glow(gfx::level_plane(beam.at + upwards(0.08F)), beam.radius * 1.5F, beam.color.faded(0.6F),
                    0.7F);
}

void draw_rays(gfx::Scene& scene, const Gleam& rays) {
  constexpr int count = 10;
  const gfx::Plane facing = scene.facing(rays.at + scene.viewpoint().forward * 0.6F);
  const gfx::Rgba bright = gfx::premultiplied(blend(rays.color, gfx::white, 0.3F).faded(0.85F), 0.5F);
  for (int ray = 0; ray < count; ++ray) {
    const Vec2 way = core::direction(core::tau * core::to_float(ray) / count + scene.seconds() * 0.8F);
    const gfx::Plane turned{facing.centre, facing.at(way) - facing.centre,
                            facing.at(core::perpendicular(way)) - facing.centre};
    scene.sparks.band(turned, 0, rays.radius, bright, {}, 1, core::pi / count);
  }
}

}  // namespace

void draw_prop(gfx::Scene& scene, const StageProp& prop) {
  const gfx::Camera& camera = scene.viewpoint().camera;
  const Vec3 turn = prop.turn + (prop.faces_camera ? Vec3(-camera.pitch, camera.yaw, 0) : Vec3(0));
  const gfx::Mat4 where = gfx::transform(prop.at, turn, prop.scale);
  scene.add(*prop.model, where, {.layer = prop.layer, .brightness = 1 + 0.3F * scene.lighting().lamps},
            gfx::pose_at(*prop.model, prop.clip, scene.seconds()));
  scene.add_lamps(*prop.model, where);
}

void draw_gleam(gfx::Scene& scene, const Gleam& gleam) {
  if (gleam.radius < 0.01F) return;
  switch (gleam.shine) {
    case Shine::beam: return draw_beam(scene, gleam);
    case Shine::rays: return draw_rays(scene, gleam);
    case Shine::halo:
      return scene.sparks.glow(scene.facing(gleam.at + scene.viewpoint().forward * 0.6F), gleam.radius,
                               gleam.color.faded(0.7F), 0.7F);
  }
}

void draw_spotlight(gfx::Scene& scene, Vec3 at, float shade) {
  constexpr int segments = 24;
  if (shade < 0.01F) return;
  const float distance = scene.viewpoint().camera.distance;
  gfx::Plane plane = scene.facing(at);
  plane.across *= 1.35F;
  const gfx::Rgba dark = gfx::premultiplied({0.06F, 0.04F, 0.16F, shade});
  scene.signs.band(plane, distance * 0.13F, distance * 0.29F, {}, dark, segments);
  scene.signs.band(plane, distance * 0.29F, distance * 2, dark, dark, segments);
}

void draw_ring(gfx::Scene& scene, Vec3 at, float radius, Color color, bool ripples) {
  constexpr int segments = 20;
  // Sparks and not marks, which a gear or a space would hide.
  const gfx::Plane plane = gfx::level_plane(at + upwards(0.07F));
  const gfx::Rgba paint = gfx::premultiplied(color);
  const gfx::Rgba edge = gfx::premultiplied(gfx::white.faded(0.9F));
  scene.sparks.band(plane, radius * 0.72F, radius, paint, paint, segments);
  scene.sparks.band(plane, radius, radius * 1.08F, edge, edge, segments);
  if (!ripples) return;
  const float age = scene.seconds() - std::floor(scene.seconds());
  const float reach = radius * (1.1F + 1.1F * age);
  scene.sparks.band(plane, reach * 0.8F, reach, {}, gfx::premultiplied(color.faded(0.9F * (1 - age))),
                    segments);
}

}  // namespace party::staging
