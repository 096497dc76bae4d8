#include "games/trails/view/map/chart.hpp"

#include "games/trails/rules/progress.hpp"

namespace trails {

MapChart::MapChart(const Content& content, const MapLook& map, Ref<World> which)
    : world(which), look(map.of(content, which)), first_(content.world[which].first) {
  constexpr float boss_size = 1.25F;
  for (const Ref<Stage> tile : tiles_of(content, world)) {
    const Stage& stage = content.stage[tile];
    const Cell cell = stage.tile.value_or(Cell{});
    const Vec2 at = Vec2(cell) * spacing;
    low = spots.empty() ? at : glm::min(low, at);
    high = spots.empty() ? at : glm::max(high, at);
    spots.push_back({tile, cell, core::lifted(at), &map.of(content, stage), stage.boss ? boss_size : 1});
  }
  for (std::size_t index = 0; index < spots.size(); ++index) {
    Spot& each = spots[index];
    each.at.y = level(core::flat(each.at)) + each.place->lift;
    for (std::size_t earlier = 0; earlier < index; ++earlier) join(earlier, index);
  }
  std::ranges::copy_if(look.landmarks, std::back_inserter(landmarks), [&](const MapLandmark& landmark) {
    return trail_edge(landmark.at * spacing) > landmark.room - pad_radius;
  });
}

void MapChart::join(std::size_t from, std::size_t to) {
  const Cell apart = glm::abs(spots[from].cell - spots[to].cell);
  if (apart.x + apart.y != 1) return;
  const MapPlace& one = *spots[from].place;
  const MapPlace& other = *spots[to].place;
  paths.push_back({from, to, (one.bridge.id.empty() || other.lift > one.lift ? other : one).bridge});
}

const MapChart::Spot& MapChart::spot(Ref<Stage> stage) const {
  const auto found = std::ranges::find(spots, stage, &Spot::stage);
  return found != spots.end() ? *found : *std::ranges::find(spots, first_, &Spot::stage);
}

bool MapChart::has_tile(Cell cell) const {
  return std::ranges::find(spots, cell, &Spot::cell) != spots.end();
}

float MapChart::level(Vec2 at) const {
  const Vec2 tiles = glm::clamp(at, low - spacing, high + spacing) / spacing;
  return tiles.x * look.rise.x - tiles.y * look.rise.y;
}

float MapChart::edge(Vec2 at, bool bridges) const {
  constexpr float apron = 0.4F;
  constexpr float half_path = 0.62F;
  float nearest = 1000;
  for (const Spot& each : spots)
    nearest = std::min(nearest, core::distance(at, core::flat(each.at)) - pad_radius * each.size - apron);
  for (const Path& path : paths) {
    if (!bridges && !path.bridge.id.empty()) continue;
    const Vec2 beside =
        core::nearest_on_segment(at, core::flat(spots[path.from].at), core::flat(spots[path.to].at));
    nearest = std::min(nearest, core::distance(at, beside) - half_path);
  }
  return nearest;
}

float MapChart::landmark_edge(Vec2 at) const {
  float nearest = 1000;
  for (const MapLandmark& landmark : landmarks)
    nearest = std::min(nearest, core::distance(at, landmark.at * spacing) - landmark.room);
  return nearest;
}

// Each place holds sway round its own tiles, and fades into the next along a wandering border.
MapChart::Site MapChart::site(Vec2 at) const {
  const Vec2 astray = at + (Vec2(core::noise(1, at / 6.0F), core::noise(2, at / 6.0F)) - 0.5F) * 4.0F;
  const float shade = core::noise(3, at / 4.5F);
  Site found{.place = spots.front().place, .earth_edge = edge(at, false)};
  double all = 0;
  double strongest = 0;
  float hills = 0;
  float water = 0;
  for (const Spot& each : spots) {
    const double closeness = 1 / (4.0 + core::length_squared(astray - core::flat(each.at)));
    const double sway = closeness * closeness * closeness * closeness;
    all += sway;
    const auto share = static_cast<float>(sway / all);
    found.color = blend(found.color, blend(each.place->ground[0], each.place->ground[1], shade), share);
    hills = core::mix(hills, each.place->hills, share);
    water = core::mix(water, each.place->water, share);
    if (sway > strongest) found.place = each.place;
    strongest = std::max(strongest, sway);
  }
  const float built_edge = std::min(found.earth_edge, landmark_edge(at));
  found.water_edge = std::max((0.2F + 0.8F * core::noise(4, at / 6.5F) - water) * 7, 0.35F - built_edge);
  const float freedom = core::smoothstep(0.8F, 5, built_edge) * core::smoothstep(0.8F, 3, found.water_edge);
  found.height = level(at) - look.depth + hills * freedom * core::noise(5, at / 5.0F);
  return found;
}

Vec3 MapChart::along(const Spot& from, const Spot& to, float share) {
  constexpr float on_pad = pad_radius / spacing;
  Vec3 at = core::mix(from.at, to.at, share);
  at.y = core::mix(from.at.y, to.at.y, core::saturate((share - on_pad) / (1 - 2 * on_pad))) + pad_height;
  return at;
}

}  // namespace trails
