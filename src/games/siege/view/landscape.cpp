#include "games/siege/view/landscape.hpp"

namespace siege {
namespace {

constexpr float ground_cell = 1.5F;
constexpr int chunk_cells = 12;
constexpr float chunk_size = ground_cell * chunk_cells;
constexpr float water_level = -0.25F;
constexpr float shore_slope = 0.22F;
constexpr float plaza_radius = 3.6F;

// The smaller of two distances, with the corner between their shapes rounded over `reach`.
float merge_edges(float a, float b, float reach) {
  const float overlap = std::max(reach - std::abs(a - b), 0.0F) / reach;
  return std::min(a, b) - overlap * overlap * reach / 4;
}

}  // namespace

Landscape::Landscape(const Setting& setting, const World& world)
    : setting_(setting),
      look_(setting.look.ground),
      seed_(world.seed),
      half_size_(core::to_float(world.half_size)),
      water_(world.water),
      roads_(world.roads) {
  for (std::vector<Vec2>& road : roads_) road.insert(road.begin(), village_fire.centre);
}

float Landscape::water_edge(Vec2 place) const {
  float edge = 100;
  for (const sim::Circle& pool : water_)
    edge = std::min(edge, core::distance(place, pool.centre) - pool.radius);
  return edge;
}

float Landscape::road_edge(Vec2 place) const {
  float nearest = 10'000;
  for (const std::vector<Vec2>& road : roads_) {
    for (std::size_t at = 1; at < road.size(); ++at) {
      nearest = std::min(
          nearest, core::length_squared(place - core::nearest_on_segment(place, road[at - 1], road[at])));
    }
  }
  const float wander = (core::noise(seed_ + 1, place / 4.0F) - 0.5F) * 0.5F;
  return merge_edges(std::sqrt(nearest) - road_width / 2, core::length(place) - plaza_radius, 2) + wander;
}

float Landscape::beyond_edge(Vec2 place) const {
  return std::max(std::abs(place.x), std::abs(place.y)) - half_size_;
}

float Landscape::height_at(Vec2 place) const {
  const float wild = core::smoothstep(2, 12, distance_to_walls(place));
  if (wild == 0) return 0;
  const float hills = core::noise(seed_, place / 11.0F) * 0.8F + core::noise(seed_ + 2, place / 4.0F) * 0.2F;
  const float land = hills * look_.hill_height * wild + core::smoothstep(0, 14, beyond_edge(place)) * 2.5F;
  const float shore = water_edge(place);
  return core::mix(water_level + std::max(shore, -3.0F) * shore_slope, land,
                   core::smoothstep(1.5F, 8, shore));
}

Color Landscape::grass_at(Vec2 place) const {
  const float drift =
      core::noise(seed_ + 3, place / 10.0F) * 0.75F + core::noise(seed_ + 4, place / 3.0F) * 0.25F;
  const Color grass = blend(look_.grass, look_.light_grass, core::smoothstep(0.15F, 0.85F, drift));
  return blend(grass, look_.blighted, core::smoothstep(-12, 4, beyond_edge(place) + drift * 8 - 4));
}

Landscape::Chunk Landscape::build(int column, int row) const {
  const auto ground = [&](Vec2 place) {
    const float road = road_edge(place);
    return gfx::GroundSample{
        height_at(place), grass_at(place), {road, road - 0.3F, water_edge(place) - 0.9F, 1}};
  };
  const auto water = [&](Vec2 place) {
    const float edge = water_edge(place);
    return gfx::GroundSample{water_level,
                             blend(look_.shallows, look_.deeps, core::saturate(-edge / 3)),
                             {0.7F - edge, -0.28F - edge, 1, 1}};
  };
  const Vec2 corner = Vec2(column, row) * chunk_size;
  core::Random random = core::Random::from(seed_, static_cast<std::uint64_t>(column * 1000LL + row));
  Chunk chunk;
  gfx::MeshBuilder mesh;
  gfx::add_ground(mesh, {ground, {look_.road, look_.verge, look_.sand}, ground_cell}, column * chunk_cells,
                  row * chunk_cells, chunk_cells);
  strew(mesh, corner, random);
  chunk.ground = mesh.finish();
  if (water_edge(corner + chunk_size / 2) < chunk_size) {
    gfx::add_ground(mesh, {water, {gfx::white.faded(0), look_.foam}, ground_cell / 2},
                    column * chunk_cells * 2, row * chunk_cells * 2, chunk_cells * 2);
  }
  chunk.water = mesh.finish();
  plant_border(chunk, corner, random);
  return chunk;
}

void Landscape::strew(gfx::MeshBuilder& mesh, Vec2 corner, core::Random& random) const {
  const auto somewhere = [&] { return corner + Vec2{random.fraction(), random.fraction()} * chunk_size; };
  const auto put = [&](const core::ModelId& id, Vec3 at, float scale) {
    mesh.append(*setting_.model(id).mesh, gfx::placed(at, random.range(0, core::tau), scale));
  };
  for (const ui::Scatter& scatter : look_.cover) {
    for (int copy = 0; copy < scatter.count; ++copy) {
      const Vec2 place = somewhere();
      if (road_edge(place) < 0.3F || water_edge(place) < 1 || beyond_edge(place) > 1) continue;
      put(scatter.model, lift(place), random.range(scatter.scale.x, scatter.scale.y));
    }
  }
  for (int attempt = 0; attempt < 70; ++attempt) {
    const Vec2 place = somewhere();
    const float edge = water_edge(place);
    if (std::abs(edge - 0.3F) < 0.6F) put(random.pick(look_.shore), lift(place), random.range(0.9F, 1.4F));
    if (edge < -0.8F && edge > -1.6F)
      put(look_.afloat, {place.x, water_level + 0.07F, place.y}, random.range(0.8F, 1.3F));
  }
}

void Landscape::plant_border(Chunk& chunk, Vec2 corner, core::Random& random) const {
  constexpr int trees_across = 8;
  for (int at = 0; at < trees_across * trees_across; ++at) {
    const Vec2 cell =
        Vec2(at % trees_across, at / trees_across) + Vec2{random.range(0.2F, 0.8F), random.range(0.2F, 0.8F)};
    const Vec2 place = corner + cell * (chunk_size / trees_across);
    if (beyond_edge(place) < 0.3F) continue;
    chunk.trees.emplace_back(&setting_.model(random.pick(look_.border)),
                             gfx::placed(lift(place), random.range(0, core::tau), random.range(0.9F, 1.35F)));
  }
}

void Landscape::draw(gfx::Scene& scene) {
  const gfx::Viewpoint& view = scene.viewpoint();
  const Vec3 far = view.to_plane({0, 0}, -1);
  const Vec3 near = view.to_plane(view.screen, 6);
  const auto cell = [](float metres) { return core::floor_to_int(metres / chunk_size); };
  const float half_width = std::min(view.camera.target.x - far.x, 120.0F) + 2;
  for (int row = cell(far.z - 2); row <= cell(near.z + 10); ++row) {
    for (int column = cell(view.camera.target.x - half_width);
         column <= cell(view.camera.target.x + half_width); ++column) {
      auto found = chunks_.find({column, row});
      if (found == chunks_.end()) found = chunks_.emplace(std::pair{column, row}, build(column, row)).first;
      scene.add(found->second.ground, gfx::Mat4(1), {.layer = gfx::Layer::ground});
      scene.add(found->second.water, gfx::Mat4(1), {.layer = gfx::Layer::water});
      for (const auto& [model, where] : found->second.trees) scene.add(*model, where, {.brightness = 0.7F});
    }
  }
}

std::shared_ptr<const gfx::Image> Landscape::map(const World& world, int pixels) const {
  auto image = std::make_shared<gfx::Image>(pixels, pixels);
  const float metres = 2 * half_size_ / core::to_float(pixels);
  for (int y = 0; y < pixels; ++y) {
    for (int x = 0; x < pixels; ++x) {
      const Vec2 place = (Vec2(x, y) + 0.5F) * metres - half_size_;
      Color color = blend(grass_at(place).shaded(0.62F), look_.road.shaded(0.8F),
                          core::saturate(0.5F - road_edge(place) / metres));
      color = blend(color, look_.shallows, core::saturate(0.5F - water_edge(place) / metres));
      image->at(x, y) = gfx::premultiplied(color);
    }
  }
  for (const Node& node : world.nodes) {
    const Vec2 pixel = (node.position + half_size_) / metres;
    const auto inside = [&](float along) { return std::clamp(core::floor_to_int(along), 0, pixels - 1); };
    image->at(inside(pixel.x), inside(pixel.y)) = gfx::premultiplied(look_.grass.shaded(0.4F));
  }
  return image;
}

}  // namespace siege
