#include "games/dash/view/camp/kingdom.hpp"

#include "gfx/ground.hpp"

namespace dash {
namespace {

constexpr float stage_spacing = 3.8F;
constexpr int road_steps = 8;  // from one stage to the next
constexpr float sea_level = -0.55F;
constexpr int chunk_cells = 10;

float longest_side(const gfx::Model& model) {
  const Vec3 size = model.mesh->high - model.mesh->low;
  return std::max({size.x, model.height(), size.z, 0.01F});
}

float footprint_of(const Fixture& fixture) {
  const Vec3 size = fixture.model->mesh->high - fixture.model->mesh->low;
  return (size.x + size.z) / 4 * fixture.scale;
}

std::vector<gfx::SharedMesh> chunks_of(const gfx::Land& land, const Rect& area) {
  const float side = land.cell * chunk_cells;
  std::vector<gfx::SharedMesh> chunks;
  for (int x = core::floor_to_int(area.x / side); x < core::ceil_to_int(area.right() / side); ++x) {
    for (int y = core::floor_to_int(area.y / side); y < core::ceil_to_int(area.bottom() / side); ++y) {
      gfx::MeshBuilder mesh;
      gfx::add_ground(mesh, land, x * chunk_cells, y * chunk_cells, chunk_cells);
      if (mesh.triangles() > 0) chunks.push_back(mesh.finish());
    }
  }
  return chunks;
}

}  // namespace

Vec3 road_point(float along) {
  const float turn = along * 1.25F + 0.6F;
  return {along * stage_spacing - 0.7F * std::sin(2 * turn), 0,
          (2.5F + 0.4F * std::sin(along * 0.7F)) * std::sin(turn) - 0.5F};
}

Kingdom::Kingdom(const Setting& setting, const ZoneLooks& zones, const CampLook& look,
                 const std::vector<Ref<Stage>>& stages) {
  stops_.reserve(stages.size());
  for (const Ref<Stage> stage : stages) {
    const Ref<Zone> zone = setting.content.stage[stage].zone;
    const auto region = look.regions.find(setting.content.zone.id(zone));
    stops_.push_back({region == look.regions.end() ? &look.wilds : &region->second,
                      setting.assets.look.lighting(look_of(setting.content, zones, zone).sky.light)});
  }
  // The road begins a stage before the first, and ends one after the last.
  road_.resize((stops_.size() + 1) * road_steps + 1);
  for (int step = 0; step < std::ssize(road_); ++step) {
    const Vec3 point = road_point(core::to_float(step) / road_steps - 1);
    road_[step] = {point.x, point.z};
  }
  lay_land();
  lay_sea(look);
  lay_road();
  place(setting.assets.models, {look.castle, 6}, road_.back() + Vec2(1.2F, -0.4F), -0.3F);
  raise_sights(setting.assets.models);
  scatter(setting.assets.models);
}

Kingdom::Blend Kingdom::blend_at(float along) const {
  along = std::clamp(along, 0.0F, last());
  const int before = core::floor_to_int(along);
  return {stops_[before], stops_[core::ceil_to_int(along)], along - core::to_float(before)};
}

float Kingdom::distance_to_road(Vec2 place) const {
  const int end = static_cast<int>(road_.size()) - 1;
  const int level = std::clamp(core::round_to_int((place.x / stage_spacing + 1) * road_steps), 0, end);
  float nearest = core::distance(place, road_[level]);
  for (int step = std::max(level - road_steps, 0); step <= std::min(level + road_steps, end); step += 2)
    nearest = std::min(nearest, core::distance(place, road_[step]));
  return nearest;
}

Kingdom::Spot Kingdom::survey(Vec2 place) const {
  const float wander = core::noise(11, place / 5.0F) - 0.5F;
  const Blend here = blend_at(place.x / stage_spacing + wander);
  const RegionLook& from = *here.from.region;
  const RegionLook& to = *here.to.region;
  const Vec2 coasts = core::mix(from.coasts, to.coasts, here.share);
  const float ends =
      std::min(place.x - road_.front().x, road_.back().x - place.x) + 7 - core::square(place.y + 3) / 24;
  const float to_road = distance_to_road(place);
  const float inland =
      std::max(std::min({place.y - coasts.x, coasts.y - place.y, ends}) + 3 * wander, 2.3F - to_road);

  const float hills = core::mix(from.hills, to.hills, here.share) * core::noise(12, place / 3.5F) *
                      core::smoothstep(2.2F, 7, to_road) * core::smoothstep(0, 3, inland);
  const float drift = core::smoothstep(0.2F, 0.8F, core::noise(13, place / 4.0F));
  const auto color_in = [&](const RegionLook& region) {
    return gfx::blend(region.shore, gfx::blend(region.ground[0], region.ground[1], drift),
                      core::smoothstep(0, 1, inland));
  };
  return {inland, to_road, hills - 1.3F * (1 - core::smoothstep(-1.4F, 0.5F, inland)),
          gfx::blend(color_in(from), color_in(to), core::smoothstep(0.25F, 0.75F, here.share))};
}

// Neither the land nor the sea is drawn where the other hides it.
void Kingdom::lay_land() {
  const auto sample = [&](Vec2 place) {
    const Spot spot = survey(place);
    return gfx::GroundSample{spot.height, spot.color, {spot.inland + 1.2F, 1, 1, 1}};
  };
  land_ = chunks_of({sample, {gfx::black.faded(0)}, 1.1F}, {-14, -22, road_.back().x + 24, 33});
}

void Kingdom::lay_sea(const CampLook& look) {
  constexpr float beyond = 44;  // as far as the widest screen sees
  const auto sample = [&](Vec2 place) {
    const float inland = survey(place).inland;
    return gfx::GroundSample{sea_level,
                             gfx::blend(look.deeps, look.shallows, core::smoothstep(-6, -0.5F, inland)),
                             {0.6F - inland, -0.85F - inland, 1, 1}};
  };
  sea_ = chunks_of({sample, {gfx::black.faded(0), look.surf}, 1.8F},
                   {-beyond, -34, road_.back().x + 2 * beyond, 50});
}

void Kingdom::lay_road() {
  gfx::MeshBuilder mesh;
  const int end = static_cast<int>(road_.size()) - 1;
  const auto kerb = [&](int step, float out, float height) {
    const Vec2 heading = core::unit(road_[std::min(step + 1, end)] - road_[std::max(step - 1, 0)]);
    const Vec2 point = road_[step] + core::perpendicular(heading) * out;
    return Vec3(point.x, height, point.y);
  };
  for (int step = 0; step < end; ++step) {
    const Blend here = blend_at(core::to_float(step) / road_steps - 1);
    const Color color = gfx::blend(here.from.region->road, here.to.region->road, here.share);
    const auto strip = [&](float half, float height, float brightness) {
      mesh.face(std::array{kerb(step, -half, height), kerb(step, half, height), kerb(step + 1, half, height),
                           kerb(step + 1, -half, height)},
                {color.shaded(brightness)});
    };
    strip(0.62F, 0.03F, 0.68F);
    strip(0.48F, 0.05F, step % 2 == 0 ? 1 : 0.95F);
  }
  land_.push_back(mesh.finish());
}

void Kingdom::place(const gfx::Models& models, const Miniature& miniature, Vec2 at, float yaw) {
  const gfx::Model& model = models[miniature.model];
  fixtures_.push_back({.model = &model,
                       .at = {at.x, std::max(survey(at).height - 0.04F, sea_level), at.y},
                       .yaw = yaw,
                       .scale = miniature.size / longest_side(model),
                       .phase = at.x + at.y + 100});
}

// A region of few stages has room for only its first sights.
void Kingdom::raise_sights(const gfx::Models& models) {
  for (int first = 0, count = 0; first < std::ssize(stops_); first += count) {
    const RegionLook* region = stops_[first].region;
    const auto start = stops_.begin() + first;
    count = static_cast<int>(
        std::find_if(start, stops_.end(), [&](const Stop& stop) { return stop.region != region; }) - start);
    for (const Miniature& sight : region->sights | std::views::take(2 * count - 1)) {
      const float along = core::to_float(first) - 0.5F + sight.at.x * core::to_float(count);
      place(models, sight, {along * stage_spacing, sight.at.y}, 0.7F * (0.5F - sight.at.x));
    }
  }
}

void Kingdom::scatter(const gfx::Models& models) {
  constexpr float tries_a_metre = 3.2F;
  core::Random random;
  for (int left = core::round_to_int((road_.back().x + 18) * tries_a_metre); left > 0; --left) {
    const Vec2 at{random.range(-11, road_.back().x + 7), random.range(-14, 7)};
    const RegionLook& region = *blend_at(at.x / stage_spacing + 0.5F).from.region;
    if (region.scatter.empty()) continue;
    Miniature miniature = random.pick(region.scatter);
    miniature.size *= random.range(0.85F, 1.15F);
    const Spot spot = survey(at);
    // What stands on the camera's side of the road must keep farther off, or it would hide a pin.
    const float clearance =
        0.9F + miniature.size * (distance_to_road(at - Vec2(0, 1)) < spot.to_road ? 0.9F : 0.45F);
    const bool crowded = std::ranges::any_of(fixtures_, [&](const Fixture& other) {
      return core::within(at, {other.at.x, other.at.z}, footprint_of(other) + miniature.size * 0.35F);
    });
    if (crowded || spot.to_road < clearance || (miniature.afloat ? spot.inland > -1.4F : spot.inland < 0.7F))
      continue;
    place(models, miniature, at, random.range(-0.8F, 0.8F));
  }
}

void Kingdom::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float along, float clock) const {
  const Blend here = blend_at(along);
  gfx::Lighting light = gfx::blend(here.from.light, here.to.light, here.share);
  light.fog_start = 6;
  light.fog_depth = 160;
  scene.begin(viewpoint, light, clock);
  for (const gfx::SharedMesh& chunk : land_) scene.add(chunk, gfx::Mat4(1), {.layer = gfx::Layer::ground});
  for (const gfx::SharedMesh& chunk : sea_) scene.add(chunk, gfx::Mat4(1), {.layer = gfx::Layer::water});
  for (const Fixture& fixture : fixtures_) {
    const float footprint = footprint_of(fixture);
    const bool shaded = std::abs(fixture.at.y) < 0.15F && footprint < 1.2F;
    scene.add(*fixture.model, gfx::placed(fixture.at, fixture.yaw, fixture.scale),
              {.blob = shaded ? footprint : 0}, gfx::pose_at(*fixture.model, "idle", clock + fixture.phase));
  }
}

}  // namespace dash
