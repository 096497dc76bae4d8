#include "games/dash/view/land/landscape.hpp"

#include "gfx/ground.hpp"

namespace dash {
namespace {

constexpr Rect stage_floor{-12, -5, 24, 24};
// A clearing is a hilltop, so that a camera which looks down still has some sky.
constexpr float hilltop_radius = 16;
constexpr float hilltop_curve = 0.002F;

float fall_at(Vec2 place) {
  const float out = core::length({place.x, std::min(place.y, 0.0F)});
  return hilltop_curve * core::square(std::max(0.0F, out - hilltop_radius));
}

float beyond_stage(Vec2 place) {
  return core::length(
      {std::max(0.0F, std::abs(place.x) - stage_floor.right()), std::max(0.0F, stage_floor.y - place.y)});
}

float clearing_height(const GroundLook& ground, Vec2 place) {
  return ground_height(ground, place, std::min(beyond_stage(place) * 0.3F, 8.0F)) - fall_at(place);
}

void add_ruts(gfx::MeshBuilder& mesh, const RoadLook& road) {
  constexpr int scuffs = 36;
  core::Random random;
  for (int scuff = 0; scuff < scuffs; ++scuff) {
    const Vec2 place = Vec2(0, 0.6F) + random.in_disc(1) * Vec2(7.5F, 2.6F);
    const float length = random.range(0.3F, 1.1F);
    const Vec3 at{place.x, -0.015F, place.y};
    mesh.face(std::array{at - Vec3(length, 0, 0), at + Vec3(0, 0, 0.11F), at + Vec3(length, 0, 0),
                         at - Vec3(0, 0, 0.11F)},
              {road.colors[0].shaded(scuff % 2 == 0 ? 0.91F : 1.05F)});
  }
}

gfx::Lighting dimmed(gfx::Lighting light, float gloom) {
  light.sun *= 1 - 0.45F * gloom;
  light.sky *= 1 - 0.5F * gloom;
  light.fog *= 1 - 0.93F * gloom;
  light.fog_start = core::mix(light.fog_start, 1.0F, gloom);
  light.fog_depth = 1 / core::mix(1 / light.fog_depth, 1 / 26.0F, gloom);
  return light;
}

}  // namespace

Clearing::Clearing(const Setting& setting, const ZoneLooks& looks, Ref<Zone> zone)
    : look_(&look_of(setting.content, looks, zone)),
      lighting_(setting.assets.look.lighting(look_->sky.light)),
      skyline_(setting.assets.models, look_->sky) {
  // A thin haze sets the scenery back from whoever stands in front of it, and leaves the landmarks clear.
  lighting_.fog_start = 0;
  lighting_.fog_depth *= 1.5F;
  lay_ground();
  fence_in(setting.assets.models);
  core::Random random;
  for (const Band& band : look_->bands) plant(setting.assets.models, band, random);
  if (!look_->bands.empty()) strew(setting.assets.models, look_->bands.front(), random);
}

void Clearing::lay_ground() {
  constexpr int half_cells = 20;
  const RoadLook& road = look_->road;
  const auto sample = [&](Vec2 place) {
    const float oval = core::length((place - Vec2(0, 0.6F)) / Vec2(10.5F, 4.2F)) - 1;
    const float track = std::abs(place.y - 0.6F) / 4.2F - 0.5F;
    const float edge = road.seam ? 1 : std::min(oval, track) + 0.25F * (core::noise(7, place / 3.0F) - 0.5F);
    return gfx::GroundSample{clearing_height(look_->ground, place) - 0.03F,
                             ground_color(look_->ground, place),
                             {edge + 0.16F, edge, 1, 1}};
  };
  gfx::MeshBuilder mesh;
  gfx::add_ground(mesh, {sample, {road.colors[0], road.colors[1]}, 3}, -half_cells, -half_cells,
                  2 * half_cells);
  ground_ = mesh.finish();
  if (road.seam) {
    add_paving(mesh, road, stage_floor, 0);
  } else {
    add_ruts(mesh, road);
  }
  floor_ = mesh.finish();
}

void Clearing::fence_in(const gfx::Models& models) {
  if (!look_->road.edge) return;
  const gfx::Model* edge = &models[*look_->road.edge];
  for (int piece = 0; piece < core::round_to_int(stage_floor.w / edge_length); ++piece) {
    const float along = (core::to_float(piece) + 0.5F) * edge_length;
    fixtures_.push_back({edge, {stage_floor.x + along, 0, stage_floor.y}, core::pi / 2});
    if (!look_->road.seam || along > stage_floor.h * 0.75F) continue;
    for (const float x : {stage_floor.x, stage_floor.right()})
      fixtures_.push_back({edge, {x, 0, stage_floor.y + along}});
  }
}

// What is lower than an ankle also lies about the rim of an earthen floor.
void Clearing::strew(const gfx::Models& models, const Band& band, core::Random& random) {
  constexpr int tries = 44;
  for (int index = 0; index < tries && !look_->road.seam; ++index) {
    Fixture fixture = pick_fixture(models, band, random);
    const Vec2 way = random.heading();
    const Vec2 place = Vec2(0, 0.6F) + way * Vec2(10.5F, 4.2F) * random.range(0.85F, 1.3F);
    fixture.at = {place.x, -0.03F, place.y};
    fixture.scale *= 0.6F;
    if (fixture.model->height() < 0.45F) fixtures_.push_back(fixture);
  }
}

// The bands bend round the back of the stage, the tall ones farther off than they are from the road.
void Clearing::plant(const gfx::Models& models, const Band& band, core::Random& random) {
  constexpr float farthest_band = 30;
  constexpr float sweep = core::radians(215);
  if (band.across.x > farthest_band) return;
  const auto depth_of = [](float across) { return (across - 2.5F) * (across > 8 ? 2.1F : 1); };
  const float arc = sweep * (11 + depth_of(band.across.x));
  const int count = core::ceil_to_int(arc / band.every * (band.lined_up ? 1 : 1.5F));
  for (int index = 0; index < count; ++index) {
    Fixture fixture = pick_fixture(models, band, random);
    fixture.model = &models[band.models[static_cast<std::size_t>(index) % band.models.size()]];
    const float step = core::to_float(index) + (band.lined_up ? 0.5F : random.range(0.25F, 0.75F));
    const float bearing = (step / core::to_float(count) - 0.5F) * sweep;
    const Vec2 way{std::sin(bearing), -std::cos(bearing)};
    const float to_fence = 1 / std::max(std::abs(way.x) / stage_floor.right(), way.y / stage_floor.y);
    const Vec2 place = way * (to_fence + 0.6F + depth_of(random.range(band.across.x, band.across.y)));
    const bool tall = fixture.model->height() * fixture.scale > 4.5F;
    const bool hides_view = fixture.model->height() > 3 && std::abs(bearing) < 0.22F;
    if (!random.chance(band.chance) || hides_view) continue;
    fixture.at = {place.x, band.on_piles ? -fall_at(place) : clearing_height(look_->ground, place) - 0.05F,
                  place.y};
    fixture.yaw = fixture.yaw - core::radians(core::mix(band.turn.x, band.turn.y, 0.5F)) - bearing * 0.8F;
    fixture.scale *= tall ? 0.72F : 0.9F;
    fixtures_.push_back(fixture);
  }
}

void Clearing::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float gloom) const {
  const float brow = core::length({viewpoint.eye.x, viewpoint.eye.z}) + hilltop_radius;
  const Horizon horizon{dip_over(brow, hilltop_curve, viewpoint.eye.y), 0.5F};
  const float brightness = 1 - 0.75F * gloom;
  scene.begin(viewpoint, dimmed(lighting_, gloom), clock_);
  draw_sky(scene, look_->sky, look_->sky, 0, horizon, brightness);
  const gfx::Style underfoot{.layer = gfx::Layer::ground, .brightness = 1 - 0.6F * gloom};
  scene.add(floor_, gfx::Mat4(1), underfoot);
  scene.add(ground_, gfx::Mat4(1),
            {.layer = look_->ground.sea ? gfx::Layer::water : gfx::Layer::ground,
             .brightness = underfoot.brightness});
  skyline_.draw(scene, horizon, 1, brightness);
  for (const Fixture& fixture : fixtures_) {
    const bool grounded = look_->ground.level == 0 && core::length({fixture.at.x, fixture.at.z}) < 28;
    draw_fixture(scene, fixture, gfx::placed(fixture.at, fixture.yaw, fixture.scale), grounded);
  }
  draw_weather(scene, look_->weather, 0.6F * (1 - gloom));
}

}  // namespace dash
