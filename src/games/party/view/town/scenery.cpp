#include "games/party/view/town/scenery.hpp"

#include "games/party/view/town/seaside.hpp"

namespace party::townscape {
namespace {

constexpr float hand_turns_per_second = 0.12F;
constexpr float always_shown_metres = 55;
constexpr float radii_shown = 46;

// Whether it has more faces than its size is worth from afar.
bool is_trimming(const Piece& piece) {
  const gfx::Mesh& mesh = *piece.prop->lit.mesh;
  return mesh.radius() < 0.45F || mesh.indices.size() / 3 > 30;
}

// In place of the shadow map, on the preset that has none.
void draw_shade(const Piece& piece, gfx::Scene& scene) {
  const gfx::Mesh& mesh = *piece.prop->lit.mesh;
  const Vec3 sun = scene.lighting().towards_sun;
  const Vec3 half = (mesh.high - mesh.low) * 0.6F;
  if (scene.preset != gfx::Preset::low || half.z < 0.3F || piece.height() < 0.7F) return;
  const Vec3 away = Vec3(-sun.x, 0, -sun.z) * std::min(piece.height() * 0.45F, half.z * 1.1F);
  const gfx::Rgba shade = gfx::premultiplied({0.04F, 0.05F, 0.16F, 0.27F});
  const Vec3 foot = gfx::apply(piece.where, mesh.centre() * Vec3(1, 0, 1));
  scene.marks.band({foot + away, Vec3(piece.where[0]) * half.x, Vec3(piece.where[2]) * half.z}, 0, 1, shade,
                   shade, 8);
}

// There are more lamps than lights, and lights are dear. Away from the camera a lamp paints its pool instead.
void draw_lamps(const Piece& piece, gfx::Scene& scene) {
  const gfx::Viewpoint& view = scene.viewpoint();
  for (const gfx::Lamp& lamp : piece.prop->lit.lamps) {
    const Vec3 at = gfx::apply(piece.where, lamp.at);
    const Vec3 foot{at.x, piece.where[3].y, at.z};
    const float strength = lamp.strength * scene.lighting().lamps;
    const float real = core::smoothstep(60, 40, view.camera.distance) *
                       core::smoothstep(14, 9, glm::distance(foot, view.camera.target));
    scene.add_light({at, lamp.radius, lamp.color.linear() * (strength * real)});
    const auto paint = [&](float opacity) {
      return gfx::premultiplied(lamp.color.faded(opacity * strength), 0.8F);
    };
    scene.sparks.band(scene.facing(at - view.forward * 0.6F), 0, lamp.radius * 0.13F, paint(0.3F), {}, 10);
    if (real < 1)
      scene.marks.band(gfx::level_plane(foot), 0, lamp.radius * 0.65F, paint(0.22F * (1 - real)), {}, 10);
  }
}

// A software renderer pays dearly for triangles smaller than its pixels, so from afar the lesser things
// shrink away.
float share_shown(const Piece& piece, const gfx::Scene& scene) {
  if (scene.preset != gfx::Preset::low) return 1;
  const float radius = piece.prop->lit.mesh->radius() * glm::length(Vec3(piece.where[0]));
  const float distance = glm::distance(scene.viewpoint().eye, Vec3(piece.where[3]));
  return core::smoothstep(1.15F, 1, distance / std::max(always_shown_metres, radius * radii_shown));
}

void draw_piece(const Piece& piece, gfx::Scene& scene, float darkness) {
  const Prop& prop = *piece.prop;
  const Vec3 foot = piece.where[3];
  if (!scene.viewpoint().sees(foot, prop.lit.mesh->radius() * 2 + 6)) return;
  // Each house lights its windows in its own time, and each flag flutters in its own.
  const float own = core::lattice_noise(0, core::floor_to_int(foot.x), core::floor_to_int(foot.z));
  const gfx::Pose pose{{prop.idle, prop.idle != nullptr ? scene.seconds() / prop.idle->seconds + own : 0}};
  if (const float shown = share_shown(piece, scene); shown > 0) {
    scene.add(darkness > 0.25F + own * 0.6F ? prop.lit : prop.dark, piece.where * gfx::placed({}, 0, shown),
              {.brightness = 0.95F + own * 0.1F}, pose);
    draw_shade(piece, scene);
  }
  if (darkness > 0) draw_lamps(piece, scene);
}

}  // namespace

float dial_turns(const Clock& clock) {
  const float passed = (core::to_float(clock.turn) - 0.5F) / core::to_float(std::max(clock.length, 1));
  return (clock.hour == Hour::night ? 0.5F : 0) + core::saturate(passed) / 2;
}

Scenery::Scenery(Site& site, Kit& kit, const TownLook& look, const Clock& clock)
    : site_(site),
      layout_(lay_out(site, kit, look.sow)),
      terrain_(site),
      standing_(layout_.fixtures),
      towers_{&kit("sun_tower"), &kit("moon_tower")},
      dial_(kit("town_dial")),
      hand_(kit("town_dial_hand")),
      gull_(kit("town_gull")),
      hand_turns_(dial_turns(clock)) {
  for (const Piece& piece : layout_.markings) terrain_.merge(piece, false);
  for (const Piece& piece : layout_.scenery) {
    if (lies_low(piece)) {
      terrain_.merge(piece, is_trimming(piece));
    } else {
      standing_.push_back(piece);
    }
  }
}

// At dusk one tower screws itself into the ground, and the other rises out of it.
Piece Scenery::tower_at(const gfx::Mat4& where, float darkness) const {
  const float sunk = 1 - core::smoothstep(0, 0.4F, std::abs(darkness - 0.5F));
  const float turn = core::pi * (darkness < 0.5F ? sunk : -sunk);
  return {towers_[darkness < 0.5F ? 0 : 1],
          where * gfx::transform({}, {0, turn, 0}, {1, 1 - 0.92F * sunk, 1})};
}

void Scenery::update(const Clock& clock, float darkness, gfx::Particles& particles, float seconds) {
  const float gap = core::wrap_angle((dial_turns(clock) - hand_turns_) * core::tau) / core::tau;
  hand_turns_ += core::approach(0, gap, hand_turns_per_second * seconds);
  for (const Piece& piece : standing_) particles.stream(piece.prop->lit, piece.where, seconds);
  for (const gfx::Mat4& where : layout_.towers) {
    const Piece tower = tower_at(where, darkness);
    particles.stream(tower.prop->lit, tower.where, seconds);
    if (std::abs(darkness - 0.5F) < 0.15F) particles.stream("celebrate", where[3], 8, seconds);
  }
}

void Scenery::draw(gfx::Scene& scene, float darkness) const {
  terrain_.draw(scene);
  draw_surf(site_, scene, darkness);
  for (const Piece& piece : standing_) draw_piece(piece, scene, darkness);
  for (const gfx::Mat4& where : layout_.towers) draw_piece(tower_at(where, darkness), scene, darkness);
  for (const gfx::Mat4& where : layout_.dials) {
    scene.add(dial_.lit, where, {.layer = gfx::Layer::ground});
    scene.add(hand_.lit, where * gfx::placed({}, -core::tau * (hand_turns_ + 0.25F)));
  }
  draw_gulls(site_, gull_.lit, scene, darkness);
  draw_beam(layout_.beacon, scene, darkness);
}

}  // namespace party::townscape
