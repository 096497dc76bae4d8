#include "games/party/view/town/terrain.hpp"

#include "gfx/ground.hpp"

namespace party::townscape {
namespace {

constexpr float chunk_metres = 10;
constexpr int near_town_cells = 10;
constexpr int far_town_cells = 6;
constexpr int country_cells = 4;
constexpr int cobble_columns = 13;
constexpr int cobble_rows = 18;
constexpr float gutter_width = 0.16F;
constexpr float detail_distance = 70;  // from the eye
constexpr float low_detail_distance = 42;
constexpr Color hole{1, 1, 1, 0};

// The country is a slanted grid of fields, some of which grow a crop.
float crop_edge(core::Seed seed, Vec2 point, int crop) {
  constexpr Vec2 size{17, 12};
  const Vec2 grid = Vec2(point.x * 0.92F + point.y * 0.39F, point.y * 0.92F - point.x * 0.39F) / size;
  const Vec2 from_middle = glm::abs(glm::fract(grid) - 0.5F) * size - size / 2.0F;
  const float inside = -std::max(from_middle.x, from_middle.y);
  const int column = core::floor_to_int(grid.x);
  const int row = core::floor_to_int(grid.y);
  const bool sown =
      (column + row) % 2 == 0 && core::floor_to_int(core::lattice_noise(seed, column, row) * 3) == crop;
  return sown ? 1.5F - inside : 1.5F + inside;
}

}  // namespace

bool lies_low(const Piece& piece) {
  return piece.prop->idle == nullptr && piece.prop->lit.lamps.empty() && piece.height() < 0.55F;
}

Terrain::Terrain(const Site& site) : site_(site), size_(chunk_metres * site.grain) {}

Terrain::Cell Terrain::cell_of(Vec2 point) const {
  return {core::floor_to_int(point.x / size_), core::floor_to_int(point.y / size_)};
}

void Terrain::merge(const Piece& piece, bool trimming) {
  merged_.emplace(cell_of(piece.at()), std::pair{piece, trimming});
}

Color Terrain::grass_at(Vec2 point) const {
  const float drift =
      core::noise(site_.seed + 3, point / 9.0F) * 0.7F + core::noise(site_.seed + 4, point / 3.0F) * 0.3F;
  return blend(site_.theme.palette.grass, site_.theme.palette.light_grass,
               core::smoothstep(0.2F, 0.8F, drift));
}

void Terrain::add_town(gfx::MeshBuilder& mesh, Cell cell, int cells) const {
  const Palette& palette = site_.theme.palette;
  const auto sample = [&](Vec2 point) {
    const float paving = -site_.lawns.at(point);
    const float open = std::min(site_.pits.at(point) - 0.1F, 0.2F - site_.outline.beyond(point));
    return gfx::GroundSample{
        0, grass_at(point), {open, site_.streets.at(point) + gutter_width, paving, paving - kerb_width}};
  };
  gfx::add_ground(
      mesh, {sample, {hole, palette.street, palette.plaza, palette.kerb}, size_ / core::to_float(cells)},
      cell.first * cells, cell.second * cells, cells);
}

void Terrain::add_country(gfx::MeshBuilder& mesh, Cell cell) const {
  const Palette& palette = site_.theme.palette;
  const auto sample = [&](Vec2 point) {
    const float inland = site_.outline.strand(point.x) - point.y;
    const float beyond = site_.outline.beyond(point);
    const float wild = std::max(9 - beyond, 13 - inland);
    return gfx::GroundSample{
        site_.outline.height(point),
        grass_at(point).shaded(0.93F),
        {std::min(beyond + 0.4F, inland + 3), inland - 7, std::max(crop_edge(site_.seed, point, 0), wild),
         std::max(crop_edge(site_.seed, point, 1), wild)}};
  };
  gfx::add_ground(mesh,
                  {sample, {hole, palette.sand, palette.crops[0], palette.crops[1]}, size_ / country_cells},
                  cell.first * country_cells, cell.second * country_cells, country_cells);
}

void Terrain::add_sea(gfx::MeshBuilder& mesh, Cell cell) const {
  const Waters& sea = site_.theme.sea;
  const auto sample = [&](Vec2 point) {
    const float out = point.y - site_.outline.waterline(point.x);
    const float depth = out + (core::noise(site_.seed + 5, point / 7.0F) - 0.5F) * 7;
    return gfx::GroundSample{sea.level,
                             blend(sea.shallows, sea.deeps, core::smoothstep(-1, 13, depth)),
                             {out + 0.9F, out - 0.55F, 1, 1}};
  };
  gfx::add_ground(mesh, {sample, {hole, site_.theme.palette.foam}, size_ / country_cells},
                  cell.first * country_cells, cell.second * country_cells, country_cells);
}

// Stones lie in courses. Those that are left out look like worn ones.
void Terrain::add_cobble(gfx::MeshBuilder& mesh, int column, int row) const {
  const Vec2 size = size_ / Vec2(cobble_columns, cobble_rows);
  const Vec2 at = Vec2(core::to_float(column) + (row % 2 == 0 ? 0 : 0.5F), row) * size;
  const float street = site_.streets.at(at);
  const bool on_street = street < -0.42F;
  const float dice = core::lattice_noise(site_.seed + 6, column, row);
  if (!on_street && (street < 0.15F || site_.lawns.at(at) < 0.3F)) return;
  if (dice < 0.3F || site_.pits.at(at) < 0.6F || site_.outline.beyond(at) > -0.6F) return;
  constexpr std::array<Vec2, 6> shape{
      {{-0.46F, 0.1F}, {-0.33F, 0.43F}, {0.36F, 0.43F}, {0.46F, -0.1F}, {0.33F, -0.43F}, {-0.36F, -0.43F}}};
  std::array<Vec3, shape.size()> corners{};
  std::ranges::transform(shape, corners.begin(),
                         [&](Vec2 corner) { return lifted(at + corner * size, 0.015F); });
  const Palette& palette = site_.theme.palette;
  const Color stone =
      blend(on_street ? palette.street : palette.plaza, palette.kerb, dice > 0.9F ? 0.4F : 0.1F);
  mesh.face(corners, {stone.shaded(dice < 0.45F ? 0.92F : core::mix(0.99F, 1.08F, dice))});
}

void Terrain::add_cobbles(gfx::MeshBuilder& mesh, Cell cell) const {
  for (int row = 0; row < cobble_rows; ++row) {
    for (int column = 0; column < cobble_columns; ++column) {
      add_cobble(mesh, cell.first * cobble_columns + column, cell.second * cobble_rows + row);
    }
  }
}

Terrain::Chunk Terrain::build(Cell cell, bool close) const {
  const Vec2 centre = (Vec2(cell.first, cell.second) + 0.5F) * size_;
  const float beyond = site_.outline.beyond(centre);
  const float out = centre.y - site_.outline.waterline(centre.x);
  gfx::MeshBuilder ground;
  gfx::MeshBuilder water;
  for (auto [entry, last] = merged_.equal_range(cell); entry != last; ++entry) {
    const auto& [piece, trimming] = entry->second;
    if (close || !trimming) ground.append(*piece.prop->lit.mesh, piece.where);
  }
  if (beyond < size_ && close) add_cobbles(ground, cell);
  if (beyond < size_) add_town(ground, cell, close ? near_town_cells : far_town_cells);
  if (beyond > -size_ && out < size_ * 1.5F) add_country(ground, cell);
  if (out > -size_ * 1.5F) add_sea(water, cell);
  return {ground.finish(), water.finish()};
}

void Terrain::draw(gfx::Scene& scene) const {
  const gfx::Viewpoint& view = scene.viewpoint();
  const Vec2 target{view.camera.target.x, view.camera.target.z};
  // Beyond this there is only fog.
  const float range = scene.lighting().fog_start + scene.lighting().fog_depth + view.camera.distance / 2;
  Vec2 low = target;
  Vec2 high = target;
  for (const Vec2 corner : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
    const Vec3 seen = view.to_plane(corner * view.screen, site_.theme.sea.level);
    const Vec2 point = target + core::limit_length(core::flat(seen) - target, range);
    low = glm::min(low, point - 2.0F);
    high = glm::max(high, point + 2.0F);
  }
  const float detailed = scene.preset == gfx::Preset::low ? low_detail_distance : detail_distance;
  const auto [left, top] = cell_of(low);
  const auto [right, bottom] = cell_of(high);
  for (int row = top; row <= bottom; ++row) {
    for (int column = left; column <= right; ++column) {
      const Vec3 centre = lifted((Vec2(column, row) + 0.5F) * size_);
      if (!view.sees(centre, size_ * 0.85F)) continue;
      const bool close = glm::distance(centre, view.eye) < detailed;
      Chunk& chunk = chunks_[{{column, row}, close}];
      if (!chunk.ground) chunk = build({column, row}, close);
      scene.add(chunk.ground, gfx::Mat4(1), {.layer = gfx::Layer::ground});
      scene.add(chunk.water, gfx::Mat4(1), {.layer = gfx::Layer::water});
    }
  }
}

}  // namespace party::townscape
