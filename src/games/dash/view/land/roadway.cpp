#include "games/dash/view/land/roadway.hpp"

namespace dash {
namespace {

constexpr Span tiles_behind = 2;
constexpr float metres_to_change_sky = 110;

void draw_tile(gfx::Scene& scene, const Tile& tile, const Bend& bend, float near_end) {
  constexpr float metres_to_rise = 25;
  scene.add(tile.mesh, bend.along(0, 0, near_end, tile_length), {.layer = gfx::Layer::ground});
  for (const Fixture& fixture : tile.fixtures) {
    const float ahead = near_end + tile_length / 2 - fixture.at.z;
    const float seen = std::min(fixture.seen, Bend::sight);
    const float risen = core::smoothstep(seen, seen - metres_to_rise, ahead);
    if (risen == 0) continue;
    const float y = fixture.at.y - (1 - risen) * fixture.model->height() * fixture.scale;
    const gfx::Mat4 where = bend.along(fixture.at.x, y, ahead - edge_length / 2, edge_length) *
                            gfx::placed({}, fixture.yaw, fixture.scale);
    draw_fixture(scene, fixture, where,
                 tile.plan.zone->ground.level == 0 && ahead < Bend::marked && fixture.at.x != 0);
  }
}

}  // namespace

Ref<Zone> zone_at(const Track& track, Span at) {
  const auto next = std::ranges::upper_bound(track.regions, at, {}, &Region::from);
  return next == track.regions.begin() ? next->zone : std::prev(next)->zone;
}

const ZoneLook& Roadway::look_at(const Track& track, Span at) const {
  return look_of(setting_.content, looks_, zone_at(track, at));
}

TilePlan Roadway::plan_of(const Track& track, Span number) const {
  const Span from = number * tile_span;
  TilePlan plan{number, &look_at(track, from), &look_at(track, from + tile_span)};
  plan.may_have_arch = !track.end || std::abs(*track.end - from) > 3 * tile_span;
  const auto add = [&](const Cut& cut) {
    if (cut.to > from - tile_span && cut.from < from + 2 * tile_span) plan.cuts.push_back(cut);
  };
  for (const Stretch& stretch : track.stretches) {
    const bool flooded = stretch.type == Type::speed;
    if (stretch.type != Type::power) add({stretch.from, stretch.to, stretch.lane, flooded});
  }
  for (const Thing& thing : track.things) {
    if (!thing.obstacle) continue;
    const Obstacle& obstacle = setting_.content.obstacle[*thing.obstacle];
    if (obstacle.hole) add({thing.at, thing.at + to_span(obstacle.length), thing.lane});
  }
  return plan;
}

const Tile& Roadway::tile_of(const Track& track, Span number) {
  TilePlan plan = plan_of(track, number);
  Tile& tile = tiles_[number];
  if (tile.plan != plan) tile = build_tile(setting_.assets.models, std::move(plan));
  return tile;
}

void Roadway::draw_distance(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, const Track& track, Span at,
                            float seconds) {
  const auto border = std::ranges::upper_bound(track.regions, at, {}, &Region::from);
  const bool nears = border != track.regions.end();
  const ZoneLook& here = look_at(track, at);
  const ZoneLook& there = nears ? look_at(track, border->from) : here;
  const float share =
      &here != &there ? core::smoothstep(metres_to_change_sky, 0, to_metres(border->from - at)) : 0;
  const ui::Look& look = setting_.assets.look;
  scene.begin(viewpoint, blend(look.lighting(here.sky.light), look.lighting(there.sky.light), share),
              seconds);
  const Horizon horizon = Bend::horizon(viewpoint.eye);
  draw_sky(scene, here.sky, there.sky, share, horizon);
  for (const auto& [zone, presence] : {std::pair(&here, 1 - share), std::pair(&there, share)}) {
    const auto skyline = skylines_.try_emplace(zone, setting_.assets.models, zone->sky).first;
    skyline->second.draw(scene, horizon, presence);
    draw_weather(scene, zone->weather, presence, to_metres(at % to_span(weather_period)));
  }
}

void Roadway::draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, const Track& track, Span at,
                   float seconds) {
  draw_distance(scene, viewpoint, track, at, seconds);
  const Span first = divide_down(at, tile_span) - tiles_behind;
  const Span last = divide_down(at + to_span(Bend::sight), tile_span);
  std::erase_if(tiles_, [&](const auto& entry) { return entry.first < first || entry.first > last; });
  const Bend bend(at);
  for (Span number = first; number <= last; ++number)
    draw_tile(scene, tile_of(track, number), bend, to_metres(number * tile_span - at));
}

}  // namespace dash
