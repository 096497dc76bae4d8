#include "games/trails/view/map/waymarks.hpp"

#include "games/trails/rules/map.hpp"
#include "games/trails/rules/progress.hpp"

namespace trails {
namespace {

constexpr float star_delay = 0.22F;
constexpr float opening_delay = 1.3F;

// Swings from 0 up to about 1, and dies away.
float wobble(float seconds) {
  return 1.6F * std::sin(seconds * 14) * std::exp(-seconds * 5);
}

}  // namespace

void draw_map_pad(const Setting& setting, gfx::Scene& scene, const MapChart::Spot& spot, std::string_view pad,
                  float lit, float jolt) {
  const float width = spot.size * (1 + 0.16F * jolt);
  scene.add(setting.model(pad), gfx::transform(spot.at, {}, {width, 1 + 0.6F * jolt, width}),
            {.flash = gfx::white.faded(0.6F * jolt)});
  const gfx::Model& lamp = setting.model(lit > 0 ? "map_lamp_lit" : "map_lamp");
  const gfx::Mat4 where = gfx::placed(spot.at + Vec3(-1.2F, 0, -1.1F) * spot.size, 0, 1 + 0.2F * wobble(lit));
  scene.add(lamp, where);
  scene.add_lamps(lamp, where);
}

const gfx::Model& map_boss(const Setting& setting, const Stage& stage, bool beaten) {
  const gfx::Model& boss = setting.model(stage.boss ? "boss_" + stage.boss->look : std::string());
  return beaten ? freed_form(setting.assets.models, boss) : boss;
}

Waymarks::Waymarks(const Setting& setting, const MapChart& chart, const Progress& before, const State& now)
    : setting_(setting), chart_(chart) {
  std::vector<Face> old = faces(before);
  for (const Face& due : faces(now.progress)) {
    const std::size_t index = markers_.size();
    // One stage can lead straight to the next, and where Pip has been there is no lock left to open.
    old[index].open = old[index].open || due.cleared || chart.spots[index].stage == now.tile;
    markers_.push_back({old[index], due});
  }
}

std::vector<Waymarks::Face> Waymarks::faces(const Progress& progress) const {
  const std::vector<Ref<Stage>> open = open_tiles(setting_.content, progress, chart_.world);
  std::vector<Face> all;
  for (const MapChart::Spot& spot : chart_.spots) {
    const Record* record = record_of(progress, spot.stage);
    all.push_back({.open = std::ranges::count(open, spot.stage) > 0,
                   .cleared = record != nullptr,
                   .stars = record != nullptr ? record->stars.count() : 0,
                   .gilded = record != nullptr && record->gilded,
                   .hinted = hints_at_piece(setting_.content, progress, spot.stage)});
  }
  return all;
}

// First the tile turns green, then its stars come one by one, and then its neighbours open.
void Waymarks::reveal(Marker& marker, Vec3 at, gfx::Particles& particles) const {
  audio::Player& audio = setting_.stage.audio;
  Face& shown = marker.shown;
  const Face& due = marker.due;
  if (age_ > clearing_delay && shown.cleared != due.cleared) {
    shown.cleared = due.cleared;
    marker.since_change = 0;
    particles.play("map_cleared", at);
    audio.play("tr_tile_cleared");
  }
  if (shown.stars < due.stars && age_ > clearing_delay + star_delay * core::to_float(shown.stars + 1)) {
    audio.play("tr_star_" + std::to_string(++shown.stars), {.gain = 0.5F});
    marker.since_star = 0;
  }
  if (age_ < opening_delay) return;
  if (shown.open != due.open) {
    marker.since_change = 0;
    particles.play("map_opened", at);
    audio.play("tr_tile_open");
  }
  if (shown.gilded != due.gilded) particles.play("map_gilded", at + Vec3(0, 0.3F, MapChart::pad_radius));
  shown = due;
}

void Waymarks::advance(gfx::Particles& particles, float seconds) {
  age_ += seconds;
  for (std::size_t index = 0; index < markers_.size(); ++index) {
    Marker& marker = markers_[index];
    marker.since_change += seconds;
    marker.since_star += seconds;
    reveal(marker, chart_.spots[index].at + Vec3(0, MapChart::pad_height, 0), particles);
  }
}

void Waymarks::draw_stars(gfx::Scene& scene, const MapChart::Spot& spot, const Marker& marker) const {
  const Face& face = marker.shown;
  for (int star = 0; star < 3; ++star) {
    const float side = core::to_float(star - 1);
    const float size = star + 1 == face.stars ? 1 + 0.7F * wobble(marker.since_star) : 1;
    const char* model = star >= face.stars ? "map_star_empty" : face.gilded ? "map_star_gold" : "map_star";
    scene.add(setting_.model(model),
              gfx::transform(spot.at + Vec3(0.78F * side, 0.55F, 1.45F - 0.18F * side * side),
                             {-0.75F, 0, 0.18F * side}, Vec3(size)));
  }
}

// Until it is beaten it looms over its tile. Then it is small and harmless.
void Waymarks::draw_boss(gfx::Scene& scene, const MapChart::Spot& spot, const Face& face) const {
  const gfx::Model& boss = map_boss(setting_, setting_.content.stage[spot.stage], face.cleared);
  scene.add(setting_.model(face.cleared ? "map_boss_ring_won" : "map_boss_ring"),
            gfx::placed(spot.at, 0, spot.size));
  scene.add(
      boss,
      gfx::placed(spot.at + Vec3(1.25F, MapChart::pad_height, -1.5F), -0.35F, face.cleared ? 0.55F : 0.95F),
      {.rim = 0.5F}, gfx::pose_at(boss, "wait", scene.seconds()));
}

void Waymarks::draw_signs(gfx::Scene& scene, const MapChart::Spot& spot, const Face& face,
                          bool occupied) const {
  const float clock = scene.seconds();
  if (face.hinted) {
    const Vec3 at = spot.at + Vec3(1.35F, 1.1F + 0.15F * std::sin(clock * 2.5F), 0.2F);
    scene.add(setting_.model("piece"),
              gfx::transform(at, {-0.5F, 0.5F * std::sin(clock * 1.7F), 0}, Vec3(1.5F)),
              {.brightness = 1.4F, .rim = 1});
    scene.sparks.glow(scene.facing(at + scene.viewpoint().forward * 0.5F), 1.4F, gfx::white.faded(0.3F), 1);
  }
  if (!face.open || face.cleared) return;
  const float ripple = clock * 0.8F - std::floor(clock * 0.8F);
  const float radius = MapChart::pad_radius * spot.size * (1 + 0.55F * ripple);
  const gfx::Rgba gold = gfx::premultiplied(setting_.theme().gold.faded(1 - ripple), 0.6F);
  scene.sparks.band(gfx::level_plane(spot.at + Vec3(0, MapChart::pad_height, 0)), radius - 0.3F, radius, {},
                    gold, 20);
  if (occupied) return;
  scene.add(
      setting_.model("map_pointer"),
      gfx::transform(spot.at + Vec3(0, 0.6F + 0.45F * std::abs(std::sin(clock * 3.2F)), 0), {-0.5F, 0, 0}));
}

// Lights mark a way that can be walked, and a gate the point where the open ones end.
void Waymarks::draw_path(gfx::Scene& scene, const MapChart::Path& path) const {
  const MapChart::Spot& from = chart_.spots[path.from];
  const MapChart::Spot& to = chart_.spots[path.to];
  const int open_ends = int{markers_[path.from].shown.open} + int{markers_[path.to].shown.open};
  const Vec3 down(0, MapChart::pad_height, 0);
  if (open_ends == 1) {
    scene.add(setting_.model("map_gate"), gfx::placed(MapChart::along(from, to, 0.5F) - down,
                                                      gfx::yaw_towards(core::flat(to.at - from.at))));
  }
  if (open_ends < 2) return;
  for (const float share : {0.37F, 0.5F, 0.63F})
    scene.add(setting_.model("map_bead"), gfx::placed(MapChart::along(from, to, share) - down));
}

void Waymarks::draw(gfx::Scene& scene, Ref<Stage> occupied) const {
  for (std::size_t index = 0; index < markers_.size(); ++index) {
    const MapChart::Spot& spot = chart_.spots[index];
    const Marker& marker = markers_[index];
    const Face& face = marker.shown;
    const char* pad = face.cleared ? "map_pad_cleared" : face.open ? "map_pad_open" : "map_pad_shut";
    draw_map_pad(setting_, scene, spot, pad, face.cleared ? marker.since_change + 0.01F : 0,
                 wobble(marker.since_change));
    if (setting_.content.stage[spot.stage].boss) {
      draw_boss(scene, spot, face);
    } else if (face.cleared) {
      draw_stars(scene, spot, marker);
    }
    draw_signs(scene, spot, face, spot.stage == occupied);
  }
  for (const MapChart::Path& path : chart_.paths) draw_path(scene, path);
}

}  // namespace trails
