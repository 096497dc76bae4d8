#include "games/dash/view/run/things.hpp"

#include "games/dash/view/land/roadway.hpp"

namespace dash {
namespace {

constexpr float rings_seen = 100;
constexpr float rings_round = 14;
constexpr float obstacles_seen = 140;

struct ThingPainter {
  void draw(const Thing& thing) const {
    const Placing place = now.placing(thing);
    const bool hole = thing.obstacle && setting.content.obstacle[*thing.obstacle].hole;
    if ((thing.spent && !hole) || place.ahead > obstacles_seen) return;
    switch (thing.part) {
      case Part::ring: return ring(place);
      case Part::red_ring: return red_ring(place);
      case Part::obstacle: return obstacle(thing, place);
      case Part::spring: return pad(setting.model("spring_pad"), place, look.spring);
      case Part::dash_pad: return pad(setting.model("dash_pad"), place, look.boost);
    }
  }

  void ring(const Placing& place) const {
    const float size =
        core::smoothstep(rings_seen, rings_seen - 20, place.ahead) * core::smoothstep(-2, -0.4F, place.ahead);
    if (size == 0) return;
    // Neighbours turn a little apart, so that a wave runs down the row.
    const float turn =
        scene.seconds() * 3.2F + to_metres(now.at % to_span(core::tau * 40)) * 0.25F + place.ahead * 0.25F;
    scene.add(place.ahead < rings_round ? setting.model("ring") : setting.model("ring_afar"),
              gfx::placed(now.bend.at(place.x, place.y, place.ahead), turn, size));
    if (place.ahead < 45) scene.add_blob(now.bend.at(place.x, 0, place.ahead), 0.24F * size);
  }

  void red_ring(const Placing& place) const {
    const float size = (1.3F + 0.08F * std::sin(scene.seconds() * 7)) * standing_share(place.ahead);
    const Vec3 at = now.bend.at(place.x, place.y, place.ahead);
    scene.add(setting.model("red_ring"), gfx::placed(at, scene.seconds() * 2.4F, size));
    scene.sparks.glow(scene.facing(at), size * 0.9F, look.danger.faded(0.6F), 0.7F);
    const gfx::Plane upright{at, {1, 0, 0}, {0, 1, 0}};
    const gfx::Rgba beam =
        gfx::premultiplied(look.danger.faded(0.5F * core::smoothstep(6, 25, place.ahead)), 0.4F);
    scene.sparks.quad({upright.at({-0.25F, 0.6F}), beam}, {upright.at({0.25F, 0.6F}), beam},
                      {upright.at({0.5F, 7}), {}}, {upright.at({-0.5F, 7}), {}});
  }

  // It lies too flat to be seen from afar, so a run of arrows leads up to it.
  void pad(const gfx::Model& model, const Placing& place, Color color) const {
    scene.add(model, now.bend.along(place.x, 0, place.ahead, 1.2F), {},
              gfx::pose_at(model, "idle", scene.seconds()));
    if (place.ahead < 0 || place.ahead > Bend::marked) return;
    const float near = core::smoothstep(Bend::marked, Bend::marked - 12, place.ahead);
    for (int step = 1; step <= 2; ++step) {
      const float pulse = 0.75F + 0.25F * std::sin(scene.seconds() * 10 + core::to_float(step) * 1.4F);
      chevron(place.x, place.ahead - core::to_float(step) * 1.8F, {0, 1}, color.faded(near * pulse));
    }
    scene.sparks.glow(scene.facing(now.bend.at(place.x, 0.4F, place.ahead + 0.6F)), 0.9F,
                      color.faded(0.5F * near), 0.6F);
  }

  // What would come between the camera and the runner folds away by its `passed` clip.
  gfx::Pose pose_of(const gfx::Model& model, const Thing& thing, const Placing& place) const {
    constexpr float folding_metres = 1.5F;
    if (place.ahead < 0 && model.clip("passed") != nullptr)
      return gfx::pose_at(model, "passed", core::saturate(-place.ahead / folding_metres));
    return gfx::pose_at(model, "idle", scene.seconds() + core::to_float(thing.id % 16) * 0.13F);
  }

