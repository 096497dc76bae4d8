// Turrets, traps, explosives and furniture, seen as one thing: their designs, prices and sites.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

Design design_in(const Content& content, Ref<TurretKind> ref) {
  const TurretKind& kind = content.turret[ref];
  return {FixtureSort::turret, ref.index, &kind, &kind.strike, kind.strike.reach};
}

Design design_in(const Content& content, Ref<TrapKind> ref) {
  const TrapKind& kind = content.trap[ref];
  return {kind.explosive ? FixtureSort::explosive : FixtureSort::trap, ref.index, &kind, &kind.strike,
          kind.strike.reach};
}

Design design_in(const Content& content, Ref<FurnitureKind> ref) {
  const FurnitureKind& kind = content.furniture[ref];
  return {FixtureSort::furniture, ref.index, &kind, nullptr, kind.radius};
}

// The first in `table`, from `first` on, that the kit leads to.
std::optional<Design> first_of_kit(const Content& content, const auto& table, Ref<Item> kit, int first = 0) {
  for (int index = first; index < table.size(); ++index) {
    if (table.entries[index].kit == kit) return design_in(content, table.ref(index));
  }
  return std::nullopt;
}

void for_fixtures(const Content& content, const Village& village, auto&& visit) {
  const auto walk = [&](const auto& list) {
    for (const auto& one : list)
      visit(Fixture{one.id, design_in(content, one.kind), one.body, one.condition});
  };
  walk(village.turrets);
  walk(village.traps);
  walk(village.furniture);
}

bool is_on_walls(const sim::Circle& base) {
  const bool inside = sim::contains(sim::grown(yard_inside, -base.radius), base.centre);
  return (sim::overlaps(base, yard_outside) && !inside) || sim::overlaps(base, nearest_tower(base.centre));
}

// Ground that stays free, so that nothing shuts a hero in or out.
bool is_in_the_way(const Content& content, const State& state, const sim::Circle& base) {
  const bool in_gateway = std::ranges::any_of(core::enum_values<Side>, [&](Side side) {
    return sim::overlaps(base, sim::Circle{gate_position(side), gate_width / 2});
  });
  const bool at_station = std::ranges::any_of(state.village.stations, [&](const Station& station) {
    const Trade& trade = content.trade[station.trade];
    return sim::overlaps(base, station_box(trade)) ||
           sim::overlaps(base, sim::Circle{station_front(trade), 0.9F});
  });
  return in_gateway || at_station ||
         sim::overlaps(base, sim::Circle{village_fire.centre, village_fire.radius + 1});
}

bool is_taken(const Content& content, const State& state, const sim::Circle& base) {
  const auto on_node = [&](const Node& node) {
    return node.left > 0 &&
           sim::overlaps(base, sim::Circle{node.position, content.resource[node.kind].radius});
  };
  const auto on_water = [&](const sim::Circle& pool) { return sim::overlaps(base, pool); };
  return std::ranges::any_of(state.world.nodes, on_node) || std::ranges::any_of(state.world.water, on_water);
}

}  // namespace

std::optional<Design> design_of(const Content& content, Ref<Item> kit) {
  if (const auto turret = first_of_kit(content, content.turret, kit)) return turret;
  if (const auto trap = first_of_kit(content, content.trap, kit)) return trap;
  return first_of_kit(content, content.furniture, kit);
}

std::optional<Design> next_tier(const Content& content, const Design& design) {
  const Ref<Item> kit = design.blueprint->kit;
  if (design.sort == FixtureSort::turret) return first_of_kit(content, content.turret, kit, design.index + 1);
  if (design.sort == FixtureSort::furniture)
    return first_of_kit(content, content.furniture, kit, design.index + 1);
  return first_of_kit(content, content.trap, kit, design.index + 1);
}

float fixture_damage(const Content& content, const State& state, const Design& design) {
  return design.strike != nullptr ? design.strike->damage * defence_power(content, state) : 0;
}

std::vector<Fixture> fixtures_of(const Content& content, const State& state) {
  std::vector<Fixture> fixtures;
  for_fixtures(content, state.village, [&](const Fixture& fixture) { fixtures.push_back(fixture); });
  return fixtures;
}

std::optional<Fixture> find_fixture(const Content& content, const State& state, Id id) {
  std::optional<Fixture> found;
  for_fixtures(content, state.village, [&](const Fixture& fixture) {
    if (fixture.id == id && !found) found = fixture;
  });
  return found;
}

std::optional<Fixture> fixture_near(const Content& content, const State& state, Vec2 point, float range) {
  std::optional<Fixture> nearest;
  for_fixtures(content, state.village, [&](const Fixture& fixture) {
    if (!core::within(fixture.body.position, point, range)) return;
    nearest = fixture;
    range = core::distance(fixture.body.position, point);
  });
  return nearest;
}

bool is_built_on(const Content& content, const Village& village, const sim::Circle& area, Id ignored) {
  bool found = false;
  for_fixtures(content, village, [&](const Fixture& fixture) {
    const sim::Circle base{fixture.body.position, fixture.design.blueprint->radius};
    found = found || (fixture.id != ignored && sim::overlaps(area, base));
  });
  return found;
}

Allowance allowance_of(const Content& content, const Village& village, FixtureSort sort) {
  const auto count = [](const auto& list) { return static_cast<int>(list.size()); };
  if (sort == FixtureSort::turret) return {count(village.turrets), content.wall_tier[village.tier].turrets};
  if (sort == FixtureSort::furniture) return {count(village.furniture), content.base.furniture_limit};
  return {count(village.traps), content.base.trap_limit};
}

Refused site_refusal(const Content& content, const State& state, const Design& design, Vec2 position,
                     Id moving) {
  const sim::Circle base{position, design.blueprint->radius};
  if (design.sort == FixtureSort::furniture && !in_yard(position))
    return core::Refusal{"refusal.inside_only"};
  if (distance_to_walls(position) > content.base.grounds) return core::Refusal{"refusal.outside_grounds"};
  return refuse_if(is_on_walls(base) || is_in_the_way(content, state, base) ||
                       is_taken(content, state, base) || is_built_on(content, state.village, base, moving),
                   "refusal.no_room");
}

Price repair_price(const Content& content, const State& state, const Fixture& fixture) {
  Price price = fixture.design.blueprint->repair_cost;
  const float factor = round_gain(state, content.village.price_gain) * (1 - fixture.condition);
  for (Stack& stack : price) stack.count = core::ceil_to_int(core::to_float(stack.count) * factor);
  return price;
}

Price refund_for(const Fixture& fixture) {
  Price refund = fixture.design.blueprint->refund;
  for (Stack& stack : refund) {
    stack.count = core::floor_to_int(core::to_float(stack.count) * (1 + fixture.condition) / 2);
  }
  return refund;
}

}  // namespace siege
