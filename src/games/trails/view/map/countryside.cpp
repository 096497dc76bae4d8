#include "games/trails/view/map/countryside.hpp"

#include "gfx/ground.hpp"

namespace trails {
namespace {

constexpr float ground_cell = 1.5F;
constexpr int chunk_cells = 8;
constexpr float chunk_side = ground_cell * chunk_cells;
constexpr float water_drop = 0.14F;
constexpr Color no_cover{0, 0, 0, 0};

core::Random dice_of(Cell cell) {
  return core::Random::from(static_cast<core::Seed>(cell.x), static_cast<core::Seed>(cell.y));
}

}  // namespace

Countryside::Countryside(const ui::Assets& assets, const MapChart& chart, std::optional<Vec3> stage_front)
    : assets_(assets), chart_(chart), stage_front_(stage_front) {
  for (const MapLandmark& landmark : chart.landmarks) {
    const Vec2 at = landmark.at * MapChart::spacing;
    built_.push_back(
        {&assets.models[landmark.model],
         gfx::placed({at.x, chart.level(at), at.y}, core::radians(landmark.turn), landmark.scale)});
  }
  for (const MapChart::Spot& spot : chart.spots) {
    if (spot.place->terrace.id.empty()) continue;
    built_.push_back(
        {&assets.models[spot.place->terrace], gfx::transform(spot.at, {}, {spot.size, 1, spot.size})});
  }
  for (const MapChart::Path& path : chart.paths) build_bridge(path);

  std::vector<Cell> taken;
  for (const Cell step : {Cell(0, -1), Cell(0, 1), Cell(1, 0), Cell(-1, 0), Cell(-1, -1), Cell(1, -1)}) {
    for (const MapChart::Spot& spot : chart.spots) {
      const Cell cell = spot.cell + step;
      if (chart.has_tile(cell) || std::ranges::count(taken, cell) > 0) continue;
      taken.push_back(cell);
      build_works(spot, cell);
    }
  }
}

// Sheared to its slope, so that its posts stay upright.
void Countryside::build_bridge(const MapChart::Path& path) {
  if (path.bridge.id.empty()) return;
  const Vec3 from = chart_.spots[path.from].at;
  const Vec3 to = chart_.spots[path.to].at;
  gfx::Mat4 where = gfx::placed((from + to) / 2.0F, gfx::yaw_towards(core::flat(to - from)));
  where[2].y = (to.y - from.y) / (MapChart::spacing - 2 * MapChart::pad_radius);
  built_.push_back({&assets_.models[path.bridge], where});
}

// Neighbours differ, and one that would hide the tile behind it stands lower.
void Countryside::build_works(const MapChart::Spot& beside, Cell cell) {
  constexpr float highest_before_a_tile = 1.6F;
  constexpr float duller = 0.6F;  // than the trail, which must stand out
  const std::vector<core::ModelId>& works = beside.place->works;
  const Vec2 at = Vec2(cell) * MapChart::spacing;
  if (works.empty() || chart_.landmark_edge(at) < 1) return;
  const gfx::Model& model = assets_.models[works[std::abs(cell.x + 2 * cell.y) % works.size()]];
  float sunk = dice_of(cell).range(0.7F, 1.7F);
  if (chart_.has_tile(cell - Cell(0, 1))) sunk = std::max(sunk, model.height() - highest_before_a_tile);
  const float height = chart_.level(at) - sunk;
  if (!hides_stage(at, height + model.height()))
    built_.push_back({&model, gfx::placed(core::lifted(at, height)), duller, 0, (cell.x + cell.y) % 2 != 0});
}

bool Countryside::hides_stage(Vec2 at, float top) const {
  if (!stage_front_) return false;
  const Vec2 out = at - core::flat(*stage_front_);
  return out.y > -2 && std::abs(out.x) < 5 + 0.3F * out.y && top - stage_front_->y > 0.5F + 0.12F * out.y;
}

// Seen from the south, a thing covers about as much of the ground behind it as it is tall.
bool Countryside::hides_trail(Vec2 at, float radius, float top) const {
  const float tall = top - chart_.level(at);
  if (tall < -1) return false;
  if (chart_.trail_edge(at) < radius * 0.6F) return true;
  return tall > 0.7F && (chart_.trail_edge(at - Vec2(0, tall * 0.45F)) < radius * 0.6F + tall * 0.15F ||
                         chart_.trail_edge(at - Vec2(0, tall * 0.8F)) < tall * 0.15F);
}

void Countryside::grow(Cell cell, std::vector<Prop>& props) const {
  core::Random dice = dice_of(cell);
  const Vec2 at = (Vec2(cell) + 0.5F + dice.in_disc(0.5F)) * ground_cell;
  const MapChart::Site site = chart_.site(at);
  const bool wet = site.water_edge < 0;
  const float out = chart_.trail_edge(at);
  for (const MapGrowth& growth : site.place->growth) {
    if (growth.afloat != wet || out > growth.reach || !dice.chance(growth.chance)) continue;
    const gfx::Model& model = assets_.models[growth.model];
    const float scale = dice.range(growth.scale.x, growth.scale.y);
    const float radius = model.mesh->high.x * scale;
    const float foot = site.height - (wet ? water_drop / 2 : 0);
    const float top = foot + model.height() * scale;
    const bool tall = top - chart_.level(at) > 1;
    if (hides_trail(at, radius, top) || hides_stage(at, top)) continue;
    if (chart_.look.depth == 0 && chart_.landmark_edge(at - Vec2(0, tall ? 1.5F : 0)) < 0) continue;
    const float yaw = dice.range(-0.9F, 0.9F);
    const bool spare = dice.chance(out < 3 ? 0.35F : 0.55F);
    props.push_back({&model, gfx::placed(core::lifted(at, foot), yaw, scale), dice.range(0.85F, 1.12F),
                     tall ? radius * 0.8F : 0, spare});
    return;
  }
}

const Countryside::Chunk& Countryside::chunk(Cell which) {
  const auto [entry, fresh] = chunks_.try_emplace({which.x, which.y});
  Chunk& made = entry->second;
  if (!fresh) return made;
  const MapWorld& look = chart_.look;
  const Cell first = which * chunk_cells;
  bool wet = false;
  const auto land = [&](Vec2 at) {
    const MapChart::Site site = chart_.site(at);
    wet = wet || site.water_edge < 1;
    const float earth = look.depth > 0 ? 1 : site.earth_edge;
    return gfx::GroundSample{site.height, site.color, {site.water_edge, earth, site.water_edge - 0.4F, 1}};
  };
  const auto lake = [&](Vec2 at) {
    const float edge = chart_.site(at).water_edge;
    return gfx::GroundSample{chart_.level(at) - look.depth - water_drop,
                             look.water.shaded(1 + 0.09F * std::clamp(edge, -2.5F, 0.0F)),
                             {1 - edge, 1, 1, 1}};
  };
  gfx::MeshBuilder mesh;
  gfx::add_ground(mesh, {land, {no_cover, look.path, look.shore}, ground_cell}, first.x, first.y,
                  chunk_cells);
  made.ground = mesh.finish();
  if (wet) gfx::add_ground(mesh, {lake, {no_cover}, ground_cell}, first.x, first.y, chunk_cells);
  made.water = mesh.finish();
  for (int cell = 0; cell < chunk_cells * chunk_cells; ++cell)
    grow(first + Cell(cell % chunk_cells, cell / chunk_cells), made.props);
  return made;
}

void Countryside::stir(gfx::Particles& particles, Vec3 focus, float seconds) const {
  constexpr float reach = 22;
  constexpr float motes_a_second = 0.9F;
  const auto is_near = [&](Vec3 at) { return core::within(core::flat(at), core::flat(focus), reach); };
  for (const Prop& prop : built_) {
    if (!prop.spare && !prop.model->emitters.empty() && is_near(prop.where[3]))
      particles.stream(*prop.model, prop.where, seconds);
  }
  for (const MapChart::Spot& spot : chart_.spots) {
    if (!spot.place->air.id.empty() && is_near(spot.at))
      particles.stream(spot.place->air.id, spot.at + Vec3(0, 1.5F, 0), motes_a_second, seconds);
  }
}

void Countryside::draw(gfx::Scene& scene, const Prop& prop, std::optional<gfx::Pose> pose) {
  if (prop.spare && scene.preset == gfx::Preset::low) return;
  const gfx::Model& model = *prop.model;
  const float own_time = scene.seconds() + std::abs(prop.where[3].x * 0.7F + prop.where[3].z);
  if (!pose) pose = model.clips.empty() ? gfx::Pose{} : gfx::pose_at(model, "idle", own_time);
  scene.add(model, prop.where, {.brightness = prop.brightness, .blob = prop.blob}, *pose);
  scene.add_lamps(model, prop.where);
}

void Countryside::draw(gfx::Scene& scene, std::string_view clip, float seconds) {
  constexpr float farthest = 130;
  constexpr float chunk_radius = chunk_side * 0.85F;
  const gfx::Viewpoint& view = scene.viewpoint();
  const gfx::Lighting& light = scene.lighting();
  const float sight = std::min(view.camera.distance + light.fog_start + light.fog_depth, farthest);
  const Cell low(glm::floor((core::flat(view.eye) - sight) / chunk_side));
  const Cell high(glm::floor((core::flat(view.eye) + sight) / chunk_side));
  for (int row = high.y; row >= low.y; --row) {
    for (int column = low.x; column <= high.x; ++column) {
      const Vec2 middle = (Vec2(column, row) + 0.5F) * chunk_side;
      const Vec3 centre{middle.x, chart_.level(middle) - chart_.look.depth + 1.5F, middle.y};
      if (!view.sees(centre, chunk_radius) || glm::distance(centre, view.eye) > sight + chunk_radius)
        continue;
      const Chunk& seen = chunk({column, row});
      scene.add(seen.ground, gfx::Mat4(1), {.layer = gfx::Layer::ground});
      scene.add(seen.water, gfx::Mat4(1), {.layer = gfx::Layer::water});
      for (const Prop& prop : seen.props) draw(scene, prop);
    }
  }
  for (const Prop& prop : built_) {
    const bool acts = prop.model->clip(clip) != nullptr;
    draw(scene, prop, acts ? std::optional(gfx::pose_at(*prop.model, clip, seconds)) : std::nullopt);
  }
}

}  // namespace trails
