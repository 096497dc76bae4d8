#include "games/quest/view/land/sky.hpp"

#include "games/quest/view/land/daylight.hpp"
#include "games/quest/view/land/dice.hpp"

namespace quest::land {
namespace {

// A bearing of 0 is south and 90 east. Both are in degrees.
Vec3 way_to(float bearing, float elevation) {
  const float up = core::radians(elevation);
  return lifted(facing_of(bearing) * std::cos(up), std::sin(up));
}

// It is paint, far enough off to lie behind everything, and laid on from the back.
class Sky {
 public:
  Sky(gfx::Scene& scene, const Blend& blend, float hour)
      : scene_(scene),
        blend_(blend),
        light_(scene.lighting()),
        towards_sun_(glm::normalize(light_.towards_sun)),
        darkness_(darkness_at(hour)),
        radius_(0.92F * (scene.viewpoint().camera.farthest > 0 ? scene.viewpoint().camera.farthest : 200)),
        zenith_(blend.mean([](const Landscape& each) { return each.air.zenith.linear(); }) *
                glm::dot(light_.fog, Vec3(0.3F, 0.5F, 0.3F))) {}

  void dome() const;
  void stars() const;
  void sun_and_moon() const;
  void clouds() const;
  void skyline() const;

 private:
  Vec3 point(Vec3 way) const { return scene_.viewpoint().eye + way * radius_; }
  bool shows(Vec3 way, float degrees) const {
    return scene_.viewpoint().sees(point(way), radius_ * core::radians(degrees));
  }
  gfx::Paint::Point dab(Vec3 way, Color color) const { return {point(way), gfx::premultiplied(color)}; }
  // Its units are radians.
  gfx::Plane plane_at(Vec3 way) const {
    const Vec3 across = glm::normalize(glm::cross(way, Vec3(0.001F, 1, 0)));
    return {point(way), across * radius_, glm::cross(across, way) * radius_};
  }
  Color color_towards(Vec3 way) const;
  void cloud(core::Random random, float opacity) const;
  Vec2 crest(int range, int index) const;
  void mountainside(int range, int index) const;

  static constexpr int crests = 44;

