#include "games/quest/view/land/country.hpp"

namespace quest::land {
namespace {

// Itself, the sides and then the corners.
constexpr std::array<Cell, 9> tiles_around{
    {{0, 0}, {0, -1}, {0, 1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

Spot spot_in(const Layout& layout, Vec2 at) {
  return {layout.height.at(at),
          layout.openness.at(at),
          layout.shore.at(at),
          layout.water.at(at),
          {layout.covers[0].at(at), layout.covers[1].at(at), layout.covers[2].at(at)}};
}

// A map's edge drawn out to a point `beyond` it, where it rises into hills or sinks into the sea.
Spot drawn_out(const Country::Region& region, Vec2 at, Vec2 corner, float beyond) {
  const Vec2 wander = Vec2(core::noise(11, at / 40.0F), core::noise(12, at / 40.0F)) - 0.5F;
  Spot spot = spot_in(*region.map->layout, at - corner + wander * std::min(beyond, 70.0F));
  spot.height += 30 * core::noise(13, at / 55.0F) * core::smoothstep(0, 70, beyond) *
                 core::smoothstep(0, 30, spot.shore);
  const float seaward = at.y - corner.y - map_side;
  if (region.landscape->air.coast && seaward > 0) {
    spot.height = core::mix(spot.height, -2.0F, core::smoothstep(0, 50 + 50 * wander.x, seaward));
    spot.water = spot.shore < Spot::dry ? spot.water * core::smoothstep(30, 0, seaward) : 0;
    spot.shore = std::min(spot.shore, 2 * spot.height);
  }
  return spot;
}

}  // namespace

float Blend::weight_of(const Landscape& landscape) const {
  float sum = 0;
  for (const Share& share : shares()) sum += share.landscape == &landscape ? share.weight : 0;
  return sum;
}

Country::Country(const Content& content, const LandLook& look) {
  for (const Cell step : tiles_around) {
    for (const Ref<Map> ref : content.map.refs()) {
      const Map& map = content.map[ref];
      if (map.is_indoors()) continue;
      const Cell tile = *map.tile + step;
      regions_.try_emplace({tile.x, tile.y}, Region{step == Cell(0) ? &map : nullptr, &look.of(ref)});
    }
  }
}

const Country::Region* Country::region(Cell tile) const {
  const auto found = regions_.find({tile.x, tile.y});
  return found == regions_.end() ? nullptr : &found->second;
}

Spot Country::spot(Vec2 at) const {
  const Cell tile = tile_at(at);
  const Region* here = region(tile);
  return here != nullptr && here->map != nullptr ? spot_in(*here->map->layout, at - corner_of(tile))
                                                 : outland(at);
}

float Country::height(Vec2 at) const {
  const Cell tile = tile_at(at);
  const Region* here = region(tile);
  return here != nullptr && here->map != nullptr ? here->map->layout->height.at(at - corner_of(tile))
                                                 : outland(at).height;
}

Vec2 Country::slope(Vec2 at, float over) const {
  const Vec2 east(over / 2, 0);
  const Vec2 south(0, over / 2);
  return Vec2(height(at + east) - height(at - east), height(at + south) - height(at - south)) / over;
}

Blend Country::blend(Vec2 at, float depth) const {
  const Cell first = tile_at(at - map_side / 2);
  const Vec2 past = at - corner_of(first + 1);
  const Vec2 share{core::smoothstep(-depth, depth, past.x), core::smoothstep(-depth, depth, past.y)};
  Blend blend;
  for (const Cell step : {Cell(0, 0), Cell(1, 0), Cell(0, 1), Cell(1, 1)}) {
    const float weight = (step.x == 1 ? share.x : 1 - share.x) * (step.y == 1 ? share.y : 1 - share.y);
    if (weight <= 0) continue;
    const Region* there = region(first + step);
    blend.all[blend.count++] = {(there != nullptr ? *there : regions_.begin()->second).landscape, weight};
  }
  return blend;
}

// The nearer a map, the more it counts, so the land meets each one's edge exactly.
Spot Country::outland(Vec2 at) const {
  Spot sum{.covers = {map_side, map_side, map_side}};
  float weights = 1e-12F;
  float wettest = 0;
  for (const Cell step : tiles_around) {
    const Region* near = region(tile_at(at) + step);
    if (near == nullptr || near->map == nullptr) continue;
    const Vec2 corner = corner_of(*near->map->tile);
    const float beyond = core::distance(at, glm::clamp(at, corner, corner + map_side));
    const float weight = core::square(std::max(1 / (beyond + 0.01F) - 1 / map_side, 1e-5F));
    const Spot spot = drawn_out(*near, at, corner, beyond);
    weights += weight;
    sum.height += weight * spot.height;
    sum.openness += weight * (spot.openness - beyond);
    sum.shore += weight * spot.shore;
    if (spot.shore < Spot::dry && weight > wettest) {
      wettest = weight;
      sum.water = spot.water;
    }
  }
  sum.height /= weights;
  sum.openness /= weights;
  sum.shore /= weights;
  return sum;
}

}  // namespace quest::land
