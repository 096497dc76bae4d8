// What is solid, and the way to the village.
#pragma once

#include "games/siege/rules/queries.hpp"
#include "sim/flow_field.hpp"

namespace siege {

// Scenery and stations treat a wider body as this wide, so that a boss fits wherever others do.
constexpr float widest_body = 0.8F;

constexpr float widest_enemy = 3;

// Worked out from what never changes in a world, and shared by all copies of a state.
struct Terrain {
  static constexpr int water = -1;
  // In `footing`, ground that costs no more than this has room for a small body.
  static constexpr std::uint8_t open_cost = 5;
  struct Obstacle {
    sim::Circle circle;
    int node = water;
  };
  struct Run {
    int first = 0;
    int count = 0;
  };

  Terrain(const Content& content, const World& world);
  bool describes(const World& world) const;

  // All that a body with its centre at `point` could touch.
  std::span<const Obstacle> near(Vec2 point) const {
    const Run run = runs.at(point);
    return std::span(obstacles).subspan(run.first, run.count);
  }

  // With nothing near, not even the world's edge.
  bool is_bare(Vec2 point) const { return bare.at(point) != 0; }
  // What each cell costs one who is giving chase.
  const sim::Costs& footing(bool walled) const { return walled ? walled_footing : open_footing; }

  core::Seed seed;
  std::size_t node_count;
  sim::Grid<Run> runs;
  std::vector<Obstacle> obstacles;
  sim::Grid<std::uint8_t> bare;
  sim::Costs open_footing;
  sim::Costs walled_footing;
  sim::FlowField to_yard;
};

// Each gives the nearest place for the body that is clear of one sort of thing.
Vec2 within_world(const World& world, Vec2 point);
// Water, standing resources and the world's edge. The state must have its terrain.
Vec2 clear_of_scenery(const State& state, sim::Circle body);
// Stations and the fire.
Vec2 clear_of_buildings(const Content& content, const State& state, sim::Circle body);
Vec2 clear_of_turrets(const Content& content, const State& state, sim::Circle body);
// No turret touches a body whose centre is outside this.
sim::Box ground_of_turrets(const Content& content, const State& state);
// A stride that would end against the wall beside a gate, turned along it towards the opening.
Vec2 guided_to_gate(const sim::Circle& body, Vec2 stride);
// The walls, for one who may use the gates; for one shut out; and for one shut in.
Vec2 through_gates(sim::Circle body);
Vec2 outside_walls(sim::Circle body);
Vec2 inside_walls(sim::Circle body);

}  // namespace siege
