#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

// Ground that stays free, so that no turret shuts a hero in or out.
bool is_in_the_way(const Content& content, const State& state, const sim::Circle& base) {
  const bool on_walls =
      sim::overlaps(base, yard_outside) && !sim::contains(sim::grown(yard_inside, -base.radius), base.centre);
  const bool in_gateway = std::ranges::any_of(core::enum_values<Side>, [&](Side side) {
    return sim::overlaps(base, sim::Circle{gate_position(side), gate_width / 2});
  });
  const bool at_station = std::ranges::any_of(state.village.stations, [&](const Station& station) {
    const Trade& trade = content.trade[station.trade];
    return sim::overlaps(base, station_box(trade)) ||
           sim::overlaps(base, sim::Circle{station_front(trade), 0.9F});
  });
  return on_walls || in_gateway || at_station || sim::overlaps(base, nearest_tower(base.centre)) ||
         sim::overlaps(base, sim::Circle{village_fire.centre, village_fire.radius + 1});
}

bool is_taken(const Content& content, const State& state, const sim::Circle& base) {
  const auto on_node = [&](const Node& node) {
    return node.left > 0 &&
           sim::overlaps(base, sim::Circle{node.position, content.resource[node.kind].radius});
  };
  const auto on_turret = [&](const Turret& turret) {
    return sim::overlaps(base, sim::Circle{turret.body.position, content.turret[turret.kind].radius});
  };
  const auto on_water = [&](const sim::Circle& pool) { return sim::overlaps(base, pool); };
  return std::ranges::any_of(state.world.nodes, on_node) ||
         std::ranges::any_of(state.village.turrets, on_turret) ||
         std::ranges::any_of(state.world.water, on_water);
}

Refused reach_refusal(const Content& content, const Hero& hero, Vec2 position) {
  if (core::within(hero.body.position, position, content.village.turret_reach)) return std::nullopt;
  return core::Refusal{"refusal.too_far"};
}

void step_turret(Turn& turn, Turret& turret) {
  const Strike& strike = turn.content.turret[turret.kind].strike;
  Body& body = turret.body;
  body.advance();
  if (turret.condition <= 0 || (body.doing == Doing::strike && !body.done())) return;
  const Enemy* prey = turn.nearest_enemy({body.position, strike.reach});
  if (prey == nullptr) return body.keep(Doing::idle);

  const Vec2 aim = core::unit(prey->body.position - body.position, body.facing);
  turn_towards(body, aim, 0.3F);
  if (body.doing != Doing::wind_up) return body.begin(Doing::wind_up, ticks_for(strike.wind_up));
  if (!body.done()) return;
  body.facing = aim;
  body.begin(Doing::strike, ticks_for(strike.recover));
  deliver(turn, strike, body, strike.damage * round_gain(turn.state, turn.content.village.turret_gain),
          no_seat);
}

}  // namespace

Refused site_refusal(const Content& content, const State& state, Ref<TurretKind> kind, Vec2 position) {
  const sim::Circle base{position, content.turret[kind].radius};
  if (distance_to_walls(position) > content.village.turret_grounds)
    return core::Refusal{"refusal.outside_grounds"};
  if (is_in_the_way(content, state, base) || is_taken(content, state, base))
    return core::Refusal{"refusal.no_room"};
  return std::nullopt;
}

const Turret* turret_near(const State& state, const Hero& hero, float range) {
  const auto gap = [&](const Turret& turret) {
    return core::distance(turret.body.position, hero.body.position);
  };
  const auto nearest = std::ranges::min_element(state.village.turrets, {}, gap);
  return nearest != state.village.turrets.end() && gap(*nearest) <= range ? &*nearest : nullptr;
}

Price repair_price(const Content& content, const State& state, const Turret& turret) {
  Price price = content.turret[turret.kind].repair_cost;
  const float factor = round_gain(state, content.village.price_gain) * (1 - turret.condition);
  for (Stack& stack : price) stack.count = core::ceil_to_int(core::to_float(stack.count) * factor);
  return price;
}

Price refund_for(const Content& content, const Turret& turret) {
  Price refund = content.turret[turret.kind].refund;
  for (Stack& stack : refund)
    stack.count = core::floor_to_int(core::to_float(stack.count) * (1 + turret.condition) / 2);
  return refund;
}

void build_turret(Turn& turn, Ref<TurretKind> kind, Vec2 position) {
  turn.state.village.turrets.push_back({turn.new_id(), kind, {position, core::unit(position, {0, 1})}});
  turn.emit(EventKind::build, turn.state.village.turrets.back());
}

void hurt_turret(Turn& turn, Turret& turret, float damage) {
  const float health =
      turn.content.turret[turret.kind].health * round_gain(turn.state, turn.content.village.turret_gain);
  turn.emit(EventKind::turret_hit, turret, damage);
  if (turn.state.setup.horde > 0) return;
  turret.condition = core::saturate(turret.condition - damage / health);
  if (turret.condition > 0) return;
  turret.body.begin(Doing::fallen);
  turn.emit(EventKind::turret_broken, turret);
}

void step_turrets(Turn& turn) {
  for (Turret& turret : turn.state.village.turrets) step_turret(turn, turret);
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const PlaceTurret& command) {
  if (command.kind.index >= content.turret.size()) return core::Refusal{"refusal.unknown"};
  if (const Refused why = refusal_to_pay(content, hero, {{content.turret[command.kind].kit, 1}})) return why;
  if (std::ssize(state.village.turrets) >= content.village.turret_limit) {
    return core::Refusal{"refusal.turret_limit", content.village.turret_limit};
  }
  const Vec2 position(command.x, command.y);
  if (const Refused why = site_refusal(content, state, command.kind, position)) return why;
  return reach_refusal(content, hero, position);
}

void carry_out(Turn& turn, Hero& hero, const PlaceTurret& command) {
  give(hero, {turn.content.turret[command.kind].kit, -1});
  build_turret(turn, command.kind, Vec2(command.x, command.y));
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero,
                   const RepairTurret& command) {
  const Turret* turret = find_by_id(state.village.turrets, command.turret);
  if (turret == nullptr) return core::Refusal{"refusal.unknown"};
  if (turret->condition >= 1) return core::Refusal{"refusal.undamaged"};
  if (const Refused why = refusal_to_pay(content, hero, repair_price(content, state, *turret))) return why;
  return reach_refusal(content, hero, turret->body.position);
}

void carry_out(Turn& turn, Hero& hero, const RepairTurret& command) {
  Turret& turret = *find_by_id(turn.state.village.turrets, command.turret);
  pay(hero, repair_price(turn.content, turn.state, turret));
  turret.condition = 1;
  turret.body.begin(Doing::idle);
  turn.emit(EventKind::turret_mended, turret);
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const SellTurret& command) {
  const Turret* turret = find_by_id(state.village.turrets, command.turret);
  if (turret == nullptr) return core::Refusal{"refusal.unknown"};
  return reach_refusal(content, hero, turret->body.position);
}

void carry_out(Turn& turn, Hero& hero, const SellTurret& command) {
  const Turret& turret = *find_by_id(turn.state.village.turrets, command.turret);
  for (const Stack& stack : refund_for(turn.content, turret)) give(hero, stack);
  turn.emit(EventKind::turret_sold, turret);
  std::erase_if(turn.state.village.turrets, [&](const Turret& each) { return each.id == command.turret; });
}

}  // namespace siege
