#include "sim/crowd.hpp"

#include "sim/lanes.hpp"

namespace sim {
namespace {

// Bounds the work when very many bodies stand on one spot.
constexpr int most_per_run = 96;
// The share of an overlap that one call undoes. All of it would make a dense crowd shiver.
constexpr float stiffness = 0.7F;
constexpr float least_gap = 1e-5F;

// Less than half a millimetre, and different for each body, so that those on one spot part.
Vec2 nudge_of(int index) {
  const std::uint32_t bits = static_cast<std::uint32_t>(index + 1) * 0x9E3779B1U;
  const auto centred = [](std::uint32_t part) {
    return core::to_float(static_cast<int>(part & 0xFFFU) - 2048);
  };
  return Vec2{centred(bits >> 20U), centred(bits >> 8U)} * 1.5e-7F;
}

// Adds up what its neighbours of usual size do to one body. There is no test for touching, because a
// wrongly guessed branch costs more than working out four pushes of nothing.
void press(Crowd& crowd, int slot, float usual_radius) {
  const SpatialGrid::Slots& slots = crowd.grid.slots();
  const int index = slots.index[slot];
  const Vec2 centre = crowd.grid.circle_in(slot).centre + nudge_of(index);
  const float radius = slots.radius[slot];
  Floats shove_x{};
  Floats shove_y{};
  Floats squeeze{};
  for (const SpatialGrid::Run run : crowd.grid.runs_around(index)) {
    const int end = std::min(run.end, run.first + most_per_run);
    int first = run.first;
    do {
      const Ints others = first + Ints{0, 1, 2, 3};
      const Floats x = centre.x - load_lanes(&slots.x[first]);
      const Floats y = centre.y - load_lanes(&slots.y[first]);
      const Floats radii = load_lanes(&slots.radius[first]);
      const Floats gap = square_roots(x * x + y * y) + least_gap;
      const Floats depth = radius + radii - gap;
      const Ints touching = (depth > 0) & (others < end) & (others != slot) & (radii <= usual_radius);
      const Floats weight = radii * radii;
      const Floats per_metre = (touching ? depth * weight : Floats{}) / ((radius * radius + weight) * gap);
      shove_x += x * per_metre;
      shove_y += y * per_metre;
      squeeze += gap * per_metre;
      first += lane_count;
    } while (first < end);
  }
  crowd.shoves[index] += Vec2{sum_of(shove_x), sum_of(shove_y)} * stiffness;
  crowd.squeezes[index] += sum_of(squeeze);
}

// Adds what `other` does to `one`.
void press_by(Crowd& crowd, int one, int other) {
  const Circle& body = crowd.bodies[one];
  const Circle& presser = crowd.bodies[other];
  const Vec2 offset = body.centre + nudge_of(one) - presser.centre;
  const float weight = core::square(presser.radius);
  const float depth = body.radius + presser.radius - core::length(offset);
  const float share = std::max(depth, 0.0F) * weight / (core::square(body.radius) + weight);
  crowd.shoves[one] += core::unit(offset) * (stiffness * share);
  crowd.squeezes[one] += share;
}

void press_with_giant(Crowd& crowd, int giant, float usual_radius) {
  crowd.grid.for_overlapping(crowd.bodies[giant], [&](int other) {
    if (other == giant) return;
    press_by(crowd, giant, other);
    if (crowd.bodies[other].radius <= usual_radius) press_by(crowd, other, giant);
  });
}

}  // namespace

void Crowd::separate(float usual_radius, float longest) {
  grid.build(bodies, usual_radius);
  shoves.resize(bodies.size());
  squeezes.resize(bodies.size());
  std::ranges::fill(shoves, Vec2{0, 0});
  std::ranges::fill(squeezes, 0.0F);
  for (int slot = 0; slot < grid.size(); ++slot) {
    if (grid.slots().radius[slot] <= usual_radius) {
      press(*this, slot, usual_radius);
    } else {
      press_with_giant(*this, grid.slots().index[slot], usual_radius);
    }
  }
  for (Vec2& shove : shoves) {
    if (core::length_squared(shove) > longest * longest) shove = core::limit_length(shove, longest);
  }
}

}  // namespace sim
