#include "sim/crowd.hpp"

namespace sim {
namespace {

using Entry = SpatialGrid::Entry;

// Bounds the work when very many bodies stand on one spot.
constexpr std::ptrdiff_t most_per_row = 96;
// The share of an overlap that one call undoes. All of it would make a dense crowd shiver.
constexpr float stiffness = 0.7F;

void shove_apart(const Entry& one, const Entry& other, Crowd& crowd) {
  const Vec2 offset = one.centre - other.centre;
  const float touching = one.radius + other.radius;
  const float gap_squared = core::length_squared(offset);
  if (gap_squared >= touching * touching) return;
  const float gap = std::sqrt(gap_squared);
  const Vec2 away = gap > 1e-4F ? offset / gap : core::direction(core::to_float(one.index + 2 * other.index));
  const Vec2 shove = away * (stiffness * (touching - gap));
  const float share = core::square(other.radius) / (core::square(one.radius) + core::square(other.radius));
  crowd.shoves[one.index] += shove * share;
  crowd.shoves[other.index] -= shove * (1 - share);
  crowd.squeezes[one.index] += (touching - gap) * share;
  crowd.squeezes[other.index] += (touching - gap) * (1 - share);
}

}  // namespace

void Crowd::separate(float usual_radius, float longest) {
  grid.build(bodies, 2 * usual_radius);
  shoves.assign(bodies.size(), {0, 0});
  squeezes.assign(bodies.size(), 0);

  // Each pair is met once: by the earlier entry, or if just one of them is large, by that one.
  for (const Entry& one : grid.entries()) {
    const bool large = one.radius > usual_radius;
    const float reach = one.radius + (large ? grid.largest_radius() : usual_radius);
    grid.for_rows(one.centre, reach, [&](std::span<const Entry> row) {
      const Entry* first = large ? row.data() : std::max(row.data(), &one + 1);
      const std::ptrdiff_t count = std::min(row.data() + row.size() - first, most_per_row);
      for (const Entry* other = first; other - first < count; ++other) {
        const bool mine = other->radius > usual_radius ? large && other > &one : true;
        if (mine) shove_apart(one, *other, *this);
      }
    });
  }
  for (Vec2& shove : shoves) shove = core::limit_length(shove, longest);
}

}  // namespace sim
