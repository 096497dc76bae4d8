#include "games/siege/view/field.hpp"

namespace siege {
namespace {

constexpr float shot_height = 0.9F;
constexpr float marker_edge = 0.09F;

template <class T>
Vec2 between_ticks(const std::vector<T>& before, const T& now, float share) {
  const T* earlier = find_by_id(before, now.id);
  return earlier != nullptr ? core::mix(earlier->position, now.position, share) : now.position;
}

float height_of(const Content& content, const Shot& shot) {
  if (!content.shot[shot.kind].lobbed || shot.flight <= 0) return shot_height;
  const float left = core::saturate(shot.range / shot.flight);
  return shot_height + shot.flight * left * (1 - left);
}

// The marker's shape from `from` to `to` of its size.
void paint_marker(gfx::Paint& paint, const gfx::Plane& plane, const Marker& marker, float from, float to,
                  Color color) {
  const gfx::Rgba ink = gfx::premultiplied(color, 0.25F);
  if (marker.shape == Shape::lane)
    return paint.rectangle(plane, {from, -marker.width / 2}, {to, marker.width / 2}, ink);
  const float spread = marker.shape == Shape::cone ? marker.width : core::tau;
  paint.band(plane, from, to, ink, ink, std::clamp(core::round_to_int(spread * (2 + marker.size)), 4, 40),
             spread);
}

// A blast with a shot is lobbed in the later part of its announcement, and lands as the marker fills.
void draw_shells(const Setting& setting, const Landscape& land, const State& state, gfx::Scene& scene) {
  constexpr float thrown_at = 0.4F;
  constexpr float arc_height = 4;
  for (const Marker& marker : state.markers) {
    const Attack& attack = setting.content.attack[marker.attack];
    if (attack.move != Move::blast || !attack.shot || marker.progress() < thrown_at) continue;
    const Enemy* owner = find_by_id(state.enemies, marker.owner);
    if (owner == nullptr) continue;
    const float flown = (marker.progress() - thrown_at) / (1 - thrown_at);
    const Vec3 at = land.lift(core::mix(owner->body.position, marker.position, flown),
                              (1 - flown) * (1 + 4 * arc_height * flown));
    scene.add(setting.model(setting.content.shot[*attack.shot].model), gfx::placed(at, 0, 1.6F), {.rim = 1});
  }
}

}  // namespace

void draw_markers(const Setting& setting, const Landscape& land, const State& state, gfx::Scene& scene) {
  for (const Marker& marker : state.markers) {
    if (!scene.viewpoint().sees(core::lifted(marker.position), marker.size + 2)) continue;
    const Move move = setting.content.attack[marker.attack].move;
    const Color color = is_harmful(move)     ? setting.look.danger
                        : move == Move::heal ? setting.theme().good
                                             : setting.theme().blight;
    const gfx::Plane plane = gfx::level_plane(land.lift(marker.position), marker.direction);
    // What is meant for the walls is fainter, or a siege would paint the whole ground red.
    const bool faint = marker.at_walls || !is_harmful(move);
    paint_marker(scene.marks, plane, marker, marker.inner,
                 core::mix(marker.inner, marker.size, marker.progress()), color.faded(faint ? 0.16F : 0.36F));
    if (marker.at_walls) continue;
    // A danger shows through trees and walls.
    gfx::Paint& paint = faint ? scene.marks : scene.signs;
    paint_marker(paint, plane, marker, marker.inner, marker.size, color.faded(faint ? 0.06F : 0.2F));
    paint_marker(paint, plane, marker, marker.size - marker_edge, marker.size, color.faded(0.9F));
  }
}

void draw_zones(const Setting& setting, const Landscape& land, const State& state, gfx::Scene& scene) {
  for (const Zone& zone : state.zones) {
    const Color color = setting.color_of(zone.element);
    const gfx::Plane plane = gfx::level_plane(land.lift(zone.position));
    const gfx::Rgba rim = gfx::premultiplied(color.faded(0.8F), 0.6F);
    const float closing = zone.radius * (1 - core::to_float(zone.elapsed) / core::to_float(zone.total));
    scene.marks.band(plane, 0, zone.radius, {}, gfx::premultiplied(color.faded(0.25F), 0.6F), 28);
    scene.marks.band(plane, zone.radius - marker_edge, zone.radius, rim, rim, 28);
    scene.marks.band(plane, closing, closing + marker_edge, rim, rim, 28);
  }
}

void draw_shots(const Setting& setting, const Landscape& land, const Instant& instant, gfx::Scene& scene) {
  draw_shells(setting, land, instant.now, scene);
  for (const Shot& shot : instant.now.shots) {
    const Vec2 place = between_ticks(instant.before.shots, shot, instant.share);
    const gfx::Model& model = setting.model(setting.content.shot[shot.kind].model);
    const Vec3 at = land.lift(place, height_of(setting.content, shot));
    scene.add(model, gfx::placed(at, gfx::yaw_towards(shot.direction), 1.2F), {.rim = 1},
              gfx::pose_at(model, "idle", scene.seconds()));
    if (shot.hostile) scene.signs.glow(scene.facing(at), 0.75F, setting.look.danger.faded(0.7F), 0.6F);
  }
}

void draw_pickups(const Setting& setting, const Landscape& land, const Instant& instant, gfx::Scene& scene) {
  constexpr float hop_seconds = 0.45F;
  for (const Pickup& pickup : instant.now.pickups) {
    const Vec2 place = between_ticks(instant.before.pickups, pickup, instant.share);
    if (!scene.viewpoint().sees(core::lifted(place), 4)) continue;
    const Item& item = setting.content.item[pickup.stack.item];
    const core::ModelId& model = pickup.gear ? gear_model(setting.content, *pickup.gear) : item.model;
    const float hop = core::saturate(core::to_seconds(pickup.age) / hop_seconds);
    const float beat = scene.seconds() * 2.5F + core::to_float(pickup.id % 64);
    const Vec3 at = land.lift(place, 0.4F + 0.07F * std::sin(beat) + 3.6F * hop * (1 - hop));
    scene.add(setting.model(model), gfx::transform(at, {-0.5F, beat, pickup.gear ? 0.7F : 0}, Vec3(0.9F)),
              {.brightness = 1.3F, .rim = 1});
    if (!pickup.gear && !item.rare) continue;
    const Color gold = setting.theme().gold;
    const gfx::Plane beam{land.lift(place), scene.viewpoint().right * 0.3F, {0, 5, 0}};
    const gfx::Rgba foot = gfx::premultiplied(gold.faded(0.6F), 1);
    scene.sparks.quad({beam.at({-1, 0}), foot}, {beam.at({1, 0}), foot}, {beam.at({0.4F, 1}), {}},
                      {beam.at({-0.4F, 1}), {}});
    scene.marks.glow(gfx::level_plane(beam.centre), 1.6F, gold.faded(0.8F), 1);
  }
}

void leave_trails(const Setting& setting, const Landscape& land, const State& state,
                  gfx::Particles& particles, float seconds) {
  constexpr float puffs_per_second = 45;
  for (const Shot& shot : state.shots) {
    const auto trail = setting.look.trail.find(setting.content.shot[shot.kind].model.id);
    if (trail == setting.look.trail.end()) continue;
    particles.stream(trail->second.id, land.lift(shot.position, height_of(setting.content, shot)),
                     puffs_per_second, seconds);
  }
}

}  // namespace siege
