// Plants grow on lattices that cover the whole country, so a plot of any size finds the same ones.
#include "games/quest/view/land/dice.hpp"
#include "games/quest/view/land/parcel.hpp"

namespace quest::land {
namespace {

bool is_cover(const Planting& planting) {
  return planting.on > Habitat::verge;
}

bool suits(Habitat habitat, const Spot& spot, float every) {
  const float to_cover = std::ranges::min(spot.covers);
  switch (habitat) {
    case Habitat::hillside: return spot.openness < -2.5F && spot.shore > 2.5F && to_cover > 1;
    case Habitat::verge: return std::abs(spot.openness) < every / 2 && spot.shore > 2 && to_cover > 0.5F;
    case Habitat::ground: return spot.openness > -14 && spot.shore > 1 && to_cover > 0.15F;
    case Habitat::bank: return std::abs(spot.shore) < 1.3F && spot.height < spot.water + 2 && to_cover > 0.6F;
    case Habitat::shallows: return spot.shore < -1.5F && spot.shore > -6 && spot.height < spot.water - 0.3F;
    case Habitat::field:
      return spot.to(Cover::field) < -0.4F && spot.shore > 0 &&
             std::min(spot.to(Cover::road), spot.to(Cover::paving)) > 0.3F;
  }
  return false;
}

// Whether the map's maker has put nothing there.
bool is_unclaimed(const Country& country, Vec2 at, float radius) {
  const Cell tile = Country::tile_at(at);
  const Country::Region* region = country.region(tile);
  if (region == nullptr || region->map == nullptr) return true;
  const Layout& layout = *region->map->layout;
  const Vec2 local = at - Country::corner_of(tile);
  const auto is_clear = [&](int solid) { return layout.solids[solid].gap_to(local).distance > radius; };
  const auto is_away = [&](int thing) {
    const Placed& placed = layout.things[thing];
    const bool unseen =
        placed.part == Part::spot || placed.part == Part::trigger || placed.part == Part::lair;
    return unseen || !core::within(placed.at, local, radius + (placed.part == Part::door ? 4 : 1.2F));
  };
  const District& district = layout.district(local);
  return std::ranges::all_of(district.solids, is_clear) && std::ranges::all_of(district.things, is_away);
}

struct Nursery {
  const Country& country;
  Figures& figures;
  const Landscape& landscape;
  const Planting& planting;
  core::Seed seed;