  gfx::Scene& scene_;
  const Blend& blend_;
  const gfx::Lighting& light_;
  Vec3 towards_sun_;
  float darkness_;
  float radius_;
  Vec3 zenith_;
  float tallest_ = blend_.mean([](const Landscape& each) { return each.air.peaks; });
};

// The horizon's colour climbs higher on the side of the sun.
Color Sky::color_towards(Vec3 way) const {
  const float sunward = core::square(core::saturate(glm::dot(way, towards_sun_)));
  const float clear = core::square(core::square(1 - core::saturate(way.y * (0.95F - 0.5F * sunward))));
  return displayed(core::mix(zenith_, light_.fog, clear));
}

void Sky::dome() const {
  constexpr std::array<float, 7> rings{0, 5, 12, 22, 36, 58, 90};
  constexpr int step = 20;
  for (std::size_t ring = 1; ring < rings.size(); ++ring) {
    for (int bearing = 0; bearing < 360; bearing += step) {
      const auto corner = [&](int on, std::size_t at) {
        const Vec3 way = way_to(core::to_float(bearing + on), rings[at]);
        return dab(way, color_towards(way));
      };
      if (!shows(way_to(core::to_float(bearing) + step / 2.0F, (rings[ring - 1] + rings[ring]) / 2), step))
        continue;
      scene_.sparks.quad(corner(0, ring - 1), corner(step, ring - 1), corner(step, ring), corner(0, ring));
    }
  }
}

void Sky::stars() const {
  auto random = core::Random::from(41);
  for (int star = 0; star < 520 && darkness_ > 0.3F; ++star) {
    const float height = random.range(0.08F, 1);
    const Vec3 way = lifted(random.heading() * std::sqrt(1 - height * height), height);
    const float size = 0.0017F + 0.0024F * core::square(core::square(random.fraction()));
    if (!shows(way, 0)) continue;
    const float twinkle = 0.8F + 0.2F * std::sin(scene_.seconds() * 2.3F + core::to_float(star));
    const float opacity = core::smoothstep(0.3F, 1, darkness_) * core::smoothstep(0, 0.35F, height) * twinkle;
    const Color color = star % 3 == 0 ? Color{1, 0.92F, 0.78F} : Color{0.82F, 0.9F, 1};
    const gfx::Plane plane = plane_at(way);
    const gfx::Rgba paint = gfx::premultiplied(color.faded(opacity), 1);
    scene_.sparks.quad({plane.at({size, 0}), paint}, {plane.at({0, size}), paint},
                       {plane.at({-size, 0}), paint}, {plane.at({0, -size}), paint});
  }
}

// Each stands where the light comes from, and they change places in the twilight.
void Sky::sun_and_moon() const {
  if (!shows(towards_sun_, 20)) return;
  const gfx::Plane plane = plane_at(towards_sun_);
  const auto disc = [&](Vec2 at, float radius, Color color) {
    const gfx::Rgba paint = gfx::premultiplied(color);
    scene_.sparks.band({plane.at(at), plane.across, plane.along}, 0, radius, paint, paint, 18);
  };
  if (const float sun = core::smoothstep(0.12F, 0, darkness_); sun > 0) {
    scene_.sparks.glow(plane, 0.3F, displayed(light_.sun).faded(0.75F * sun), 0.8F);
    disc({}, 0.045F, displayed(light_.sun * 2.2F + 0.5F).faded(sun));
  }
  if (const float moon = core::smoothstep(0.75F, 1, darkness_); moon > 0) {
    constexpr Color face{0.93F, 0.95F, 0.92F};
    scene_.sparks.glow(plane, 0.2F, {0.5F, 0.62F, 0.95F, 0.5F * moon}, 1);
    disc({}, 0.045F, face.faded(moon));
    for (const Vec3 sea :
         {Vec3(-0.014F, 0.014F, 0.013F), Vec3(0.017F, -0.004F, 0.008F), Vec3(-0.003F, -0.024F, 0.006F)})
      disc(Vec2(sea), sea.z, Color{0.76F, 0.81F, 0.86F}.faded(moon));
  }
}

// A flat base under a row of billows, lit from above.
void Sky::cloud(core::Random random, float opacity) const {
  constexpr int columns = 20;
  const float elevation = 9 + 36 * core::square(random.fraction());
  const float pace = random.range(0.1F, 0.22F);
  const Vec3 way = way_to(random.range(0, 360) + scene_.seconds() * pace, elevation);
  const float width = random.range(0.09F, 0.17F) + elevation * 0.002F;
  if (!shows(way, width * 62)) return;
  std::array<Vec2, 5> billows{};  // the middle and the radius of each
  for (std::size_t index = 0; index < billows.size(); ++index) {
    const float middle = core::to_float(index) * 0.39F - 0.78F;
    billows[index] = {middle, 0.22F + (0.78F - std::abs(middle)) * random.range(0.05F, 0.42F)};
  }
  const gfx::Plane plane = plane_at(way);
  const float night = 1 - 0.72F * darkness_;
  const Color lit = displayed((light_.sun * 0.8F + light_.sky * 0.7F) * night + light_.fog * 0.7F);
  const Color shaded = gfx::blend(color_towards(way), lit, 0.45F);
  const auto edge = [&](int column, bool upper) {
    const float x = -std::cos(core::to_float(column) * core::pi / columns) * 0.4F +
                    (core::to_float(2 * column) / columns - 1) * 0.6F;
    float y = 0;
    for (const Vec2 billow : billows)
      y = std::max(y, std::sqrt(std::max(core::square(billow.y) - core::square(x - billow.x), 0.0F)));
    const Color color = upper ? gfx::blend(shaded, lit, core::saturate(0.4F + y * 2)) : shaded;
    return gfx::Paint::Point{plane.at(Vec2(x, y * (upper ? 0.85F : -0.16F)) * width),
                             gfx::premultiplied(color.faded(opacity))};
  };
  for (int column = 0; column < columns; ++column)
    scene_.sparks.quad(edge(column, false), edge(column + 1, false), edge(column + 1, true),
                       edge(column, true));
}

void Sky::clouds() const {
  constexpr int most = 36;
  const float out = most * blend_.mean([](const Landscape& each) { return each.air.clouds; });
  for (int index = 0; core::to_float(index) < out; ++index)
    cloud(core::Random::from(42, index), 0.94F * core::saturate((out - core::to_float(index)) / 2));
}

// Of a range's summits and the saddles between them, as a bearing and an elevation.
Vec2 Sky::crest(int range, int index) const {
  const float coast = blend_.mean([](const Landscape& each) { return each.air.coast ? 1.0F : 0.0F; });
  auto random = dice_at(43, {index % crests, range});
  const float bearing = (core::to_float(index) + random.range(0, 0.6F)) * 360 / crests;
  const float swell = 0.35F + 0.8F * core::noise(45 + range, facing_of(bearing) * 2.6F);
  const float jag = index % 2 == 0 ? random.range(0.85F, 1.2F) : random.range(0.6F, 0.8F);
  const float inland = 1 - coast * core::smoothstep(-0.25F, 0.25F, facing_of(bearing).y);
  return {bearing, tallest_ * inland * swell * jag * (range == 0 ? 1 : 0.55F)};
}

// One side of a summit, from the fog at its foot up to the snow.
void Sky::mountainside(int range, int index) const {
  const Vec2 from = crest(range, index);
  const Vec2 to = crest(range, index + 1);
  if (from.y + to.y < 0.01F || !shows(way_to(from.x, from.y / 2), 14 + tallest_ / 2)) return;
  const float sunward = glm::dot(facing_of(from.x + (index % 2 == 0 ? 90.0F : -90.0F)), flat(towards_sun_));
  const Color rock =
      displayed(core::mix(light_.fog, zenith_, 0.45F) * ((range == 0 ? 0.74F : 0.56F) + 0.1F * sunward));
  const Color drifts =
      displayed(light_.fog * 0.85F + light_.sun * (0.36F + 0.3F * sunward) * (1 - 0.7F * darkness_));
  const float snow = range == 0 ? blend_.mean([](const Landscape& each) { return each.air.snow; }) : 0;
  // A ridge runs down from each crest, and wanders on the way.
  const auto ridge = [&](int end, float share, Color color) {
    const Vec2 top = end == 0 ? from : to;
    const float lean = core::lattice_noise(47, (index + end) % crests, range) - 0.5F;
    return dab(way_to(top.x + 9 * lean * (1 - share), top.y * share), color);
  };
  const auto belt = [&](Vec2 low, Vec2 high, Color below, Color above) {
    scene_.sparks.quad(ridge(0, low.x, below), ridge(1, low.y, below), ridge(1, high.y, above),
                       ridge(0, high.x, above));
  };
  const Vec2 snowline = 1.0F - snow * (index % 2 == 0 ? Vec2(0.48F, 0) : Vec2(0, 0.48F));
  belt(Vec2(0), Vec2(0.5F), displayed(light_.fog), rock);
  belt(Vec2(0.5F), snowline, rock, rock);
  if (snow > 0) belt(snowline, Vec2(1), drifts, drifts);
}

void Sky::skyline() const {
  for (const int range : {0, 1}) {
    for (int index = 0; index < crests; ++index) mountainside(range, index);
  }
}

}  // namespace

void draw_sky(gfx::Scene& scene, const Blend& blend, float hour) {
  const Sky sky(scene, blend, hour);
  sky.dome();
  sky.stars();
  sky.sun_and_moon();
  sky.clouds();
  sky.skyline();
}

}  // namespace quest::land
