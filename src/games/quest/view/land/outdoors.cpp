#include "games/quest/view/land/outdoors.hpp"

#include "games/quest/view/land/daylight.hpp"

namespace quest::land {
namespace {

constexpr float foresight = 22;  // how far a camera may be from its hero, and a few seconds' run
constexpr float stone_range = 17;
constexpr float landmark_range = 560;

// Calls `visit` for the plots of a point's view. With some `slack`, for those of any point that near it.
void descend(const Plot& plot, Vec2 at, float richness, float range, float slack, const auto& visit) {
  const float distance = plot.distance_to(at);
  if (distance > range + slack) return;
  const float splits_within = plot.level == 0 ? -map_side : plot.side() * Plot::split * richness;
  if (distance + slack >= splits_within) visit(plot);
  if (distance - slack >= splits_within) return;
  for (int index = 0; index < 4; ++index) descend(plot.quarter(index), at, richness, range, slack, visit);
}

std::vector<Plot> plots_around(const Country& country, Vec2 at, float richness, float range, float slack) {
  std::vector<Plot> plots;
  const Cell first = Country::tile_at(at - range - slack);
  const Cell last = Country::tile_at(at + range + slack);
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      if (country.region({x, y}) == nullptr) continue;
      descend({.x = x, .y = y}, at, richness, range, slack, [&](const Plot& plot) { plots.push_back(plot); });
    }
  }
  std::ranges::stable_sort(plots, {}, [&](const Plot& plot) { return plot.distance_to(at); });
  return plots;
}

Parcel build_parcel(const Country& country, Figures& figures, const Plot& plot) {
  constexpr float widest_shade = 7;
  Parcel parcel{.scenery = scenery_in(country, figures, plot, widest_shade)};
  gfx::MeshBuilder ground;
  add_bridges(ground, country, plot);
  add_soil(ground, country, plot, plot.level < 2 ? parcel.scenery : std::span<const Standing>());
  parcel.water = water_in(country, plot, ground.triangles() == 0);
  parcel.ground = ground.finish();
  const float nearest = plot.level == 0 ? 0 : plot.side() * Plot::split;
  // A prop on a map's far edge is still that map's.
  const Vec2 corner = Country::corner_of(Country::tile_at(plot.middle()));
  std::erase_if(parcel.scenery, [&](const Standing& standing) {
    Vec2 at = flat(standing.at());
    for (int axis = 0; axis < 2; ++axis) at[axis] -= at[axis] == corner[axis] + map_side ? 0.1F : 0;
    return !plot.holds(at) || standing.reach < nearest;
  });
  if (plot.level == 0) {
    parcel.cover = cover_in(country, figures, plot);
    parcel.stones = stones_in(country, plot);
  }
  return parcel;
}

// A wide one is stretched downwards until none of its foot hangs in the air.
Standing founded(const Country& country, Standing landmark) {
  constexpr float wide = 10;
  const gfx::Mesh& mesh = *landmark.figure->model->mesh;
  const auto is_outer = [&](const gfx::Vertex& vertex) {
    return core::length(flat(vertex.position)) * landmark.scale > wide;
  };
  float bottom = 0;
  for (const gfx::Vertex& vertex : mesh.vertices)
    bottom = std::min(bottom, is_outer(vertex) ? vertex.position.y : 0);
  float gap = 0;
  for (const gfx::Vertex& vertex : mesh.vertices) {
    if (!is_outer(vertex) || vertex.position.y > bottom / 3 + 0.1F) continue;
    const Vec3 foot = gfx::apply(landmark.where, vertex.position);
    const Spot spot = country.spot(flat(foot));
    gap = std::max(gap, foot.y - (spot.shore < 0 ? std::max(spot.height, spot.water) : spot.height));
  }
  landmark.where[3].y -= gap;
  landmark.where[1].y += gap / std::max(mesh.high.y, 1.0F);
  landmark.reach = 2 * landmark_range;
  return landmark;
}

Vec3 top_of(const Standing& standing) {
  return standing.at() + Vec3(0, standing.figure->model->height() * standing.where[1].y, 0);
}

}  // namespace

