#include "march.hpp"

#include "core/random.hpp"
#include "sim/spatial_grid.hpp"

namespace bench {

std::vector<Vec2> starting_ring(int agents) {
  constexpr float inner_radius = 33;
  constexpr float spacing = 0.9F;
  core::Random random = core::Random::from(1);
  std::vector<Vec2> places;
  for (int ring = 0; std::ssize(places) < agents; ++ring) {
    const float radius = inner_radius + spacing * core::to_float(ring);
    const int room = core::floor_to_int(core::tau * radius / spacing);
    for (int place = 0; place < room && std::ssize(places) < agents; ++place) {
      const Vec2 exact = core::direction(core::tau * core::to_float(place) / core::to_float(room)) * radius;
      places.push_back(exact + random.in_disc(0.05F));
    }
  }
  // In a game, the order in memory says nothing of who stands next to whom.
  random.shuffle(places);
  return places;
}

void describe_march(benchmark::State& run, std::span<const Vec2> start, std::span<const Vec2> end) {
  std::vector<sim::Circle> bodies;
  for (const Vec2 place : end) bodies.push_back({place, agent_radius});
  sim::SpatialGrid grid;
  grid.build(bodies, agent_radius);
  double advance = 0;
  double overlap = 0;
  for (int one = 0; one < std::ssize(end); ++one) {
    float nearest = 2 * agent_radius;
    grid.for_overlapping(bodies[one], [&](int other) {
      if (other != one) nearest = std::min(nearest, core::distance(end[one], end[other]));
    });
    advance += core::length(start[one]) - core::length(end[one]);
    overlap += 2 * agent_radius - nearest;
  }
  run.counters["advance_m"] = advance / static_cast<double>(end.size());
  run.counters["overlap_cm"] = 100 * overlap / static_cast<double>(end.size());
}

}  // namespace bench
