// What the figures share in drawing themselves.
#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// A strip through the air that faces the camera.
void draw_line(gfx::Scene& scene, Vec3 from, Vec3 to, float width, gfx::Color color);
// A point of light.
void draw_mote(gfx::Scene& scene, Vec3 at, float radius, gfx::Color color);
// A plane that lies on the ground there, with its x along `heading`.
gfx::Plane ground_plane(const Layout& layout, Vec3 at, Vec2 heading = {1, 0});
// On `low`, on the floor under something that may be in the air.
void draw_blob(const Stage& stage, Vec3 feet, float radius, gfx::Scene& scene);

// What to scale a figure by: 1 when it is near, and down to 0 at the distance from which it is left out. It
// is 0 behind a dungeon's wall.
float presence(const PlayLook& look, const Layout& layout, const gfx::Scene& scene, const gfx::Model& model,
               Vec3 at);

// How far to lower someone who stands just before the camera, and would fill the picture: from 0 to 1 of
// their height. Their feet are out of sight by then, so they slip out at its foot.
float stoop(const gfx::Viewpoint& view, Vec3 head);

// Whether a clock that has just gained `seconds` passed a multiple of `period`.
inline bool has_struck(float clock, float seconds, float period) {
  return std::floor(clock / period) != std::floor((clock - seconds) / period);
}

}  // namespace quest
