#include "games/trails/view/land/backdrop.hpp"

namespace trails::scenery {
namespace {

constexpr int hill_facets = 24;

float facet_width(const Tier& tier) {
  return 1.4F + tier.depth * 0.06F;
}

float hills_period(const Tier& tier) {
  return hill_facets * facet_width(tier);
}

float crest_at(const Tier& tier, float x) {
  if (!tier.hills) return 0;
  const float angle = core::tau * x / hills_period(tier) + tier.depth;
  return tier.swell * (0.5F * std::sin(angle) + 0.35F * std::sin(3 * angle + 1) + 0.2F * std::sin(7 * angle));
}

gfx::SharedMesh build_hills(const Tier& tier) {
  gfx::MeshBuilder mesh;
  const float width = facet_width(tier);
  const auto point = [&](int facet, int row) {
    const Cell knot(facet % hill_facets, row);
    const float x = (core::to_float(facet) + (row == 0 ? 0 : roll(50, knot) * 0.7F)) * width;
    const float down = row == 0 ? 0 : row == 1 ? width * (0.7F + roll(51, knot)) : 60 + tier.depth;
    return Vec3(x, crest_at(tier, x) - down, row == 0 ? 0 : width * (0.3F + 0.4F * roll(52, knot)));
  };
  for (int facet = 0; tier.hills && facet < hill_facets; ++facet) {
    mesh.face(std::array{point(facet, 0), point(facet, 1), point(facet + 1, 0)}, {*tier.hills});
    mesh.face(std::array{point(facet + 1, 0), point(facet, 1), point(facet + 1, 1)},
              {tier.hills->shaded(0.96F)});
    mesh.face(std::array{point(facet, 1), point(facet, 2), point(facet + 1, 2), point(facet + 1, 1)},
              {tier.hills->shaded(0.94F)});
  }
  return mesh.finish();
}

// A tier's own space, in which its first model stands at the origin.
struct Frame {
  Vec3 origin;
  float scale;
  Vec2 low;  // with `high`, what is in view
  Vec2 high;
  gfx::Style style;
};

Frame frame_for(const gfx::Viewpoint& view, const Site& site, const Tier& tier) {
  constexpr float eye_level = 4;  // over the ground
  const float scale = enlargement(view);
  const float home = site.survey.ground_level() + eye_level * scale;
  // A single row sinks as the camera climbs, but only so far, so that a tall stage never leaves it behind.
  const float slack = (6 + tier.depth * 0.13F) * scale;
  const float climb = view.camera.target.y - home;
  const float lift = tier.rise > 0 ? 0 : climb - slack * std::tanh(climb / slack);
  const Vec3 offset(tier.at.x, tier.at.y - tier.depth * std::tan(view.camera.pitch), -tier.depth);
  const Vec3 origin = Vec3(core::to_float(site.survey.size().x) / 2, home + lift, 0) + offset * scale;
  const Window window(view, origin.z - tier.scatter.z * scale);
  const float haze = site.dark ? core::mix(tier.haze, 1.0F, 0.55F) : tier.haze;
  return {origin,
          scale,
          (window.low - Vec2(origin)) / scale,
          (window.high - Vec2(origin)) / scale,
          {.layer = gfx::Layer::ground, .flash = site.dimmed(site.look.sky.haze).faded(haze)}};
}

void draw_model(gfx::Scene& scene, const Site& site, const Tier& tier, const Frame& frame, Cell slot) {
  const auto seed = static_cast<core::Seed>(core::round_to_int(tier.depth * 10));
  // A column keeps its place and size all the way up unless it is scattered upwards too, so trunks join.
  core::Random column = dice_for(seed, {slot.x, tier.scatter.y > 0 ? slot.y : 0});
  if (!column.chance(tier.chance)) return;
  Vec3 at(Vec2(slot) * Vec2(tier.every, tier.rise), 0);
  for (int axis = 0; axis < 3; ++axis) at[axis] += column.range(-1, 1) * tier.scatter[axis];
  at.y += crest_at(tier, at.x);
  const float size = column.range(tier.scale.x, tier.scale.y);
  const float yaw = core::radians(column.range(-tier.turn, tier.turn));
  const float phase = column.range(0, core::tau);
  const float sense = (slot.x + slot.y) % 2 == 0 ? 1 : -1;
  const float tilt =
      tier.spin * sense * scene.seconds() / size + tier.sway * std::sin(scene.seconds() * 1.1F + phase);
  const gfx::Model& model = site.models[dice_for(seed + 1, slot).pick(tier.models)];
  const bool joined = tier.rise > 0 && tier.scatter.y == 0 && tier.spin == 0;
  const gfx::Mat4 where = gfx::transform(frame.origin + at * frame.scale, {0, yaw, core::radians(tilt)},
                                         Vec3(size, joined ? 1 : size, size) * frame.scale);
  scene.add(model, where, frame.style, gfx::pose_at(model, "idle", scene.seconds() + phase));
  for (const gfx::Lamp& lamp : model.lamps) {
    const Vec3 centre = gfx::apply(where, lamp.at);
    const float radius = lamp.radius * size * frame.scale;
    if (!scene.viewpoint().sees(centre, radius)) continue;
    const float strength = lamp.strength * (site.dark ? 0.07F : 0.25F);
    scene.sparks.glow({centre, {1, 0, 0}, {0, 1, 0}}, radius, lamp.color.faded(strength), 0.8F);
  }
}

void draw_models(gfx::Scene& scene, const Site& site, const Tier& tier, const Frame& frame) {
  float radius = 0;
  for (const core::ModelId& id : tier.models) {
    const gfx::Mesh& mesh = *site.models[id].mesh;
    radius = std::max(radius, glm::length(mesh.centre()) + mesh.radius());
  }
  const Vec2 reach = Vec2(tier.scatter) + radius * std::max(tier.scale.y, 1.0F);
  const Vec2 spacing(tier.every, std::max(tier.rise, 1.0F));
  const Cell rows(1, tier.rise > 0 ? 1 : 0);
  const Cell first = Cell(glm::ceil((frame.low - reach) / spacing)) * rows;
  const Cell last = Cell(glm::floor((frame.high + reach) / spacing)) * rows;
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) draw_model(scene, site, tier, frame, {x, y});
  }
}

}  // namespace

float enlargement(const gfx::Viewpoint& view) {
  constexpr float furthest_in_play = 42;
  constexpr float metres_to_double = 75;  // any fewer would push the sky beyond the far plane
  return 1 + std::max(0.0F, view.camera.distance - furthest_in_play) / metres_to_double;
}

Backdrop::Backdrop(const PlaceLook& look) {
  for (const Tier& tier : look.backdrop) hills_.push_back(build_hills(tier));
}

void Backdrop::draw(gfx::Scene& scene, const Site& site) const {
  for (std::size_t at = 0; at < hills_.size(); ++at) {
    const Tier& tier = site.look.backdrop[at];
    const Frame frame = frame_for(scene.viewpoint(), site, tier);
    if (!tier.models.empty()) draw_models(scene, site, tier, frame);
    const float period = hills_period(tier);
    for (int stretch = core::floor_to_int((frame.low.x - facet_width(tier)) / period);
         core::to_float(stretch) * period < frame.high.x; ++stretch) {
      const Vec3 start = frame.origin + Vec3(core::to_float(stretch) * period * frame.scale, 0, 0);
      scene.add(hills_[at], gfx::placed(start, 0, frame.scale), frame.style);
    }
  }
}

}  // namespace trails::scenery
