// Makes the land from a seed: roads, then ponds clear of them, then resources clear of both.
#include "games/siege/rules/mechanics.hpp"
#include "sim/grid.hpp"

namespace siege {
namespace {

// No two solid things stand closer than this, which is wider than a hero. So everything can be reached.
constexpr float passage = 1.0F;
constexpr float clear_of_walls = 3;
constexpr float pond_distance = 17;
constexpr int tries = 30;

std::vector<Vec2> lay_road(const World& world, Side side) {
  constexpr float step = 2;
  constexpr float sway = 20;
  constexpr float bend_length = 22;
  const Vec2 gate = gate_position(side);
  const float length = core::to_float(world.half_size) - core::length(gate);
  const int steps = core::ceil_to_int(length / step);
  std::vector<Vec2> road;
  for (int index = 0; index <= steps; ++index) {
    const float along = length * core::to_float(index) / core::to_float(steps);
    const float wander = core::noise(world.seed, {along / bend_length, 7 * core::to_float(side)}) - 0.5F;
    const float aside = wander * sway * core::smoothstep(2, 26, along);
    road.push_back(gate + outward(side) * along + core::perpendicular(outward(side)) * aside);
  }
  return road;
}

bool touches_road(const World& world, const sim::Circle& area) {
  return std::ranges::any_of(world.roads, [&](const std::vector<Vec2>& road) {
    return std::ranges::any_of(
        road, [&](Vec2 point) { return core::within(point, area.centre, area.radius + road_width / 2); });
  });
}

bool touches_water(const World& world, const sim::Circle& area) {
  return std::ranges::any_of(world.water, [&](const sim::Circle& pool) { return sim::overlaps(area, pool); });
}

bool within_world(const World& world, const sim::Circle& area) {
  const float edge = core::to_float(world.half_size - 2) - area.radius;
  return sim::contains({{0, 0}, {edge, edge}}, area.centre);
}

Vec2 anywhere(const World& world, core::Random& random) {
  const float edge = core::to_float(world.half_size);
  const float x = random.range(-edge, edge);
  return {x, random.range(-edge, edge)};
}

// A round pond with two bays, whose centres lie inside it so that they enclose no land.
void dig_pond(World& world, core::Random& random) {
  for (int attempt = 0; attempt < tries; ++attempt) {
    const Vec2 centre = anywhere(world, random);
    const float radius = random.range(3, 5.5F);
    const sim::Circle shore{centre, radius * 1.6F + 2};
    if (distance_to_walls(centre) < pond_distance + radius || !within_world(world, shore)) continue;
    if (touches_road(world, shore) || touches_water(world, shore)) continue;
    world.water.push_back({centre, radius});
    for (int bay = 0; bay < 2; ++bay) {
      const Vec2 offset = random.heading() * (radius * 0.75F);
      world.water.push_back({centre + offset, radius * random.range(0.55F, 0.8F)});
    }
    return;
  }
}

class Planter {
 public:
  Planter(const Content& content, World& world, core::Random& random)
      : content_(content), world_(world), random_(random), planted_(world.half_size, none) {
    for (const Resource& resource : content.resource) widest_ = std::max(widest_, resource.radius);
  }

  void plant(Ref<Resource> kind, const Patch& patch) {
    const float growth = core::to_float(world_.half_size) / core::to_float(content_.world.half_size);
    const int count =
        patch.at_gates ? patch.count : core::round_to_int(core::to_float(patch.count) * growth * growth);
    for (int clump = 0; clump < count && !full(); ++clump) {
      const Vec2 middle = patch.at_gates ? beside_road(patch) : in_the_field(patch);
      int placed = 0;
      for (int attempt = 0; placed < patch.size && attempt < tries + 4 * patch.size; ++attempt) {
        ++attempts_;
        // A crowded spot widens the search, so that even a single node finds room.
        const float slack = placed == 0 ? 0.25F * core::to_float(attempt) : 0;
        if (place(kind, middle + random_.in_disc(patch.spread + slack))) ++placed;
      }
    }
  }

 private:
  static constexpr int none = -1;

  // Content may ask for far more than there is room for.
  bool full() const { return std::ssize(world_.nodes) >= node_limit || attempts_ >= 20 * node_limit; }

  Vec2 beside_road(const Patch& patch) {
    const Side side = core::enum_values<Side>[gates_served_++ % 4];
    const float out = random_.range(patch.nearest, patch.farthest);
    const float aside = random_.range(3.5F, 10);
    const float hand = random_.chance(0.5F) ? 1.0F : -1.0F;
    return gate_position(side) + outward(side) * out + core::perpendicular(outward(side)) * (aside * hand);
  }

  Vec2 in_the_field(const Patch& patch) {
    Vec2 middle{};
    for (int attempt = 0; attempt < tries; ++attempt) {
      middle = anywhere(world_, random_);
      const float distance = distance_to_walls(middle);
      if (distance >= patch.nearest && distance <= patch.farthest) break;
    }
    return middle;
  }

  bool place(Ref<Resource> kind, Vec2 position) {
    const Resource& resource = content_.resource[kind];
    const sim::Circle room{position, resource.radius + passage};
    if (full() || distance_to_walls(position) < clear_of_walls + resource.radius) return false;
    if (!within_world(world_, room) || crowded(room) || planted_.at(position) != none) return false;
    if (touches_water(world_, room) || touches_road(world_, room)) return false;
    planted_[planted_.cell_at(position)] = static_cast<int>(world_.nodes.size());
    world_.nodes.push_back({kind, static_cast<std::uint8_t>(resource.strikes), position});
    return true;
  }

  bool crowded(const sim::Circle& room) const {
    bool found = false;
    planted_.for_cells(room.centre, room.radius + widest_, [&](sim::Cell cell) {
      if (planted_[cell] == none) return;
      const Node& node = world_.nodes[planted_[cell]];
      found = found || sim::overlaps(room, sim::Circle{node.position, content_.resource[node.kind].radius});
    });
    return found;
  }

  const Content& content_;
  World& world_;
  core::Random& random_;
  sim::Grid<int> planted_;  // the node in each cell
  float widest_ = 0;
  int gates_served_ = 0;
  int attempts_ = 0;
};

}  // namespace

World generate_world(const Content& content, int players, core::Seed seed) {
  World world{.seed = seed,
              .half_size = content.world.half_size + (players - 1) * content.world.half_size_per_guest};
  core::Random random = core::Random::from(seed);
  for (const Side side : core::enum_values<Side>) world.roads[static_cast<int>(side)] = lay_road(world, side);
  for (int pond = 0; pond < content.world.ponds; ++pond) dig_pond(world, random);

  Planter planter(content, world, random);
  for (const Ref<Resource> kind : content.resource.refs()) {
    for (const Patch& patch : content.resource[kind].patches) planter.plant(kind, patch);
  }
  return world;
}

}  // namespace siege
