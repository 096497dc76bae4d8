// Bridges, flagstones and the stones in a road.
#include "games/quest/view/land/dice.hpp"
#include "games/quest/view/land/parcel.hpp"

namespace quest::land {
namespace {

// Four sides and a cap at `to`. `across` and `up` are half of its section.
void add_beam(gfx::MeshBuilder& mesh, Vec3 from, Vec3 to, Vec3 across, Vec3 up, Color color) {
  if (glm::dot(glm::cross(across, up), to - from) < 0) across = -across;
  const std::array round{across + up, up - across, -across - up, across - up};
  for (std::size_t side = 0; side < round.size(); ++side) {
    const Vec3 next = round[(side + 1) % round.size()];
    mesh.face(std::array{from + round[side], from + next, to + next, to + round[side]}, {color});
  }
  mesh.face(std::array{to + round[0], to + round[1], to + round[2], to + round[3]}, {color.shaded(1.1F)});
}

void add_bridge(gfx::MeshBuilder& mesh, const Country& country, const Solid& deck, Vec2 corner, Color timber,
                bool is_near) {
  constexpr Vec3 upward{0, 1, 0};
  const Vec3 along = lifted(deck.axis, deck.slope);
  const Vec3 across = lifted(core::perpendicular(deck.axis), 0);
  const auto point = [&](float on, float aside, float above) {
    return lifted(deck.centre + corner, deck.top + above) + along * on + across * aside;
  };
  const auto station = [&](int index, int count) {
    return deck.half.x * (2 * core::to_float(index) / core::to_float(count) - 1);
  };
  const Color dark = timber.shaded(0.68F);
  const int planks = core::ceil_to_int(deck.half.x * (is_near ? 3.6F : 0.6F));
  for (int plank = 0; plank < planks; ++plank) {
    const float from = station(plank, planks);
    const float to = station(plank + 1, planks) - 0.045F;
    const float out = deck.half.y + 0.16F * core::lattice_noise(31, plank, 0);
    mesh.face(std::array{point(from, -out, 0), point(from, out, 0), point(to, out, 0), point(to, -out, 0)},
              {timber.shaded(0.88F + 0.22F * core::lattice_noise(32, plank, 0))});
  }
  add_beam(mesh, point(-deck.half.x, 0, -0.2F), point(deck.half.x, 0, -0.2F), across * deck.half.y,
           upward * 0.17F, dark.shaded(0.75F));
  const int bays = core::ceil_to_int(deck.half.x / (is_near ? 1.4F : 3));
  for (const float aside : {-deck.half.y, deck.half.y}) {
    for (int post = 0; post <= bays; ++post) {
      const Vec3 top = point(station(post, bays), aside, post % bays == 0 ? 1.25F : 1.05F);
      const Vec3 foot = lifted(flat(top), country.height(flat(top)) - 0.5F);
      add_beam(mesh, foot, top, across * 0.11F, lifted(deck.axis, 0) * 0.11F, dark);
    }
    for (const float above : {0.45F, 0.88F}) {
      add_beam(mesh, point(-deck.half.x, aside, above), point(deck.half.x, aside, above), across * 0.05F,
               upward * 0.06F, timber.shaded(0.9F));
    }
  }
}

// Stones lie in courses, each half a stone along from the last.
void add_stone(gfx::MeshBuilder& mesh, const Country& country, Cell place, Vec2 size) {
  auto random = dice_at(33, place);
  const Vec2 at = (Vec2(place) + Vec2(place.y % 2 == 0 ? 0.25F : 0.75F, 0.5F)) * size;
  const Spot spot = country.spot(at);
  const bool paved = spot.to(Cover::paving) < -0.3F;
  if (spot.shore < 0.5F || !(paved || spot.to(Cover::road) < -0.4F)) return;
  if (!random.chance(paved ? 0.85F : 0.3F)) return;
  const Color color = country.blend(at, road_mingling).mean([&](const Landscape& each) {
    return paved ? each.soil.paving : each.soil.road;
  });
  const auto lying = [&](Vec2 from) { return lifted(at + from, country.height(at + from) + 0.035F); };
  std::vector<Vec3> corners;
  if (paved) {
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, 1), Vec2(1, -1)})
      corners.push_back(lying(corner * (size / 2.0F - 0.05F) + random.in_disc(0.05F)));
  } else {
    const Vec2 middle = random.in_disc(0.3F);
    const float radius = random.range(0.09F, 0.26F);
    const float turn = random.range(0, core::tau);
    for (int corner = 0; corner < 5; ++corner) {
      const Vec2 out = core::direction(turn - core::to_float(corner) * core::tau / 5);
      corners.push_back(lying(middle + out * radius * random.range(0.8F, 1.2F)));
    }
  }
  const float warmth = random.range(-0.015F, 0.025F);
  mesh.face(corners, {Color{color.r + warmth, color.g, color.b - warmth}.shaded(
                         paved ? random.range(0.93F, 1.08F) : random.range(0.86F, 1.1F))});
}

}  // namespace

void add_bridges(gfx::MeshBuilder& mesh, const Country& country, const Plot& plot) {
  const Cell tile = Country::tile_at(plot.middle());
  const Country::Region& region = *country.region(tile);
  if (region.map == nullptr || plot.level == Plot::last_level) return;
  for (std::size_t bridge = 0; bridge < region.map->bridges.size(); ++bridge) {
    const Solid& deck = region.map->layout->solids[bridge];
    if (plot.holds(deck.centre + Country::corner_of(tile)))
      add_bridge(mesh, country, deck, Country::corner_of(tile), region.landscape->soil.timber,
                 plot.level < 2);
  }
}

std::vector<gfx::SharedMesh> stones_in(const Country& country, const Plot& plot) {
  constexpr Cell count{12, 16};  // to a quarter of the plot
  std::vector<gfx::SharedMesh> meshes;
  for (int index = 0; index < 4; ++index) {
    const Plot quarter = plot.quarter(index);
    gfx::MeshBuilder mesh;
    for (int stone = 0; stone < count.x * count.y; ++stone) {
      add_stone(mesh, country, Cell(quarter.x, quarter.y) * count + Cell(stone % count.x, stone / count.x),
                quarter.side() / Vec2(count));
    }
    if (mesh.triangles() > 0) meshes.push_back(mesh.finish());
  }
  return meshes;
}

}  // namespace quest::land