  void obstacle(const Thing& thing, const Placing& place) const {
    const Obstacle& kind = setting.content.obstacle[*thing.obstacle];
    const gfx::Model& model = obstacle_model(setting, zone_at(now.run.track, thing.at), *thing.obstacle);
    const float standing = model.height() > 0.6F ? standing_share(place.ahead + kind.length) : 1;

    Vec3 scale{1, standing, 1};
    float y = place.y;
    if (kind.motion == Motion::rising) {
      scale.y *= core::mix(0.1F, 1.0F, place.progress);
      y = 0;
    }
    if (kind.motion == Motion::falling)
      scale *= core::smoothstep(Bend::marked + 15, Bend::marked, place.ahead);
    if (scale.y == 0) return;
    const gfx::Mat4 where = now.bend.along(place.x, y, place.ahead, kind.length);
    scene.add(model, where * gfx::transform({}, {}, scale), {.rim = 0.6F}, pose_of(model, thing, place));
    if (place.ahead > Bend::marked) return;
    // A shot down one lane is small beside the boss who fires it.
    if (kind.motion == Motion::aimed && !kind.wide && place.ahead > 0)
      scene.sparks.glow(scene.facing(now.bend.at(place.x, 1, place.ahead)), 1.5F, look.danger.faded(0.7F),
                        0.5F);
    if (scene.preset == gfx::Preset::low && model.height() > 0.6F)
      strip(place.x, place.ahead - 0.3F, kind.length + 0.5F, Color{0.04F, 0.05F, 0.14F, 0.28F * standing});
    if (place.ahead > 0) foretell(kind, core::to_float(thing.lane) * lane_width, place);
  }

  void strip(float x, float ahead, float length, Color color) const {
    const gfx::Rgba ink = gfx::premultiplied(color);
    const auto corner = [&](float across, float along) {
      return gfx::Paint::Point{now.bend.at(x + across * 0.7F, 0, ahead + along * length), ink};
    };
    scene.marks.quad(corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1));
  }

  // `way` is across and ahead. It is drawn long, because the road is seen so flat.
  void chevron(float x, float ahead, Vec2 way, Color color) const {
    const gfx::Rgba ink = gfx::premultiplied(color);
    const auto point = [&](float forward, float aside) {
      const Vec2 offset = (way * forward + core::perpendicular(way) * aside) * Vec2(0.55F, 1.5F);
      return gfx::Paint::Point{now.bend.at(x + offset.x, 0, ahead + offset.y), ink};
    };
    for (const float side : {-1.0F, 1.0F})
      scene.marks.quad(point(0.6F, 0), point(0, 0), point(-0.6F, side), point(0, side));
  }

  void target(float x, float ahead, float closed, Color color) const {
    const gfx::Plane road{now.bend.at(x, 0, ahead), {1, 0, 0}, {0, 0, 2.2F}};
    const gfx::Rgba ink = gfx::premultiplied(color);
    const gfx::Rgba wash = gfx::premultiplied(color.faded(0.55F));
    scene.marks.band(road, 0.56F, 0.74F, ink, ink, 14);
    scene.marks.band(road, 0, core::mix(0.25F, 0.6F, closed), wash, wash, 14);
  }

  void foretell(const Obstacle& kind, float goal, const Placing& place) const {
    const float near = core::smoothstep(Bend::marked, Bend::marked - 12, place.ahead);
    const auto blink = [&](int step) {
      return look.danger.faded(
          near * (0.72F + 0.28F * std::sin(scene.seconds() * 14 - core::to_float(step) * 1.4F)));
    };
    switch (kind.motion) {
      case Motion::still: return;
      case Motion::falling:
      case Motion::rising: return target(goal, place.ahead + kind.length / 2, place.progress, blink(0));
      case Motion::crossing:
        if (std::abs(goal - place.x) < 0.05F) return;
        strip(goal, place.ahead - 3, kind.length + 3, blink(0).faded(0.4F));
        for (int step = 0; step < 3; ++step) {
          const float way = std::copysign(1.0F, goal - place.x);
          chevron(goal - way * core::to_float(2 - step) * 0.6F, place.ahead - 1.6F, {way, 0}, blink(step));
        }
        return;
      case Motion::aimed: {
        const float length = std::min(place.ahead, 16.0F);
        strip(goal, place.ahead - length, length, blink(0).faded(0.25F));
      }
        [[fallthrough]];
      case Motion::oncoming:
        for (int step = 1; step <= 3; ++step)
          chevron(goal, place.ahead - core::to_float(step) * 2.2F, {0, -1}, blink(step));
    }
  }

  gfx::Scene& scene;
  const Setting& setting;
  const RunLook& look;
  const Glimpse& now;
};

}  // namespace

std::string obstacle_model_id(const Content& content, const gfx::Models& models, Ref<Zone> zone,
                              Ref<Obstacle> obstacle) {
  const std::string own = "track_" + content.zone.id(zone) + "_" + content.obstacle.id(obstacle);
  return models.has(own) ? own : content.obstacle[obstacle].model.id;
}

const gfx::Model& obstacle_model(const Setting& setting, Ref<Zone> zone, Ref<Obstacle> obstacle) {
  return setting.model(obstacle_model_id(setting.content, setting.assets.models, zone, obstacle));
}

float standing_share(float far_end) {
  return core::smoothstep(-3.2F, -0.4F, far_end);
}

void draw_things(gfx::Scene& scene, const Setting& setting, const RunLook& look, const Glimpse& now) {
  const ThingPainter painter{scene, setting, look, now};
  for (const Thing& thing : now.run.track.things) painter.draw(thing);
}

}  // namespace dash
