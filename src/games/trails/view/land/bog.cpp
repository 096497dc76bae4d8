#include "games/trails/view/land/bog.hpp"

namespace trails::scenery {
namespace {

constexpr float bog_level = 0.74F;  // in its top cell
constexpr float bog_z = 0.33F;

// Metres from the foot of a cell up to the surface, as far as that tells.
float fathom(const Survey& survey, Cell cell) {
  int cells = 0;
  while (cells < 4 && survey[cell + Cell(0, cells)].part == Part::bog) ++cells;
  return core::to_float(cells);
}

}  // namespace

bool is_bog_surface(const Survey& survey, Cell cell) {
  const Spot& above = survey[cell + Cell(0, 1)];
  return survey[cell].part == Part::bog && above.part != Part::bog && !above.is_solid();
}

void add_bog(gfx::MeshBuilder& mesh, const Site& site, Cell cell) {
  constexpr float scum = 0.13F;
  const Bog& bog = site.look.bog;
  const bool surface = is_bog_surface(site.survey, cell);
  // It reaches into its banks, so that no gap opens as it heaves.
  const auto bank = [&](Way way) { return site.survey[cell + step_of(way)].is_solid() ? 0.12F : 0; };
  const Vec2 low = Vec2(cell) - Vec2(bank(Way::left), bank(Way::down));
  const Vec2 high = Vec2(cell) + Vec2(1 + bank(Way::right), surface ? bog_level : 1 + bank(Way::up));
  const float depth = fathom(site.survey, cell);
  const auto liquid = [&](float metres, core::Seed seed) {
    return gfx::Surface{blend(bog.body, bog.deep, core::saturate(metres / 3 + 0.12F * roll(seed, cell))),
                        0.5F};
  };
  const float top = surface ? high.y - scum : high.y;
  const std::array corners{Vec3(low, bog_z), Vec3(high.x, low.y, bog_z), Vec3(high.x, top, bog_z),
                           Vec3(low.x, top, bog_z)};
  const std::size_t first = (cell.x + cell.y) % 2 == 0 ? 0 : 1;
  mesh.face(std::array{corners[0], corners[1], corners[2 + first]}, liquid(depth - 0.5F, 20));
  mesh.face(std::array{corners[first], corners[2], corners[3]}, liquid(depth - 1, 21));

  const auto spills = [&](Way way) {
    return bank(way) == 0 && site.survey[cell + step_of(way)].part != Part::bog;
  };
  if (spills(Way::left)) add_flank(mesh, {low.x, high.y, bog_z}, corners[0], back_z, liquid(depth, 20));
  if (spills(Way::right)) add_flank(mesh, corners[1], Vec3(high, bog_z), back_z, liquid(depth, 20));
  if (spills(Way::down)) add_flank(mesh, corners[0], corners[1], back_z, liquid(depth, 20));
  if (!surface) return;
  add_panel(mesh, {low.x, top}, high, bog_z, {bog.surface, 0.75F});
  add_flank(mesh, Vec3(high, bog_z), {low.x, high.y, bog_z}, -0.6F,
            {blend(bog.surface, bog.body, 0.4F), 0.65F});
  add_flank(mesh, Vec3(high, -0.6F), {low.x, high.y, -0.6F}, back_z,
            {blend(bog.surface, bog.body, 0.75F), 0.6F});
}

void draw_fumes(gfx::Scene& scene, const Bog& bog, Cell cell) {
  const Vec3 left(Vec2(cell) + Vec2(0, bog_level), -0.4F);
  const Vec3 right = left + Vec3(1, 0, 0);
  const auto tongue = [&](Vec3 foot) {
    return foot + Vec3(0, 0.8F + 0.2F * std::sin(foot.x * 1.1F + scene.seconds() * 1.7F), 0);
  };
  const gfx::Rgba glow = gfx::premultiplied(bog.surface.faded(0.32F), 0.6F);
  scene.sparks.quad({left, glow}, {right, glow}, {tongue(right), {}}, {tongue(left), {}});

  const float beat = scene.seconds() * (0.35F + 0.3F * roll(22, cell)) + roll(23, cell);
  const float age = beat - std::floor(beat);
  const float across = roll(24, cell + Cell(0, core::floor_to_int(beat)));
  const Vec3 at(left.x + 0.15F + 0.7F * across, left.y - 0.5F + age * 0.95F, bog_z + 0.03F);
  const Color color = bog.surface.faded(core::smoothstep(0, 0.2F, age) * core::smoothstep(1, 0.8F, age));
  scene.sparks.band(scene.facing(at), 0, 0.04F + 0.08F * age, gfx::premultiplied(color.faded(0.4F), 0.5F),
                    gfx::premultiplied(color, 0.3F), 6);
}

}  // namespace trails::scenery
