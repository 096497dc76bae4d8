#include "games/trails/view/land/terrain.hpp"

#include "games/trails/view/land/facing.hpp"

namespace trails::scenery {
namespace {

constexpr float bevel = 0.09F;
constexpr float rim_z = 0.36F;
constexpr float waist_z = -0.5F;  // behind this, flanks and floors are in shade
constexpr float cap_z = 0.64F;
constexpr std::array<Cell, 4> diagonals{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};

// A point of a cell's outline, from front to back. The cells that share it agree on it, so no crack opens.
struct Knot {
  Vec3 face;
  Vec3 rim;
  Vec3 waist;
  Vec3 back;  // on the grid, where a back wall meets it
};

// One of the cells that touch a point of the lattice of half cells.
const Spot& touching(const Survey& survey, Cell half_cells, Cell diagonal) {
  return survey[Cell(glm::floor(Vec2(half_cells * 2 + diagonal) / 4.0F))];
}

Vec2 stray_at(Cell half_cells) {
  return Vec2(wobble(10, half_cells), wobble(11, half_cells)) - 0.5F;
}

Knot knot_at(const Site& site, Stuff stuff, Cell half_cells) {
  int own = 0;
  int veiled = 0;
  bool abuts = false;
  Cell pull{};
  for (const Cell diagonal : diagonals) {
    const Spot& spot = touching(site.survey, half_cells, diagonal);
    veiled += int{spot.veiled};
    own += int{spot.stuff == stuff};
    if (spot.stuff == stuff) pull += diagonal;
    abuts = abuts || (spot.stuff != stuff && spot.part != Part::air);
  }
  const Vec2 at = Vec2(half_cells) / 2.0F;
  const float rough = is_faceted(site.material(stuff)) ? 1 : 0;
  if (own == 4) {
    const Vec2 stray = veiled % 4 == 0 ? stray_at(half_cells) * (0.56F * rough) : Vec2(0);
    const Vec3 face(at + stray, front_z + rough * (0.16F * wobble(12, half_cells) - 0.02F));
    return {face, face, Vec3(at, waist_z), Vec3(at, back_z)};
  }
  const Vec2 inward = glm::sign(Vec2(pull));
  // Floors stay dead level. Walls and ceilings stray by a hand's breadth, and the corners below are rounded.
  const Vec2 give = abuts || inward.y < 0 ? Vec2(0) : inward * rough;
  const Vec2 rim = at + give * (own == 1 ? 0.13F : 0.13F * wobble(13, half_cells) - 0.06F);
  return {Vec3(rim + inward * (bevel + rough * 0.12F * wobble(14, half_cells)), front_z), Vec3(rim, rim_z),
          Vec3(at + give * (0.16F * wobble(15, half_cells) - 0.04F), waist_z), Vec3(at, back_z)};
}

gfx::Surface cap_surface(const Material& material, Cell cell, float brightness) {
  const float drift = 0.93F + 0.1F * core::noise(16, Vec2(cell) / 4.0F) + 0.04F * roll(17, cell);
  const float glow = material.pattern == Pattern::glaze ? 0.3F : 0.05F;
  return {material.cap.shaded(drift * brightness), glow};
}

void add_floor(gfx::MeshBuilder& mesh, const Material& material, Cell cell, Vec2 reach, float near_z) {
  const auto y = core::to_float(cell.y + 1);
  add_flank(mesh, {reach.y, y, near_z}, {reach.x, y, near_z}, waist_z, cap_surface(material, cell, 1.04F));
  add_flank(mesh, {reach.y, y, waist_z}, {reach.x, y, waist_z}, back_z, cap_surface(material, cell, 0.9F));
}

// Tongues of turf, moss or ice under a cap's lip, each with its shadow.
void add_tongues(gfx::MeshBuilder& mesh, const Material& material, Cell cell, Vec2 reach, float y) {
  core::Random random = dice_for(18, cell);
  const float split = core::mix(reach.x, reach.y, random.range(0.35F, 0.65F));
  const gfx::Surface shadow{blend(material.colors[0], material.deep, 0.7F)};
  for (const Vec2 span : {Vec2(reach.x, split), Vec2(split, reach.y)}) {
    const float drop = material.ragged * random.range(0.2F, 0.9F);
    const float left = core::mix(span.x, span.y, random.range(0.12F, 0.4F));
    const float right = core::mix(span.x, span.y, random.range(0.6F, 0.88F));
    const auto tongue = [&](float lower, float z) {
      return std::array{Vec3(span.x, y, z), Vec3(left, y - drop * 0.8F - lower, z),
                        Vec3(right, y - drop - lower, z), Vec3(span.y, y, z)};
    };
    mesh.face(tongue(0, cap_z), cap_surface(material, cell, 0.9F));
    mesh.face(tongue(0.11F, cap_z - 0.02F), shadow);
  }
}

void add_cap(gfx::MeshBuilder& mesh, const Site& site, const Material& material, Cell cell) {
  constexpr float overhang = 0.05F;
  constexpr float thickness = 0.2F;
  const auto is_open = [&](int side) { return site.survey[cell + Cell(side, 0)].stuff == Stuff::none; };
  const auto x = core::to_float(cell.x);
  const Vec2 reach(x - (is_open(-1) ? overhang : 0), x + 1 + (is_open(1) ? overhang : 0));
  const auto top = core::to_float(cell.y + 1);
  const float hem = top - thickness;
  const float brow_z = cap_z - 0.07F;
  add_floor(mesh, material, cell, reach, brow_z);
  mesh.face(std::array{Vec3(reach.x, hem, cap_z), Vec3(reach.y, hem, cap_z), Vec3(reach.y, top, brow_z),
                       Vec3(reach.x, top, brow_z)},
            cap_surface(material, cell, 0.9F));
  const gfx::Surface end = cap_surface(material, cell, 0.8F);
  if (is_open(-1)) add_flank(mesh, {reach.x, top, brow_z}, {reach.x, hem, cap_z}, back_z, end);
  if (is_open(1)) add_flank(mesh, {reach.y, hem, cap_z}, {reach.y, top, brow_z}, back_z, end);
  if (material.ragged > 0) return add_tongues(mesh, material, cell, reach, hem);
  add_panel(mesh, {x, hem - 0.07F}, {x + 1, hem}, cap_z - 0.04F, {material.deep});
}

// The bevel along a stretch of a mass's edge, and the flank behind it if that can be seen.
void add_edge(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Knot& from,
              const Knot& to, bool open) {
  const Color color = color_at(site, material, (from.rim + to.rim) * 0.5F);
  const float shine = material.pattern == Pattern::glaze ? 0.25F : 0;
  mesh.face(std::array{from.face, from.rim, to.rim, to.face},
            {color.shaded(is_faceted(material) ? 1.14F : 1.28F), shine + (open ? 0.07F : 0)});
  if (!open) return;
  mesh.face(std::array{from.rim, from.waist, to.waist, to.rim}, {color.shaded(0.92F), shine});
  mesh.face(std::array{from.waist, from.back, to.back, to.waist}, {blend(color, material.deep, 0.4F), shine});
}

}  // namespace

void add_terrain(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  constexpr std::array<Cell, 4> outwards{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const Spot& spot = site.survey[cell];
  const Material& material = site.material(spot.stuff);
  const Cell middle = cell * 2 + 1;
  std::array<Knot, 4> corners{};
  for (std::size_t at = 0; at < 4; ++at) corners[at] = knot_at(site, spot.stuff, middle + diagonals[at]);

  std::array<Vec3, 8> outline{};
  std::size_t points = 0;
  Patch patch{.cell = cell, .low = cell, .high = cell + 1};
  for (std::size_t side = 0; side < 4; ++side) {
    const Cell outward = outwards[side];
    const Spot& beside = site.survey[cell + outward];
    const Knot& from = corners[side];
    const Knot& to = corners[(side + 1) % 4];
    const bool is_top = outward.y > 0;
    outline[points++] = from.face;
    if (beside.stuff == spot.stuff) {
      if (!beside.veiled || spot.veiled) continue;
      // The inside of a hidden room.
      const Color inner = is_top ? material.cap.shaded(0.8F) : material.colors[0];
      add_flank(mesh, from.face, to.face, back_z, {inner, 0.04F});
      continue;
    }
    patch.low += Vec2(glm::max(-outward, 0)) * bevel;
    patch.high -= Vec2(glm::max(outward, 0)) * bevel;
    const bool open = !beside.is_solid();
    if (is_top && beside.stuff == Stuff::none && beside.part != Part::bog && beside.part != Part::belt) {
      add_cap(mesh, site, material, cell);
      // The cap hides the bevel, except where it runs into the foot of a wall.
      if (site.survey[cell + Cell(-1, 1)].stuff == spot.stuff ||
          site.survey[cell + Cell(1, 1)].stuff == spot.stuff)
        add_edge(mesh, site, material, from, to, false);
    } else if (is_faceted(material) && !is_top) {
      const Knot half_way = knot_at(site, spot.stuff, middle + outward);
      outline[points++] = half_way.face;
      add_edge(mesh, site, material, from, half_way, open);
      add_edge(mesh, site, material, half_way, to, open);
    } else {
      add_edge(mesh, site, material, from, to, open);
    }
  }
  patch.outline = std::span(outline).first(points);
  add_facing(mesh, site, material, patch);
}

void add_back_wall(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  const Material& material = site.look.wall;
  std::array<Vec3, 4> outline{};
  for (std::size_t at = 0; at < 4; ++at) {
    const Cell half_cells = cell * 2 + 1 + diagonals[at];
    const bool pinned = !is_faceted(material) || std::ranges::any_of(diagonals, [&](Cell diagonal) {
      return touching(site.survey, half_cells, diagonal).is_solid();
    });
    const Vec3 stray = pinned ? Vec3(0) : Vec3(stray_at(half_cells) * 0.55F, -0.12F * wobble(12, half_cells));
    outline[at] = Vec3(Vec2(half_cells) / 2.0F, back_z) + stray;
  }
  add_facing(mesh, site, material, {cell, outline, cell, cell + 1, back_z});
}

}  // namespace trails::scenery
