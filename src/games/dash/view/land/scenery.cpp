#include "games/dash/view/land/scenery.hpp"

namespace dash {

Fixture pick_fixture(const gfx::Models& models, const Band& band, core::Random& random) {
  return {.model = &models[random.pick(band.models)],
          .yaw = core::radians(random.range(band.turn.x, band.turn.y)),
          .scale = random.range(band.scale.x, band.scale.y),
          .seen = band.seen,
          .phase = random.range(0, 10)};
}

void draw_fixture(gfx::Scene& scene, const Fixture& fixture, const gfx::Mat4& where, bool grounded) {
  const gfx::Model& model = *fixture.model;
  const float footprint = std::min(model.mesh->high.x, model.mesh->high.z) * fixture.scale;
  const bool shaded = grounded && footprint > 0.4F && footprint < 3.5F && model.height() > 1;
  scene.add(model, where, {.blob = shaded ? footprint : 0},
            gfx::pose_at(model, "idle", scene.seconds() + fixture.phase));
  if (scene.lighting().lamps > 0) scene.add_lamps(model, where);
}

Color ground_color(const GroundLook& ground, Vec2 place) {
  return blend(ground.colors[0], ground.colors[1],
               core::smoothstep(0.2F, 0.8F, core::noise(5, place / 9.0F)));
}

float ground_height(const GroundLook& ground, Vec2 place, float out) {
  return ground.level + ground.hills * core::smoothstep(4, 36, out) * core::noise(6, place / 22.0F);
}

void add_slab(gfx::MeshBuilder& mesh, const Rect& area, float height, Color color,
              std::span<const Rect> holes) {
  constexpr float sliver = 0.001F;
  if (area.w < sliver || area.h < sliver) return;
  if (holes.empty()) {
    return mesh.face(
        std::array{Vec3(area.x, height, area.y), Vec3(area.x, height, area.bottom()),
                   Vec3(area.right(), height, area.bottom()), Vec3(area.right(), height, area.y)},
        {color});
  }
  const Rect cut = area.overlap(holes.front());
  if (cut.w < sliver || cut.h < sliver) return add_slab(mesh, area, height, color, holes.subspan(1));
  Rect rest = area;
  for (const Rect& part : {rest.cut_top(cut.y - area.y), rest.cut_bottom(area.bottom() - cut.bottom()),
                           rest.cut_left(cut.x - area.x), rest.cut_right(area.right() - cut.right())})
    add_slab(mesh, part, height, color, holes.subspan(1));
}

void add_paving(gfx::MeshBuilder& mesh, const RoadLook& road, const Rect& area, core::Seed seed,
                std::span<const Rect> holes) {
  constexpr float seam_width = 0.07F;
  const int rows = std::max(1, core::round_to_int(area.h / road.slab.y));
  const float length = area.h / core::to_float(rows);
  core::Random random = core::Random::from(seed);
  for (int row = 0; row < rows; ++row) {
    Rect strip{area.x, area.y + core::to_float(row) * length, area.w, length};
    if (road.seam) add_slab(mesh, strip.cut_top(seam_width), 0, *road.seam, holes);
    float width = road.slab.x * (row % 2 == 0 ? 1 : 0.5F);
    while (strip.w > 0) {
      if (!road.seam) width *= random.range(0.6F, 1.5F);
      const Color color = blend(road.colors[0], road.colors[1], random.fraction());
      add_slab(mesh, strip.cut_left(std::min(width, strip.w)), 0, color, holes);
      width = road.slab.x;
    }
  }
}

}  // namespace dash
