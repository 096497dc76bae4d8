#include "games/trails/view/land/air.hpp"

#include "games/trails/view/land/backdrop.hpp"

namespace trails::scenery {
namespace {

// Right across the window, from one height and colour to another.
void paint_gradient(gfx::Scene& scene, const Window& window, float z, Vec2 heights, Color lower,
                    Color upper) {
  const gfx::Rgba from = gfx::premultiplied(lower);
  const gfx::Rgba to = gfx::premultiplied(upper);
  scene.sparks.quad({{window.low.x, heights.x, z}, from}, {{window.high.x, heights.x, z}, from},
                    {{window.high.x, heights.y, z}, to}, {{window.low.x, heights.y, z}, to});
}

void paint_stars(gfx::Scene& scene, const Window& window, float z, int stars) {
  core::Random random;
  for (int star = 0; star < stars; ++star) {
    const Vec2 place{random.fraction(), random.range(0.35F, 1)};
    const float size = random.range(0.0018F, 0.004F) * window.size().y;
    const float twinkle = 0.7F + 0.3F * std::sin(scene.seconds() * random.range(1, 3));
    const gfx::Rgba light = gfx::premultiplied(gfx::white.faded(twinkle * place.y * 0.8F), 1);
    scene.sparks.band(scene.facing(Vec3(window.low + place * window.size(), z)), 0, size, light, light, 4);
  }
}

void paint_shafts(gfx::Scene& scene, Color color) {
  constexpr float lean = 0.42F;
  const float scale = enlargement(scene.viewpoint());
  const float every = 10 * scale;
  const float z = -5 * scale;
  const Window window(scene.viewpoint(), z);
  const float top = window.high.y;
  const float foot = window.low.y + window.size().y * 0.12F;
  const int last = core::ceil_to_int((window.high.x + top * lean) / every);
  for (int shaft = core::floor_to_int((window.low.x + foot * lean) / every) - 1; shaft <= last; ++shaft) {
    core::Random random = dice_for(60, {shaft, 0});
    const float x = (core::to_float(shaft) + random.range(0, 0.6F)) * every;
    const float width = random.range(0.7F, 1.7F) * scale;
    const float breath = 0.7F + 0.3F * std::sin(scene.seconds() * random.range(0.3F, 0.7F) + x);
    const gfx::Paint::Point bright{{x - top * lean, top, z}, gfx::premultiplied(color.faded(breath), 0.8F)};
    const Vec3 end(x - foot * lean, foot, z);
    for (const Vec3 side : {Vec3(-width, 0, 0), Vec3(width, 0, 0)}) {
      scene.sparks.quad(bright, {bright.position + side, {}}, {end + side * 1.4F, {}}, {end, {}});
    }
  }
}

// Mist lies at the foot of the stage, and under it is the dark of the ground.
void paint_pit(gfx::Scene& scene, Color mist, Color dark) {
  constexpr float z = back_z + 0.1F;
  constexpr float thickest = -0.8F;
  const Window window(scene.viewpoint(), z);
  const float scale = enlargement(scene.viewpoint());
  const auto band = [&](float from, float to, Color lower, Color upper) {
    if (window.low.y < to) paint_gradient(scene, window, z, {from, to}, lower, upper);
  };
  band(thickest, 3.2F * scale, mist, mist.faded(0));
  band(-9 * scale, thickest, dark, mist);
  band(window.low.y, -9 * scale, dark, dark);
}

// They fill a box around the camera's target, and wrap round within it.
void paint_motes(gfx::Scene& scene, const Site& site, const Motes& motes, core::Random random) {
  const gfx::Viewpoint& view = scene.viewpoint();
  const float scale = enlargement(view);
  const Vec2 box = Vec2(40, 24) * scale;
  for (int mote = 0; mote < motes.count; ++mote) {
    const Vec3 start{random.fraction(), random.fraction(), random.fraction()};
    const float pace = random.range(0.6F, 1.4F);
    const float beat = scene.seconds() * pace * 1.3F + start.x * 40;
    const Vec2 moved =
        motes.drift * (scene.seconds() * pace) + Vec2(std::sin(beat), std::cos(beat * 0.7F)) * 0.3F;
    const Vec2 offset = glm::fract(Vec2(start) + (moved - Vec2(view.camera.target)) / box) - 0.5F;
    const Vec3 at(Vec2(view.camera.target) + offset * box, -1 - start.z * 6);
    const float size = motes.size * pace * scale;
    if (!view.sees(at, size)) continue;
    gfx::Plane plane = scene.facing(at);
    if (motes.soft) {
      const float glimmer = (0.65F + 0.35F * std::sin(beat * 2)) * (site.dark ? 0.5F : 1);
      scene.sparks.band(plane, 0, size, gfx::premultiplied(motes.color.faded(glimmer), 0.6F), {}, 7);
      continue;
    }
    plane.along = plane.along * (0.55F + 0.3F * std::sin(beat * 3)) + plane.across * (0.5F * std::cos(beat));
    const gfx::Rgba color = gfx::premultiplied(site.dimmed(motes.color));
    scene.sparks.band(plane, 0, size, color, color, 4);
  }
}

}  // namespace

void draw_sky(gfx::Scene& scene, const Site& site) {
  const Sky& sky = site.look.sky;
  const float z = -190 * enlargement(scene.viewpoint());
  const Window window(scene.viewpoint(), z);
  const float horizon = window.low.y + window.size().y * 0.4F;
  const Color low = site.dimmed(sky.low);
  paint_gradient(scene, window, z, {window.low.y, horizon}, site.dimmed(sky.haze), low);
  paint_gradient(scene, window, z, {horizon, window.high.y}, low, site.dimmed(sky.high));
  paint_stars(scene, window, z, sky.stars);
  if (!sky.sun || site.dark) return;
  const gfx::Plane disc{Vec3(window.low + sky.sun_place * window.size(), z), {1, 0, 0}, {0, 1, 0}};
  const float radius = window.size().y * 0.06F;
  scene.sparks.glow(disc, radius * 4.5F, sky.sun->faded(0.55F), 0.6F);
  scene.sparks.band(disc, 0, radius, gfx::premultiplied(*sky.sun), gfx::premultiplied(*sky.sun), 24);
}

void draw_air(gfx::Scene& scene, const Site& site) {
  const Sky& sky = site.look.sky;
  if (sky.shafts && !site.dark) paint_shafts(scene, *sky.shafts);
  paint_pit(scene, site.dimmed(sky.pit), site.dimmed(site.look.ground.deep));
  core::Seed seed = 0;
  for (const Motes& motes : site.look.motes) paint_motes(scene, site, motes, core::Random::from(++seed));
}

}  // namespace trails::scenery
