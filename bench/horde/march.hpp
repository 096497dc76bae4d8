// The scene that Siege and its peers all run: a ring of agents on open ground, marching on its middle.
#pragma once

#include <benchmark/benchmark.h>

#include <span>
#include <vector>

#include "core/math.hpp"

namespace bench {

using core::Vec2;

constexpr float agent_radius = 0.4F;
constexpr float agent_speed = 3;
// The ring closes up until its agents press on each other, but stops short of Siege's walls.
constexpr int march_ticks = 300;

std::vector<Vec2> starting_ring(int agents);
// Says how far they came and how well they kept apart, which shows that each contestant did the same work.
void describe_march(benchmark::State& run, std::span<const Vec2> start, std::span<const Vec2> end);

// One iteration is one tick. `Crowd` is made from the starting places, and has `step` and `places`.
template <class Crowd>
void march(benchmark::State& run) {
  const std::vector<Vec2> start = starting_ring(static_cast<int>(run.range(0)));
  Crowd crowd(start);
  while (run.KeepRunning()) crowd.step();
  describe_march(run, start, crowd.places());
}

inline void per_tick(benchmark::internal::Benchmark* benchmark) {
  benchmark->Iterations(march_ticks)->Unit(benchmark::kMillisecond);
}

}  // namespace bench
