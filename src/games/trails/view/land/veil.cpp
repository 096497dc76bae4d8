#include "games/trails/view/land/veil.hpp"

#include "games/trails/view/land/dressing.hpp"
#include "games/trails/view/land/terrain.hpp"

namespace trails::scenery {
namespace {

void add_crack(gfx::MeshBuilder& mesh, const Material& material, Cell cell) {
  core::Random random = dice_for(40, cell);
  Vec3 from(middle_of(cell) + Vec2(random.range(-0.2F, 0.2F), 0.28F), front_z + 0.15F);
  for (const float zig : {0.16F, -0.2F, 0.13F}) {
    const Vec3 to = from + Vec3(zig, -random.range(0.14F, 0.24F), 0);
    const Vec3 width(0.045F, 0, 0);
    mesh.face(std::array{from, to, to + width, from + width}, {material.deep});
    from = to;
  }
}

// Each triangle shrinks to nothing as `open` goes to 1, those near the breach first.
gfx::SharedMesh shattered(const gfx::Mesh& whole, Vec2 breach, float open) {
  gfx::Mesh shards{.low = whole.low, .high = whole.high};
  for (std::size_t first = 0; first < whole.indices.size(); first += 3) {
    const auto corners = std::span(whole.indices).subspan(first, 3);
    Vec3 centre{};
    for (const std::uint32_t index : corners) centre += whole.vertices[index].position / 3.0F;
    const float size = 1 - core::saturate(open * 2 - core::saturate(core::distance(centre, breach) / 6));
    for (const std::uint32_t index : corners) {
      gfx::Vertex vertex = whole.vertices[index];
      vertex.position = core::mix(centre, vertex.position, size);
      shards.indices.push_back(static_cast<std::uint32_t>(shards.vertices.size()));
      shards.vertices.push_back(vertex);
    }
  }
  return std::make_shared<const gfx::Mesh>(std::move(shards));
}

}  // namespace

Veil::Veil(const Site& site, std::vector<Cell> cells) : cells_(std::move(cells)) {
  gfx::MeshBuilder mesh;
  std::vector<Lit> unlit;
  for (const Cell cell : cells_) {
    add_terrain(mesh, site, cell);
    add_dressing(mesh, unlit, site, cell);
    if (site.survey[cell].depth > 2) continue;
    add_crack(mesh, site.material(site.survey[cell].stuff), cell);
    mouths_.push_back(cell);
  }
  shown_ = whole_ = mesh.finish();
}

void Veil::advance(float seconds, Vec2 pip) {
  constexpr float opening_seconds = 0.35F;
  const bool entered = std::ranges::any_of(cells_, [&](Cell cell) {
    const Vec2 gap = glm::abs(pip - middle_of(cell));
    return gap.x < 0.7F && gap.y < 0.7F;
  });
  if (open_ == 0 || open_ == 1) breach_ = pip;
  const float before =
      std::exchange(open_, core::approach(open_, entered ? 1 : 0, seconds / opening_seconds));
  if (open_ != before) shown_ = open_ == 0 ? whole_ : shattered(*whole_, breach_, open_);
}

void Veil::draw(gfx::Scene& scene) const {
  if (open_ < 1) scene.add(shown_, gfx::Mat4(1), {.layer = gfx::Layer::ground});
  if (open_ > 0 || mouths_.empty()) return;
  // Now and then something glints in a crack.
  const float beat = scene.seconds() / 2.5F + roll(41, mouths_.front());
  const Cell cell = dice_for(42, {core::floor_to_int(beat), 0}).pick(mouths_);
  const float glint = std::sin(core::pi * core::saturate((beat - std::floor(beat)) * 4));
  const Vec3 at(middle_of(cell), front_z + 0.25F);
  if (glint < 0.01F || !scene.viewpoint().sees(at, 1)) return;
  scene.sparks.band(scene.facing(at), 0, 0.13F * glint, gfx::premultiplied({1, 0.95F, 0.75F, 0.9F}, 0.7F), {},
                    4);
}

}  // namespace trails::scenery
