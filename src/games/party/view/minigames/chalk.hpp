// Rings, gauges and arrows drawn on an arena's floor.
#pragma once

#include "games/party/view/minigames/troupe.hpp"

namespace party {

// Lifts chalk clear of the floor, and of the ring under each player.
constexpr Vec3 chalk_lift{0, 0.06F, 0};

// A `share` below 1 makes it a gauge, which fills from the front.
inline void paint_ring(gfx::Paint& layer, Vec3 centre, float inner, float outer, Color color, float share) {
  const gfx::Rgba paint = gfx::premultiplied(color);
  layer.band(gfx::level_plane(centre, {0, 1}), inner, outer, paint, paint, 24, core::tau * share);
}

// Among the sparks, since a floor that is a model would hide a mark.
inline void chalk_ring(gfx::Scene& scene, Vec3 centre, float inner, float outer, Color color,
                       float share = 1) {
  paint_ring(scene.sparks, centre + chalk_lift, inner, outer, color, share);
}

// It fades in from `from`.
inline void chalk_arrow(gfx::Scene& scene, Vec3 from, Vec3 to, float width, Color color) {
  const Vec3 along = glm::normalize(to - from);
  const gfx::Plane plane{from + chalk_lift, along, {-along.z, 0, along.x}};
  const float tip = glm::distance(from, to);
  const float neck = std::max(0.0F, tip - width * 1.3F);
  const gfx::Rgba paint = gfx::premultiplied(color);
  const gfx::Rgba faint = gfx::premultiplied(color.faded(0.2F));
  scene.sparks.quad({plane.at({0, -width / 2}), faint}, {plane.at({neck, -width / 2}), paint},
                    {plane.at({neck, width / 2}), paint}, {plane.at({0, width / 2}), faint});
  scene.sparks.quad({plane.at({neck, -width}), paint}, {plane.at({tip, 0}), paint},
                    {plane.at({neck, width}), paint}, {plane.at({neck, 0}), paint});
}

// The flicker of someone who cannot be hurt for now.
inline Color immune_flash(Tick immune) {
  return gfx::white.faded(immune / 6 % 2 == 1 ? 0.55F : 0);
}

// An angle between two ticks, the short way round.
inline float angle_between(float before, float now, float share) {
  return before + core::wrap_angle(now - before) * share;
}

// The place of a model that points along an angle of the rules.
inline gfx::Mat4 pointing_along(float angle) {
  return gfx::placed({}, core::pi / 2 - angle);
}

}  // namespace party
