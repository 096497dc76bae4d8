#include "games/dash/view/land/sky.hpp"

#include <glm/common.hpp>

namespace dash {
namespace {

constexpr float ridge_distance = 150;
constexpr float landmark_distance = 180;
constexpr float cloud_distance = 205;

// `rise` is in metres for each metre out.
Vec3 line_of_sight(float bearing, float rise) {
  return {std::sin(bearing), rise, -std::cos(bearing)};
}

// Just inside the camera's far plane.
float sky_distance(const gfx::Viewpoint& view) {
  return 199 + view.camera.distance * 3.8F;
}

Vec3 on_sky(const gfx::Viewpoint& view, float bearing, float rise) {
  return view.eye + glm::normalize(line_of_sight(bearing, rise)) * sky_distance(view);
}

void paint_dome(gfx::Scene& scene, Color low, Color high, Horizon horizon) {
  constexpr int sectors = 16;
  const std::array<std::pair<float, gfx::Rgba>, 4> stops{{{0.01F, {}},
                                                          {0.13F, gfx::premultiplied(low)},
                                                          {0.4F, gfx::premultiplied(high)},
                                                          {20.0F, gfx::premultiplied(high.shaded(0.8F))}}};
  const auto point = [&](int sector, std::size_t stop) {
    const float rise = stops[stop].first * horizon.scale - horizon.dip;
    return gfx::Paint::Point{on_sky(scene.viewpoint(), core::tau * core::to_float(sector) / sectors, rise),
                             stops[stop].second};
  };
  for (int sector = 0; sector < sectors; ++sector) {
    for (std::size_t stop = 1; stop < stops.size(); ++stop) {
      scene.sparks.quad(point(sector, stop - 1), point(sector + 1, stop - 1), point(sector + 1, stop),
                        point(sector, stop));
    }
  }
}

void paint_stars(gfx::Scene& scene, float strength, Horizon horizon) {
  constexpr int stars = 320;
  const gfx::Viewpoint& view = scene.viewpoint();
  core::Random random;
  for (int star = 0; star < stars && strength > 0; ++star) {
    const float bearing = random.range(-1.5F, 1.5F);
    const float height = random.range(0.08F, 0.55F);
    const float size = random.range(0.3F, 0.75F) * horizon.scale;
    const float twinkle = 0.7F + 0.3F * std::sin(scene.seconds() * random.range(1, 3));
    const Vec3 at = on_sky(view, bearing, height * horizon.scale - horizon.dip);
    if (!view.sees(at, 1)) continue;
    const float clear = core::smoothstep(0.05F, 0.25F, height);
    const gfx::Rgba light = gfx::premultiplied(gfx::white.faded(strength * twinkle * clear), 1);
    scene.sparks.band(scene.facing(at), 0, size, light, light, 4);
  }
}

gfx::SharedMesh build_ridge(const SkyLook& look) {
  constexpr int sectors = 96;
  const auto point = [&](int sector, float out, float share, float below) {
    const float bearing = core::tau * core::to_float(sector % sectors) / sectors;
    const Vec3 way = line_of_sight(bearing, 0);
    const float swell = core::noise(11, Vec2(way.x, way.z) * 5.0F) * 0.75F +
                        core::lattice_noise(12, sector % sectors, core::floor_to_int(out)) * 0.25F;
    return way * (ridge_distance + out) + Vec3(0, look.ridge_height * swell * share - below, 0);
  };
  gfx::MeshBuilder mesh;
  for (int sector = 0; sector < sectors; ++sector) {
    const Vec3 left = point(sector, -10, 0.25F, 3);
    const Vec3 right = point(sector + 1, -10, 0.25F, 3);
    const Vec3 top = point(sector, 0, 1, 0);
    const Color color = look.ridge.shaded(0.97F + 0.06F * core::lattice_noise(13, sector, 0));
    mesh.face(std::array{left, right, top}, {color});
    mesh.face(std::array{right, point(sector + 1, 0, 1, 0), top}, {look.ridge});
    mesh.face(std::array{point(sector, -70, 0, 40), point(sector + 1, -70, 0, 40), right, left}, {color});
  }
  return mesh.finish();
}

}  // namespace

void draw_sky(gfx::Scene& scene, const SkyLook& from, const SkyLook& to, float share, Horizon horizon,
              float brightness) {
  const auto mixed = [&](Color SkyLook::* field) {
    return blend(from.*field, to.*field, share).shaded(brightness);
  };
  paint_dome(scene, mixed(&SkyLook::low), mixed(&SkyLook::high), horizon);
  paint_stars(scene, core::mix(from.stars, to.stars, share), horizon);
  const Vec2 place = core::mix(from.sun_place, to.sun_place, share) * (core::radians(1) * horizon.scale);
  const gfx::Plane disc = scene.facing(on_sky(scene.viewpoint(), place.x, place.y - horizon.dip));
  const Color sun = mixed(&SkyLook::sun);
  scene.sparks.glow(disc, 36 * horizon.scale, sun.faded(0.6F), 0.7F);
  scene.sparks.band(disc, 0, 10 * horizon.scale, gfx::premultiplied(sun), gfx::premultiplied(sun), 20);
}

void draw_weather(gfx::Scene& scene, const Weather& weather, float strength, float travelled) {
  constexpr Vec3 box{28, 9, weather_period};
  const gfx::Viewpoint& view = scene.viewpoint();
  core::Random random;
  for (int speck = 0; speck < core::round_to_int(core::to_float(weather.count) * strength); ++speck) {
    const Vec3 start{random.fraction(), random.fraction(), random.fraction()};
    const float pace = random.range(0.6F, 1.4F);
    const float beat = scene.seconds() * pace * 1.5F + start.x * 40;
    const Vec3 moved = weather.drift * (scene.seconds() * pace) +
                       Vec3(std::sin(beat) * 0.4F, std::cos(beat * 0.7F) * 0.2F, travelled);
    const Vec3 within = glm::fract(start + moved / box);
    const Vec3 at = (within - Vec3(0.5F, 0, 0.8F)) * box;
    if (!view.sees(at, 0)) continue;
    // Each fades where it wraps round, and before it can fill the lens.
    const Vec3 margin = glm::min(within, 1.0F - within);
    const float shown = core::saturate(std::min({margin.x, margin.y, margin.z}) * 10) *
                        core::smoothstep(3, 7, glm::distance(at, view.eye));
    const Color color = weather.color.faded(shown);
    gfx::Plane plane = scene.facing(at);
    if (weather.shines) {
      const Color glimmer = color.faded(0.65F + 0.35F * std::sin(beat * 3));
      scene.sparks.band(plane, 0, weather.size * pace * 2, gfx::premultiplied(glimmer, 0.7F), {}, 6);
      continue;
    }
    plane.along = plane.along * (0.75F + 0.25F * std::sin(beat * 3)) + plane.across * (0.4F * std::cos(beat));
    scene.sparks.band(plane, 0, weather.size * pace, gfx::premultiplied(color), gfx::premultiplied(color), 5);
  }
}

Skyline::Skyline(const gfx::Models& models, const SkyLook& look)
    : models_(&models), look_(&look), ridge_(build_ridge(look)) {}

void Skyline::draw(gfx::Scene& scene, Horizon horizon, float presence, float brightness) const {
  constexpr int clouds = 22;
  if (presence <= 0) return;
  const Vec3 eye = scene.viewpoint().eye;
  const float sunk = core::square(1 - presence);
  const Vec3 foot = eye - Vec3(0, horizon.dip * ridge_distance + sunk * (look_->ridge_height + 2), 0);
  scene.add(ridge_, gfx::transform(foot, {}, {1, horizon.scale, 1}), {.layer = gfx::Layer::ground});
  for (const Landmark& landmark : look_->landmarks) {
    const gfx::Model& model = (*models_)[landmark.model];
    const float bearing = core::radians(landmark.bearing) * (0.5F + horizon.scale * 0.5F);
    const float scale = landmark.scale * horizon.scale;
    const Vec3 at = eye + line_of_sight(bearing, -horizon.dip) * landmark_distance -
                    Vec3(0, 1 + sunk * model.height() * scale, 0);
    scene.add(model, gfx::placed(at, core::radians(landmark.turn) - bearing, scale), {},
              gfx::pose_at(model, "idle", scene.seconds()));
  }
  core::Random random;
  for (int cloud = 0; cloud < clouds && look_->cloud; ++cloud) {
    const float bearing =
        core::tau * (core::to_float(cloud) + random.fraction()) / clouds + scene.seconds() * 0.003F;
    const float rise = random.range(0.16F, 0.4F) * horizon.scale - horizon.dip;
    const Vec3 size = Vec3(1.3F, 0.9F, 0.6F) * (random.range(1.6F, 3.2F) * horizon.scale * presence);
    scene.add((*models_)[*look_->cloud],
              gfx::transform(eye + line_of_sight(bearing, rise) * cloud_distance, {0, -bearing, 0}, size),
              {.flash = look_->cloud_tint.shaded(brightness)});
  }
}

}  // namespace dash
