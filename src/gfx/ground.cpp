#include "gfx/ground.hpp"

#include "core/random.hpp"

namespace gfx {
namespace {

struct GroundCorner {
  Vec3 position;
  GroundSample sample;
};
using Facet = std::vector<GroundCorner>;

GroundCorner between(const GroundCorner& from, const GroundCorner& to, float share) {
  GroundCorner corner{core::mix(from.position, to.position, share), from.sample};
  for (int cover = 0; cover < max_ground_covers; ++cover) {
    corner.sample.edges[cover] = core::mix(from.sample.edges[cover], to.sample.edges[cover], share);
  }
  return corner;
}

// Leaves in `facet` what lies off the cover, and returns what lies on it.
Facet cut_cover(Facet& facet, int cover) {
  if (std::ranges::all_of(facet, [&](const GroundCorner& corner) { return corner.sample.edges[cover] >= 0; }))
    return {};
  Facet on;
  Facet off;
  for (std::size_t at = 0; at < facet.size(); ++at) {
    const GroundCorner& next = facet[(at + 1) % facet.size()];
    const float here = facet[at].sample.edges[cover];
    const float there = next.sample.edges[cover];
    (here < 0 ? on : off).push_back(facet[at]);
    if ((here < 0) == (there < 0)) continue;
    on.push_back(between(facet[at], next, here / (here - there)));
    off.push_back(on.back());
  }
  facet = std::move(off);
  return on;
}

void add_facet(MeshBuilder& mesh, const Facet& facet, Color color) {
  if (facet.size() < 3 || color.a == 0) return;
  std::vector<Vec3> corners;
  corners.reserve(facet.size());
  for (const GroundCorner& corner : facet) corners.push_back(corner.position);
  mesh.face(corners, {color});
}

void add_triangle(MeshBuilder& mesh, const Land& land, Facet facet, float brightness) {
  const Color color =
      blend(blend(facet[0].sample.color, facet[1].sample.color, 0.5F), facet[2].sample.color, 0.33F);
  for (int cover = 0; cover < max_ground_covers; ++cover) {
    add_facet(mesh, cut_cover(facet, cover), land.covers[cover].shaded(brightness));
  }
  add_facet(mesh, facet, color.shaded(brightness));
}

}  // namespace

void add_ground(MeshBuilder& mesh, const Land& land, int x, int y, int cells) {
  constexpr float jitter = 0.4F;
  constexpr float variation = 0.035F;
  std::vector<GroundCorner> corners;
  for (int row = y; row <= y + cells; ++row) {
    for (int column = x; column <= x + cells; ++column) {
      const Vec2 nudge{core::lattice_noise(1, column, row), core::lattice_noise(2, column, row)};
      const Vec2 place = (Vec2(column, row) + (nudge - 0.5F) * jitter) * land.cell;
      const GroundSample sample = land.sample(place);
      corners.push_back({{place.x, sample.height, place.y}, sample});
    }
  }
  for (int row = 0; row < cells; ++row) {
    for (int column = 0; column < cells; ++column) {
      const int first = row * (cells + 1) + column;
      std::array<int, 4> round{first, first + cells + 1, first + cells + 2, first + 1};
      const auto dice = [&](int die) { return core::lattice_noise(die, x + column, y + row); };
      if (dice(3) < 0.5F) std::ranges::rotate(round, round.begin() + 1);
      for (const int half : {0, 1}) {
        add_triangle(mesh, land, {corners[round[0]], corners[round[1 + half]], corners[round[2 + half]]},
                     1 + (dice(4 + half) - 0.5F) * variation);
      }
    }
  }
}

}  // namespace gfx
