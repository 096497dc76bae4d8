#include "games/trails/view/land/facing.hpp"

namespace trails::scenery {
namespace {

// Only what is near an edge is, and no back wall.
bool is_detailed(const Site& site, const Patch& patch) {
  constexpr int shallow = 5;  // half cells
  return patch.z > back_z && site.survey[patch.cell].depth <= shallow;
}

Color sunk(const Site& site, const Material& material, Color color, Vec2 point) {
  const float inside = core::smoothstep(0, 3.4F, site.survey.depth_at(point));
  const float under = core::smoothstep(0.5F, -5, point.y);
  return blend(color, material.deep, 0.86F * std::max(inside, under));
}

void add_facets(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Patch& patch) {
  const bool glazed = material.pattern == Pattern::glaze;
  core::Random random = dice_for(1, patch.cell);
  const auto facet = [&](Vec3 a, Vec3 b, Vec3 c) {
    const Color color = color_at(site, material, (a + b + c) / 3.0F);
    const float spread = glazed ? 0.08F : 0.03F;
    mesh.face(std::array{a, b, c}, {color.shaded(1 + random.range(-spread, spread)), glazed ? 0.22F : 0});
  };
  const std::span<const Vec3> ring = patch.outline;
  if (ring.size() == 4) {
    const std::size_t first = random.below(2);
    facet(ring[first], ring[first + 1], ring[first + 2]);
    facet(ring[first + 2], ring[(first + 3) % 4], ring[first]);
    return;
  }
  const Vec3 boss(middle_of(patch.cell) + random.in_disc(0.16F), patch.z + 0.07F);
  for (std::size_t at = 0; at < ring.size(); ++at) facet(ring[at], ring[(at + 1) % ring.size()], boss);
}

void add_glints(gfx::MeshBuilder& mesh, const Material& material, const Patch& patch) {
  const auto streak = [&](float along, float width, float length) {
    const Vec3 foot(middle_of(patch.cell) + Vec2(along, -0.3F), patch.z + 0.15F);
    const Vec3 slant(length * 0.7F, length, 0);
    const Vec3 across(width, 0, 0);
    mesh.face(std::array{foot, foot + across, foot + across + slant, foot + slant}, {material.cap, 0.45F});
  };
  const float length = 0.3F + 0.2F * roll(2, patch.cell);
  streak(-0.3F, 0.13F, length);
  streak(-0.08F, 0.05F, length * 0.8F);
}

// Whether the cell is in a bough rather than a trunk.
bool lies_level(const Survey& survey, Cell cell) {
  const auto run = [&](Cell step) {
    int cells = 0;
    while (cells < 6 && survey[cell + step * (cells + 1)].stuff == survey[cell].stuff) ++cells;
    return cells;
  };
  const int tall = run({0, 1}) + run({0, -1});
  return tall < 3 && run({1, 0}) + run({-1, 0}) > tall;
}

void add_bark(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Patch& patch) {
  const int strips = is_detailed(site, patch) ? 4 : 2;
  const int along = lies_level(site.survey, patch.cell) ? 0 : 1;
  const int across = 1 - along;
  const auto point = [&](int strip, int end) {
    const Cell knot(patch.cell[across] * strips + strip, patch.cell[along] + end);
    const float stray = strip % strips == 0 ? 0 : (roll(3, knot) - 0.5F) * 0.9F;
    Vec3 at(0, 0, patch.z + (strip % 2 == 0 ? 0.01F : 0.075F));
    at[across] = core::mix(patch.low[across], patch.high[across],
                           (core::to_float(strip) + stray) / core::to_float(strips));
    at[along] = end == 0 ? patch.low[along] : patch.high[along];
    return at;
  };
  for (int strip = 0; strip < strips; ++strip) {
    std::array corners{point(strip, 0), point(strip + 1, 0), point(strip + 1, 1), point(strip, 1)};
    if (along == 0) std::ranges::reverse(corners);
    const Vec2 grain(patch.cell[across] * strips + strip, core::to_float(patch.cell[along]) * 0.3F);
    const Color color = blend(material.colors[0], material.colors[1], core::noise(4, grain));
    const float lag = roll(19, {grain.x, 0}) - 0.5F;  // so that the shade does not fall in rows
    mesh.face(corners, {sunk(site, material, color, (corners[0] + corners[2]) * 0.5F + Vec3(0, lag, 0))});
  }
}

void add_rivets(gfx::MeshBuilder& mesh, const Patch& patch, Vec2 low, Vec2 high, Color color) {
  constexpr float inset = 0.2F;
  constexpr float size = 0.06F;
  for (const float x : {low.x + inset, high.x - inset}) {
    for (const float y : {low.y + inset, high.y - inset}) {
      if (Cell(glm::floor(Vec2(x, y))) != patch.cell) continue;
      const float z = patch.z + 0.045F;
      mesh.face(
          std::array{Vec3(x - size, y, z), Vec3(x, y - size, z), Vec3(x + size, y, z), Vec3(x, y + size, z)},
          {color});
    }
  }
}

// Away from the edges only a few units are picked out, and the rest is left plain.
void add_units(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Patch& patch,
               bool detailed) {
  constexpr float joint = 0.028F;
  constexpr float gleam = 0.06F;
  const bool plated = material.pattern == Pattern::plates;
  const bool riveted = plated && detailed && site.survey[patch.cell].depth <= 3;
  const Vec2 unit = material.unit;
  for (int row = core::floor_to_int(patch.low.y / unit.y); core::to_float(row) * unit.y < patch.high.y;
       ++row) {
    const float shift = !plated && row % 2 != 0 ? 0.5F : 0;
    for (int column = core::floor_to_int(patch.low.x / unit.x - shift);
         (core::to_float(column) + shift) * unit.x < patch.high.x; ++column) {
      const Vec2 low = Vec2(core::to_float(column) + shift, row) * unit + joint;
      const Vec2 high = low + unit - 2 * joint;
      const Vec2 centre = (low + high) * 0.5F;
      if (!detailed && roll(5, {column, row}) > 0.3F) continue;
      const Color own = blend(material.colors[0], material.colors[1], roll(6, {column, row}));
      const Color color = sunk(site, material, own, glm::clamp(centre, patch.low - 0.5F, patch.high + 0.5F));
      const Vec2 from = glm::max(low, patch.low);
      const Vec2 to = glm::min(high, patch.high);
      const bool gleams = detailed && unit.y > 0.4F && high.y <= patch.high.y;
      const float brow = gleams ? std::max(from.y, to.y - gleam) : to.y;
      add_panel(mesh, from, {to.x, brow}, patch.z + 0.025F, {color});
      add_panel(mesh, {from.x, brow}, to, patch.z + 0.025F, {color.shaded(1.14F)});
      if (riveted) add_rivets(mesh, patch, low, high, color.shaded(1.35F));
    }
  }
}

}  // namespace

Color color_at(const Site& site, const Material& material, Vec2 point) {
  const float fold = core::noise(7, point / 7.0F) * 2.5F;
  const float stratum =
      core::smoothstep(0.3F, 0.7F, core::noise(8, {point.x * 0.04F, (point.y + fold) * 0.8F}));
  return sunk(site, material, blend(material.colors[0], material.colors[1], stratum), point);
}

void add_facing(gfx::MeshBuilder& mesh, const Site& site, const Material& material, const Patch& patch) {
  if (is_faceted(material)) {
    add_facets(mesh, site, material, patch);
    if (material.pattern == Pattern::glaze && roll(9, patch.cell) < 0.7F) add_glints(mesh, material, patch);
    return;
  }
  const Vec2 middle = middle_of(patch.cell);
  const Color body = sunk(site, material, blend(material.colors[0], material.colors[1], 0.5F), middle);
  const bool detailed = is_detailed(site, patch);
  // Deep inside, all the ridges of bark are alike and leave no chink to fill.
  constexpr int heartwood = 8;  // half cells
  if (material.pattern != Pattern::bark || site.survey[patch.cell].depth < heartwood)
    mesh.face(patch.outline, {detailed ? blend(body, material.deep, 0.7F) : body.shaded(0.9F)});
  if (material.pattern == Pattern::bark) return add_bark(mesh, site, material, patch);
  add_units(mesh, site, material, patch, detailed);
}

}  // namespace trails::scenery
