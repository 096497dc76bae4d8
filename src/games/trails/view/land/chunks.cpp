#include "games/trails/view/land/chunks.hpp"

#include "games/trails/view/land/bog.hpp"
#include "games/trails/view/land/terrain.hpp"

namespace trails::scenery {
namespace {

Cell chunk_of(Vec2 point) {
  return glm::floor(point / Vec2(chunk_cells));
}

// The camera never goes round the back, so a quarter of each merged model can be left out.
gfx::SharedMesh without_backs(const gfx::Mesh& whole) {
  constexpr int turned_away = -64;  // a normal's z, of 127
  gfx::Mesh mesh{whole.vertices, {}, whole.low, whole.high};
  std::ranges::copy_if(whole.indices, std::back_inserter(mesh.indices),
                       [&](std::uint32_t index) { return whole.vertices[index].normal[2] > turned_away; });
  return std::make_shared<const gfx::Mesh>(std::move(mesh));
}

}  // namespace

Chunks::Chunk::Chunk(const Site& site, Cell first) {
  gfx::MeshBuilder firm;
  gfx::MeshBuilder liquid;
  for (int y = 0; y < chunk_cells.y; ++y) {
    for (int x = 0; x < chunk_cells.x; ++x) {
      const Cell cell = first + Cell(x, y);
      const Spot& spot = site.survey[cell];
      if (spot.is_solid()) add_terrain(firm, site, cell);
      if (spot.walled) add_back_wall(firm, site, cell);
      if (!spot.veiled) add_dressing(firm, lamps, site, cell);
      add_fitting(firm, site, cell);
      if (spot.part == Part::bog) add_bog(liquid, site, cell);
      if (is_bog_surface(site.survey, cell)) bog_surface.push_back(cell);
    }
  }
  ground = without_backs(*firm.finish());
  bog = liquid.finish();
}

void Chunks::draw(gfx::Scene& scene, const Site& site) {
  // Dressing stands out of its chunk, mostly upwards.
  const Window window(scene.viewpoint(), back_z);
  const Cell low = chunk_of(window.low - Vec2(1.5F, 4));
  const Cell high = chunk_of(window.high + Vec2(1.5F, 2));
  // Further out than these, the last chunk is repeated.
  const Cell first = chunk_of(Vec2(-Survey::margin)) - 1;
  const Cell last = chunk_of(site.survey.size() + Survey::margin) + 1;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const Cell own = glm::clamp(Cell(x, y), first, last);
      const Chunk& chunk = built_.try_emplace({own.x, own.y}, site, own * chunk_cells).first->second;
      const Cell shift = (Cell(x, y) - own) * chunk_cells;
      const gfx::Mat4 where = gfx::placed(Vec3(shift, 0));
      const auto shows = [&](const gfx::Mesh& mesh) {
        const Vec2 from = Vec2(mesh.low) + Vec2(shift);
        const Vec2 to = Vec2(mesh.high) + Vec2(shift);
        return from.x < window.high.x && to.x > window.low.x && from.y < window.high.y && to.y > window.low.y;
      };
      if (shows(*chunk.ground)) scene.add(chunk.ground, where, {.layer = gfx::Layer::ground});
      for (const Lit& lit : chunk.lamps) scene.add_lamps(*lit.model, where * lit.where);
      if (!shows(*chunk.bog)) continue;
      scene.add(chunk.bog, where, {.layer = gfx::Layer::water});
      for (const Cell cell : chunk.bog_surface) draw_fumes(scene, site.look.bog, cell + shift);
    }
  }
}

}  // namespace trails::scenery
