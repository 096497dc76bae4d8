// The meshes of a plot's soil and water.
#include "games/quest/view/land/parcel.hpp"
#include "gfx/ground.hpp"

namespace quest::land {
namespace {

constexpr int beach_cover = 3;
constexpr float unseen_depth = 0.7F;  // of water, under which no ground is drawn

// The smallest plots have the rules' own cells. A larger one has a hem of one more cell all round, which dips
// under its neighbours and hides the cracks between them.
struct Weave {
  static constexpr std::array cells_by_level{14, 12, 10, 9};
  static constexpr int open_water_cells = 4;

  explicit Weave(const Plot& woven, bool is_open_water = false)
      : plot(woven),
        cells(is_open_water && plot.level > 0 ? open_water_cells : cells_by_level[plot.level]),
        cell(plot.side() / core::to_float(cells)) {}

  bool is_hem(Vec2 at) const { return plot.distance_to(at) > cell / 2; }

  void add(gfx::MeshBuilder& mesh, gfx::Land land) const {
    const int hem = plot.level == 0 ? 0 : 1;
    land.cell = cell;
    gfx::add_ground(mesh, land, plot.x * cells - hem, plot.y * cells - hem, cells + 2 * hem);
  }

  const Plot& plot;
  int cells;
  float cell;
};

Color soil_color(const Soil& soil, Vec2 at, const Spot& spot, float steepness) {
  const float fine = core::noise(21, at / 3.7F);
  const float drift = 0.7F * core::noise(22, at / 19.0F) + 0.3F * fine;
  Color color = gfx::blend(soil.colors[0], soil.colors[1], core::smoothstep(0.28F, 0.72F, drift));
  color = gfx::blend(color, soil.blotches, core::smoothstep(0.56F, 0.76F, core::noise(23, at / 8.0F)));
  color = gfx::blend(color, soil.road, 0.3F * core::smoothstep(1.6F, 0, spot.to(Cover::road)));
  color = gfx::blend(color, soil.hillside, core::smoothstep(0.5F, -2.5F, spot.openness) * (1 - 0.6F * drift));
  const float stratum = core::noise(24, {spot.height * 0.55F, (at.x + at.y) / 70});
  const Color rock = gfx::blend(soil.rock[0], soil.rock[1], core::smoothstep(0.35F, 0.65F, stratum));
  const float outcrop = steepness * (0.7F + 0.6F * core::noise(25, at / 11.0F));
  return gfx::blend(color, rock, core::smoothstep(0.88F, 1.08F, outcrop / std::max(soil.steep, 0.01F)));
}

float shade_at(Vec2 at, std::span<const Standing> scenery) {
  float shade = 0;
  for (const Standing& standing : scenery) {
    const float spread = standing.figure->spread * standing.scale;
    if (spread < 1 || standing.figure->model->height() < 1.5F) continue;
    const float inside = 1 - core::length_squared(at - flat(standing.at())) / core::square(spread + 1.5F);
    shade = std::max(shade, inside);
  }
  return 1 - 0.27F * shade;
}

// The height of the water that a corner's cells may hold.
std::optional<float> level_near(const Country& country, Vec2 at, const Spot& spot, float cell) {
  if (spot.shore < Spot::dry) return spot.water;
  for (int step = 0; step < 12 && cell * 1.8F > Spot::dry; ++step) {
    const Spot near = country.spot(at + core::direction(core::to_float(step) * core::tau / 12) * cell * 1.1F);
    if (near.shore < Spot::dry) return near.water;
  }
  return {};
}

}  // namespace

void add_soil(gfx::MeshBuilder& mesh, const Country& country, const Plot& plot,
              std::span<const Standing> scenery) {
  const Weave weave(plot);
  const auto sample = [&](Vec2 at) {
    const Spot spot = country.spot(at);
    const Blend blend = country.blend(at, mingling);
    const float steepness = core::length(country.slope(at, std::min(weave.cell, 4.0F)));
    gfx::GroundSample ground{spot.height - (weave.is_hem(at) ? weave.cell * 0.3F : 0)};
    ground.color =
        blend.mean([&](const Landscape& each) { return soil_color(each.soil, at, spot, steepness); })
            .shaded(shade_at(at, scenery));
    // A road that is narrower than a cell would fall to pieces, so it is widened, or far off, left out.
    const float widening = plot.level < 2 ? weave.cell * 0.2F - 0.2F : 0;
    const float ragged = core::noise(26, at / 3.0F) - 0.5F;
    ground.edges = {spot.to(Cover::paving) - widening,
                    plot.level < 2 ? spot.to(Cover::road) - widening + 0.4F * ragged : 1,
                    spot.to(Cover::field), 1};
    if (spot.shore >= Spot::dry) return ground;
    const float width = blend.mean([](const Landscape& each) { return each.soil.beach_width; });
    if (plot.level < 2 || width > 2)
      ground.edges[beach_cover] =
          std::max(spot.shore - width * (1 + ragged), 2 * (spot.height - spot.water - 1 - width * 0.3F));
    if (spot.shore < 0 && spot.height < spot.water - unseen_depth) {
      // Only a face that is deep at every corner is left out. The others are banks.
      ground.color = blend.all[0].landscape->soil.beach;
      ground.color.a = 0;
      ground.edges[beach_cover] = 0.01F;
    }
    return ground;
  };
  const Blend blend = country.blend(plot.middle(), road_mingling);
  const auto mean = [&](Color Soil::* cover) {
    return blend.mean([&](const Landscape& each) { return each.soil.*cover; });
  };
  weave.add(mesh,
            {sample,
             {mean(&Soil::paving).shaded(0.9F), mean(&Soil::road), mean(&Soil::field), mean(&Soil::beach)}});
}

gfx::SharedMesh water_in(const Country& country, const Plot& plot, bool is_open_water) {
  const Weave weave(plot, is_open_water);
  const auto sample = [&](Vec2 at) {
    const Spot spot = country.spot(at);
    const std::optional<float> level = level_near(country, at, spot, weave.cell);
    if (!level) return gfx::GroundSample{spot.height - 1, {}, {-map_side, 1, 1, 1}};
    // Land that lies lower than a river some way off is not under it.
    const float depth = std::min(*level - spot.height, spot.shore < 2 ? map_side : -0.4F);
    const float out = core::smoothstep(0, 7, -spot.shore + 5 * (core::noise(27, at / 6.0F) - 0.5F));
    const Color color = country.blend(at, mingling).mean([&](const Landscape& each) {
      return gfx::blend(each.water.shallow, each.water.deep, out);
    });
    const float foam = plot.level < 2 ? depth - 0.08F - 0.25F * core::noise(28, at / 2.5F) : 1;
    return gfx::GroundSample{*level - (weave.is_hem(at) ? 0.3F : 0), color, {depth + 0.25F, foam, 1, 1}};
  };
  const Color foam =
      country.blend(plot.middle(), mingling).mean([](const Landscape& each) { return each.water.foam; });
  gfx::MeshBuilder mesh;
  weave.add(mesh, {sample, {foam.faded(0), foam}});
  return mesh.finish();
}

}  // namespace quest::land
