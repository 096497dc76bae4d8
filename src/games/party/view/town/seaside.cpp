#include "games/party/view/town/seaside.hpp"

namespace party::townscape {
namespace {

constexpr int wave_count = 3;
constexpr float wave_seconds = 9;
constexpr float wave_run = 8;
constexpr float surf_step = 1.25F;
constexpr int gull_count = 9;

// A wave's crest and its fading tail, at some x.
std::array<gfx::Paint::Point, 2> wave_at(const Site& site, float x, float waterline, float age, Color foam) {
  const float life = age - std::floor(age);
  const float own = core::noise(site.seed + 7, {x / 5, std::floor(age) * 3});
  const float out = (1 - life) * (wave_run + own * 2.5F) + 0.12F * (1 + std::sin(x * 1.7F));
  const float strength = core::smoothstep(0, 0.6F, life) * core::smoothstep(1, 0.93F, life) *
                         core::smoothstep(0.6F - life * 0.7F, 0.8F - life * 0.5F, own);
  const Vec3 crest{x, site.theme.sea.level, waterline + 0.4F + out};
  return {{{crest, gfx::premultiplied(foam.faded(strength * 0.85F))}, {crest + Vec3(0, 0, 0.5F + own), {}}}};
}

}  // namespace

void draw_surf(const Site& site, gfx::Scene& scene, float darkness) {
  const gfx::Viewpoint& view = scene.viewpoint();
  const Color foam = blend(site.theme.palette.foam, {0.5F, 0.68F, 0.9F}, darkness);
  const float step = surf_step * site.grain;
  const int middle = core::round_to_int(view.camera.target.x / step);
  const int reach = std::min(core::ceil_to_int(view.camera.distance * 0.8F / step), 120);
  for (int at = middle - reach; at < middle + reach; ++at) {
    const float x = core::to_float(at) * step;
    const float shore = site.outline.waterline(x);
    if (!view.sees({x, site.theme.sea.level, shore + wave_run / 2}, wave_run)) continue;
    const float next_shore = site.outline.waterline(x + step);
    for (int wave = 0; wave < wave_count; ++wave) {
      const float age = scene.seconds() / wave_seconds + core::to_float(wave) * (7 + 1.0F / wave_count);
      const auto left = wave_at(site, x, shore, age, foam);
      const auto right = wave_at(site, x + step, next_shore, age, foam);
      scene.marks.quad(left[0], left[1], right[1], right[0]);
    }
  }
}

void draw_gulls(const Site& site, const gfx::Model& gull, gfx::Scene& scene, float darkness) {
  if (darkness == 1) return;
  const Rect& town = site.outline.bounds();
  for (int at = 0; at < gull_count; ++at) {
    core::Random own = core::Random::from(site.seed + 8, at);
    const float x = town.x + town.w * (core::to_float(at) + own.fraction()) / gull_count;
    const float radius = own.range(2.5F, 5);
    const float way = at % 2 == 0 ? 1 : -1;
    const float angle = way * (scene.seconds() * 2.4F / radius + own.range(0, core::tau));
    const Vec2 outward = core::direction(angle);
    const Vec2 point = Vec2(x, site.outline.waterline(x) + radius + 2) + outward * radius;
    const float height = own.range(2.2F, 3.6F) + 0.4F * std::sin(angle * 2) + darkness * 6;
    const Vec3 turn{0, gfx::yaw_towards(core::perpendicular(outward) * way), way * 0.3F};
    scene.add(gull,
              gfx::transform(lifted(point, height), turn, Vec3(0.8F * core::smoothstep(1, 0.6F, darkness))),
              {}, gfx::pose_at(gull, "idle", scene.seconds() + x));
  }
}

void draw_beam(Vec3 lamp, gfx::Scene& scene, float darkness) {
  if (darkness == 0) return;
  const gfx::Rgba light = gfx::premultiplied({1, 0.92F, 0.65F, 0.34F * darkness}, 1);
  for (const float end : {0.0F, core::pi}) {
    const gfx::Plane plane = gfx::level_plane(lamp, core::direction(scene.seconds() * 0.5F + end));
    scene.sparks.band(plane, 0, 17, light, {}, 2, 0.24F);
  }
}

}  // namespace party::townscape
