// What the road and a clearing are both made of.
#pragma once

#include "games/dash/view/land/zone_look.hpp"

namespace dash {

constexpr float edge_length = 6;  // of a road's edge model

// One model, standing somewhere.
struct Fixture {
  const gfx::Model* model = nullptr;
  Vec3 at{};
  float yaw = 0;
  float scale = 1;
  float seen = 160;  // from how many metres
  float phase = 0;   // seconds into its clip
};

// One of the band's, yet to be placed.
Fixture pick_fixture(const gfx::Models& models, const Band& band, core::Random& random);
// With its lamps, and a shadow if it is `grounded`.
void draw_fixture(gfx::Scene& scene, const Fixture& fixture, const gfx::Mat4& where, bool grounded);

Color ground_color(const GroundLook& ground, Vec2 place);
// `out` is how many metres `place` lies from where people walk.
float ground_height(const GroundLook& ground, Vec2 place, float out);

// Rectangles here lie on the ground, with their y along z.
void add_slab(gfx::MeshBuilder& mesh, const Rect& area, float height, Color color,
              std::span<const Rect> holes = {});
void add_paving(gfx::MeshBuilder& mesh, const RoadLook& road, const Rect& area, core::Seed seed,
                std::span<const Rect> holes = {});

}  // namespace dash
