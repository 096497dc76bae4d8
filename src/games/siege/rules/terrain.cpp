#include "games/siege/rules/terrain.hpp"

namespace siege {
namespace {

// What a cell costs to cross. Crowds keep to the roads, and push through a wood only if they must.
constexpr std::uint8_t road_cost = 2;
constexpr std::uint8_t grass_cost = 3;
constexpr std::uint8_t thicket_cost = 20;
constexpr std::uint8_t solid_cost = 60;
constexpr std::uint8_t wall_cost = 250;

std::vector<Terrain::Obstacle> obstacles_of(const Content& content, const World& world) {
  std::vector<Terrain::Obstacle> all;
  all.reserve(world.water.size() + world.nodes.size());
  for (const sim::Circle& pool : world.water) all.push_back({pool});
  for (int index = 0; index < std::ssize(world.nodes); ++index) {
    const Node& node = world.nodes[index];
    const Resource& resource = content.resource[node.kind];
    if (resource.solid) all.push_back({{node.position, resource.radius}, index});
  }
  return all;
}

sim::FlowField flow_to_yard(const World& world, std::span<const Terrain::Obstacle> obstacles) {
  sim::Grid<std::uint8_t> costs(world.half_size, grass_cost);
  for (const auto& road : world.roads) {
    for (const Vec2 point : road) costs.for_cells(point, 1, [&](sim::Cell cell) { costs[cell] = road_cost; });
  }
  for (const auto& obstacle : obstacles) {
    const float reach = obstacle.circle.radius + 0.5F;
    costs.for_cells(obstacle.circle.centre, reach, [&](sim::Cell cell) {
      if (costs[cell] == sim::FlowField::blocked) return;
      if (!core::within(costs.centre_of(cell), obstacle.circle.centre, reach)) return;
      costs[cell] = obstacle.node == Terrain::water ? sim::FlowField::blocked : thicket_cost;
    });
  }
  std::vector<sim::Cell> goals;
  costs.for_cells(yard.centre, yard.half.x, [&](sim::Cell cell) {
    if (in_yard(costs.centre_of(cell))) goals.push_back(cell);
  });
  return {costs, goals};
}

// Makes the cells under a shape dear, and those beside it a little so. None is blocked outright, because a
// body's centre can be in any of them.
void obstruct(sim::Costs& costs, const sim::Box& core, float radius, std::uint8_t cost) {
  constexpr float touching = 0.45F;
  constexpr float beside = 1;
  costs.for_cells(core.centre, std::max(core.half.x, core.half.y) + radius + beside, [&](sim::Cell cell) {
    const Vec2 centre = costs.centre_of(cell);
    const float gap = core::distance(centre, sim::nearest_in(core, centre)) - radius;
    if (gap < beside) costs[cell] = std::max(costs[cell], gap < touching ? cost : Terrain::open_cost);
  });
}

sim::Costs footing_of(const Content& content, const World& world,
                      std::span<const Terrain::Obstacle> obstacles) {
  sim::Costs costs(world.half_size, grass_cost);
  for (const auto& [circle, node] : obstacles) {
    obstruct(costs, {circle.centre, {0, 0}}, circle.radius,
             node == Terrain::water ? solid_cost : thicket_cost);
  }
  for (const Trade& trade : content.trade) obstruct(costs, station_box(trade), 0, solid_cost);
  obstruct(costs, {village_fire.centre, {0, 0}}, village_fire.radius, solid_cost);
  return costs;
}

sim::Costs with_walls(sim::Costs costs) {
  for (const float side : {-1.0F, 1.0F}) {
    obstruct(costs, {{0, side * yard.half.y}, {yard.half.x, 0}}, wall_thickness / 2, wall_cost);
    obstruct(costs, {{side * yard.half.x, 0}, {0, yard.half.y}}, wall_thickness / 2, wall_cost);
    for (const float end : {-1.0F, 1.0F}) {
      obstruct(costs, {nearest_tower({side, end}).centre, {0, 0}}, tower_radius, wall_cost);
    }
  }
  return costs;
}

}  // namespace

Terrain::Terrain(const Content& content, const World& world)
    : seed(world.seed), node_count(world.nodes.size()), runs(world.half_size, {}), bare(world.half_size, 0) {
  const std::vector<Obstacle> all = obstacles_of(content, world);
  const auto for_runs = [&](const Obstacle& obstacle, auto&& visit) {
    const sim::Circle reach{obstacle.circle.centre, obstacle.circle.radius + widest_body};
    runs.for_cells(reach.centre, reach.radius, [&](sim::Cell cell) {
      if (sim::overlaps(reach, sim::Box{runs.centre_of(cell), {0.5F, 0.5F}})) visit(runs[cell]);
    });
  };
  for (const Obstacle& obstacle : all) for_runs(obstacle, [](Run& run) { ++run.count; });
  int total = 0;
  runs.for_cells({0, 0}, core::to_float(world.half_size), [&](sim::Cell cell) {
    const Vec2 centre = runs.centre_of(cell);
    bare[cell] = runs[cell].count == 0 && within_world(world, centre) == centre ? 1 : 0;
    runs[cell].first = total;
    total += std::exchange(runs[cell].count, 0);
  });
  obstacles.resize(total);
  for (const Obstacle& obstacle : all) {
    for_runs(obstacle, [&](Run& run) { obstacles[run.first + run.count++] = obstacle; });
  }
  open_footing = footing_of(content, world, all);
  walled_footing = with_walls(open_footing);
  to_yard = flow_to_yard(world, all);
}

bool Terrain::describes(const World& world) const {
  return seed == world.seed && node_count == world.nodes.size() && runs.half_size() == world.half_size;
}

Vec2 within_world(const World& world, Vec2 point) {
  const float edge = core::to_float(world.half_size - 1);
  return sim::nearest_in({{0, 0}, {edge, edge}}, point);
}

Vec2 clear_of_scenery(const State& state, sim::Circle body) {
  body.radius = std::min(body.radius, widest_body);
  for (const Terrain::Obstacle& obstacle : state.terrain->near(body.centre)) {
    if (!sim::overlaps(body, obstacle.circle)) continue;
    if (obstacle.node == Terrain::water || state.world.nodes[obstacle.node].left > 0) {
      body.centre = sim::pushed_out(body, obstacle.circle);
    }
  }
  return within_world(state.world, body.centre);
}

Vec2 clear_of_buildings(const Content& content, const State& state, sim::Circle body) {
  if (!in_yard(body.centre)) return body.centre;
  body.radius = std::min(body.radius, widest_body);
  for (const Station& station : state.village.stations) {
    body.centre = sim::pushed_out(body, station_box(content.trade[station.trade]));
  }
  return sim::pushed_out(body, village_fire);
}

Vec2 clear_of_turrets(const Content& content, const State& state, sim::Circle body) {
  for (const Turret& turret : state.village.turrets) {
    if (turret.condition <= 0) continue;
    body.centre =
        sim::pushed_out(body, sim::Circle{turret.body.position, content.turret[turret.kind].radius});
  }
  return body.centre;
}

sim::Box ground_of_turrets(const Content& content, const State& state) {
  sim::Box ground;
  for (const Turret& turret : state.village.turrets) {
    const float reach = content.turret[turret.kind].radius + widest_enemy;
    ground.half.x = std::max(ground.half.x, std::abs(turret.body.position.x) + reach);
    ground.half.y = std::max(ground.half.y, std::abs(turret.body.position.y) + reach);
  }
  return ground;
}

Vec2 guided_to_gate(const sim::Circle& body, Vec2 stride) {
  constexpr float catchment = 1.5F;  // from each gatepost
  constexpr float touching = 0.15F;
  for (const Side side : core::enum_values<Side>) {
    const Vec2 offset = body.centre - gate_position(side);
    const int across = outward(side).x == 0 ? 1 : 0;
    const int along = 1 - across;
    const float astray = std::abs(offset[along]) - (gate_width / 2 - body.radius);
    if (std::abs(offset[across]) > wall_thickness / 2 + body.radius + touching) continue;
    if (astray <= 0 || astray > catchment + body.radius) continue;
    const float pressing = offset[across] > 0 ? -stride[across] : stride[across];
    const float leaving = offset[along] > 0 ? stride[along] : -stride[along];
    // One who slides away along the wall does not want the gate.
    if (pressing <= 0 || leaving > pressing / 2) continue;
    stride[along] -= std::copysign(std::min(pressing, astray), offset[along]);
  }
  return stride;
}

Vec2 through_gates(sim::Circle body) {
  // Only the corner's two half walls can be near.
  const sim::Circle tower = nearest_tower(body.centre);
  for (const int along : {0, 1}) {
    sim::Box wall{tower.centre, {wall_thickness / 2, wall_thickness / 2}};
    wall.half[along] = (yard.half[along] - gate_width / 2) / 2;
    wall.centre[along] -= std::copysign(wall.half[along], tower.centre[along]);
    body.centre = sim::pushed_out(body, wall);
  }
  return sim::pushed_out(body, tower);
}

Vec2 outside_walls(sim::Circle body) {
  if (!sim::contains(sim::grown(yard, tower_radius + body.radius), body.centre)) return body.centre;
  body.centre = sim::pushed_out(body, yard_outside);
  return sim::pushed_out(body, nearest_tower(body.centre));
}

Vec2 inside_walls(sim::Circle body) {
  body.centre = sim::nearest_in(sim::grown(yard_inside, -body.radius), body.centre);
  return sim::pushed_out(body, nearest_tower(body.centre));
}

}  // namespace siege