  std::optional<Standing> grow(Cell point) const;
  // Moves a point to the foot of the hillside, and returns the turn that lays a model along it.
  float line_up(Vec2& at, float inset) const;
};

float Nursery::line_up(Vec2& at, float inset) const {
  const auto openness = [&](Vec2 by) { return country.spot(at + by).openness; };
  const Vec2 out = core::unit({openness({1, 0}) - openness({-1, 0}), openness({0, 1}) - openness({0, -1})});
  at -= out * (openness({}) + inset);
  return gfx::yaw_towards(out);
}

std::optional<Standing> Nursery::grow(Cell point) const {
  auto random = dice_at(seed, point);
  Vec2 nudge{};
  nudge.x = random.range(0.05F, 0.95F);
  nudge.y = planting.on == Habitat::field ? 0.5F : random.range(0.05F, 0.95F);
  Vec2 at = (Vec2(point) + nudge) * planting.every;
  float chance = planting.chance;
  if (planting.clumps > 0) chance *= core::smoothstep(0.42F, 0.6F, core::noise(seed, at / planting.clumps));
  const float roll = random.fraction();
  if (roll >= chance || roll >= chance * country.blend(at, mingling).weight_of(landscape)) return {};
  const Spot spot = country.spot(at);
  if (!suits(planting.on, spot, planting.every)) return {};

  const Figure& figure = figures[random.pick(planting.models)];
  const float scale = random.range(planting.scale.x, planting.scale.y);
  const float depth = std::min(figure.foot, figure.model->mesh->high.z) * scale;
  const float turn = planting.on == Habitat::verge ? line_up(at, depth * 0.5F) : random.range(0, core::tau);
  const float steepness = core::length(country.slope(at, 1.5F));
  const float steepest = is_cover(planting) ? landscape.soil.steep : 1.9F;
  if (planting.on != Habitat::shallows && planting.on != Habitat::verge && steepness > steepest) return {};
  if (planting.on == Habitat::hillside && spot.openness > -depth) return {};
  if (!is_unclaimed(country, at, is_cover(planting) ? 0.2F : depth + 0.8F)) return {};

  float y = planting.on == Habitat::shallows ? spot.water + 0.05F : country.height(at);
  if (!is_cover(planting)) y -= std::min(steepness * depth * 0.55F, figure.model->height() * scale * 0.4F);
  Standing plant = stand(figure, lifted(at, y), turn, scale);
  plant.brightness = random.range(0.84F, 1.1F);
  // They thin out with distance, so that no edge shows where they end.
  if (is_cover(planting)) {
    plant.reach = std::min(15 + 16 * figure.radius * scale, 32.0F) * random.range(0.33F, 1);
  } else if (planting.on == Habitat::hillside) {
    plant.reach = std::min(plant.reach, 170.0F) * random.range(0.4F, 1.1F);
  }
  return plant;
}

std::vector<const Landscape*> landscapes_in(const Country& country, const Plot& plot) {
  std::vector<const Landscape*> found;
  for (int corner = 0; corner < 4; ++corner) {
    const Blend blend = country.blend(plot.low() + Vec2(corner % 2, corner / 2) * plot.side(), mingling);
    for (const Blend::Share& share : blend.shares()) {
      if (std::ranges::count(found, share.landscape) == 0) found.push_back(share.landscape);
    }
  }
  return found;
}

void sow(const Country& country, Figures& figures, const Plot& plot, float margin, const auto& is_wanted,
         std::vector<Standing>& grown) {
  for (const Landscape* landscape : landscapes_in(country, plot)) {
    core::Seed seed = 0;
    for (const Planting& planting : landscape->plants) {
      ++seed;
      if (!is_wanted(planting)) continue;
      const Nursery nursery{country, figures, *landscape, planting,
                            seed + core::hash_of(planting.models.front().id)};
      const float slack = margin + (planting.on == Habitat::verge ? planting.every : 0);
      const Cell first(glm::floor((plot.low() - slack) / planting.every));
      const Cell last(glm::floor((plot.high() + slack) / planting.every));
      for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
          if (const auto plant = nursery.grow({x, y})) grown.push_back(*plant);
        }
      }
    }
  }
}

}  // namespace

std::vector<Standing> scenery_in(const Country& country, Figures& figures, const Plot& plot, float margin) {
  std::vector<Standing> all;
  const Cell tile = Country::tile_at(plot.middle());
  if (const Map* map = country.region(tile)->map) {
    for (const Scenery& prop : map->layout->scenery) {
      const Vec2 at = prop.at + Country::corner_of(tile);
      if (!prop.landmark && plot.distance_to(at) <= margin)
        all.push_back(stand(figures[prop.model], lifted(at, prop.y), prop.turn, prop.scale));
    }
  }
  const auto is_wanted = [&](const Planting& planting) {
    return planting.on == Habitat::hillside || (planting.on == Habitat::verge && plot.level < 2);
  };
  if (plot.level < Plot::last_level) sow(country, figures, plot, margin, is_wanted, all);
  return all;
}

std::vector<Standing> cover_in(const Country& country, Figures& figures, const Plot& plot) {
  std::vector<Standing> all;
  sow(country, figures, plot, 0, is_cover, all);
  std::erase_if(all, [&](const Standing& plant) { return !plot.holds(flat(plant.at())); });
  return all;
}

}  // namespace quest::land