Outdoors::Outdoors(const Content& content, const Country& country, Figures& figures)
    : country_(country), figures_(figures) {
  for (const Map& map : content.map) {
    if (map.is_indoors()) continue;
    // Every figure is made now, since a town's worth of them would make one slice too thick.
    for (const Planting& planting : country.region(*map.tile)->landscape->plants) {
      for (const core::ModelId& model : planting.models) figures[model];
    }
    for (const Scenery& prop : map.layout->scenery) {
      const Figure& figure = figures[prop.model];
      if (!prop.landmark) continue;
      const Vec3 at = lifted(prop.at + Country::corner_of(*map.tile), prop.y);
      landmarks_.push_back(founded(country, stand(figure, at, prop.turn, prop.scale)));
    }
  }
}

const Parcel& Outdoors::parcel(const Plot& plot) {
  return shelf.get(plot, [&] { return build_parcel(country_, figures_, plot); });
}

bool Outdoors::prepare(Vec2 at, float richness, float range, bool may_build) {
  std::vector<Plot> lacking = plots_around(country_, at, richness, range, foresight);
  std::erase_if(lacking, [&](const Plot& plot) { return shelf.renew(plot); });
  if (lacking.empty() || !may_build) return false;
  const std::vector<Plot> in_use = plots_around(country_, at, richness, range, foresight / 3);
  const auto urgent = std::ranges::find_first_of(lacking, in_use);
  parcel(urgent != lacking.end() ? *urgent : lacking.front());
  return true;
}

void Outdoors::draw(const Easel& easel) {
  const Sight sight(country_, easel.scene.viewpoint(), easel.origin);
  const float range = sight_range(easel.scene.lighting());
  for (const Plot& plot : plots_around(country_, flat(easel.focus), easel.richness, range, 0)) {
    // Wide enough for whatever stands on it and for the shadow of that.
    constexpr float overhang = 16;
    constexpr float tallest = 150;
    const float y = country_.height(plot.middle());
    if (sight.shows(lifted(plot.low() - overhang, y - tallest), lifted(plot.high() + overhang, y + tallest)))
      draw_parcel(plot, easel, sight);
  }
  draw_landmarks(easel, sight);
}

void Outdoors::draw_parcel(const Plot& plot, const Easel& easel, const Sight& sight) {
  const Parcel& built = parcel(plot);
  const auto add = [&](const gfx::SharedMesh& mesh, gfx::Layer layer) {
    if (sight.shows(mesh->low, mesh->high)) easel.add(mesh, layer);
  };
  for (const gfx::SharedMesh& stones : built.stones) {
    const float distance = glm::distance(easel.focus, glm::clamp(easel.focus, stones->low, stones->high));
    if (distance < stone_range * easel.richness) add(stones, gfx::Layer::ground);
  }
  add(built.ground, gfx::Layer::ground);
  add(built.water, gfx::Layer::water);
  for (const Standing& plant : built.cover) easel.show_cover(plant);
  for (const Standing& standing : built.scenery) {
    if (sight.is_screened(top_of(standing), standing.figure->spread * standing.scale)) continue;
    easel.show(standing);
    easel.light(standing);
  }
}

// As the fog takes a landmark it turns into a silhouette, which at last sinks below the horizon.
void Outdoors::draw_landmarks(const Easel& easel, const Sight& sight) const {
  const float range = sight_range(easel.scene.lighting());
  const Color shadow = displayed(easel.scene.lighting().fog * Vec3(0.2F, 0.24F, 0.34F));
  for (Standing landmark : landmarks_) {
    const float distance = glm::distance(landmark.at(), easel.focus);
    if (distance > landmark_range) continue;
    const float gone = core::smoothstep(landmark_range * 0.7F, landmark_range, distance);
    landmark.where[3].y -= gone * std::max(top_of(landmark).y - easel.focus.y, 0.0F);
    if (sight.is_screened(top_of(landmark), landmark.figure->spread * landmark.scale)) continue;
    const float strength = 0.45F * core::smoothstep(range * 0.35F, range, distance) * (1 - gone);
    easel.show(landmark, {.flash = shadow.faded(strength)});
    easel.light(landmark);
  }
}

}  // namespace quest::land
