// Buying at a station: when the work can be done, and doing it.
#include "games/siege/rules/mechanics.hpp"

namespace siege {
namespace {

float distance_to_station(const Content& content, const Hero& hero, Ref<Trade> trade) {
  return core::distance(hero.body.position,
                        sim::nearest_in(station_box(content.trade[trade]), hero.body.position));
}

bool rebuilding_is_paid(const Content& content, const State& state) {
  return std::ranges::all_of(content.service, [&](const Service& service) {
    const Station* station = station_of(state, service.trade);
    return service.work != Work::rebuild || station == nullptr || station->rebuild_paid;
  });
}

Refused upgrade_refusal(const Content& content, const Service& service, const Gear& piece) {
  if (piece.upgrades < service.from_upgrades)
    return core::Refusal{"refusal.needs_upgrades", service.from_upgrades};
  if (piece.upgrades < service.to_upgrades) return std::nullopt;
  for (const Service& other : content.service) {
    if (other.work != Work::upgrade || piece.upgrades < other.from_upgrades ||
        piece.upgrades >= other.to_upgrades)
      continue;
    return core::Refusal{"refusal.higher_upgrade", service.to_upgrades, content.trade[other.trade].name};
  }
  return core::Refusal{"refusal.mastered"};
}

Refused walls_refusal(const Content& content, const State& state, const Station& station,
                      const Service& service) {
  const Village& village = state.village;
  if (service.work == Work::rebuild) {
    if (village.walls_stand()) return core::Refusal{"refusal.walls_stand"};
    if (state.phase != Phase::break_) return core::Refusal{"refusal.during_wave"};
    return refuse_if(station.rebuild_paid, "refusal.already_done");
  }
  if (!village.walls_stand()) return core::Refusal{"refusal.walls_down"};
  if (service.work == Work::upgrade_walls)
    return refuse_if(!is_next_tier(village, service), "refusal.wrong_tier");
  if (service.work == Work::brace_walls)
    return refuse_if(village.braces >= upgrade_limit, "refusal.mastered");
  return refuse_if(village.health >= full_wall_health(content, village.tier), "refusal.undamaged");
}

// Why the work could not be done even for free.
Refused work_refusal(const Content& content, const State& state, const Hero& hero, const Buy& order) {
  const Service& service = content.service[order.service];
  if (takes_a_piece(service.work)) {
    const Gear* piece = hero.piece(order.piece);
    return piece != nullptr ? piece_refusal(content, service, *piece) : core::Refusal{"refusal.unknown"};
  }
  switch (service.work) {
    case Work::make: return std::nullopt;
    case Work::craft_weapon:
      if (!is_on_show(content, state, hero, order.service)) return core::Refusal{"refusal.another_wave"};
      return refuse_if(!has_room_for(content, hero, {.weapon = service.weapon}), "refusal.bag_full");
    case Work::repair_all: return refuse_if(share_of_work(hero, service, 0) <= 0, "refusal.undamaged");
    default: return walls_refusal(content, state, *station_of(state, service.trade), service);
  }
}

void work_on_walls(Turn& turn, Station& station, const Service& service) {
  const Content& content = turn.content;
  Village& village = turn.state.village;
  if (service.work == Work::upgrade_walls) {
    raise_walls(turn, *service.tier, village.health + content.wall_tier[*service.tier].health);
  } else if (service.work == Work::brace_walls) {
    ++village.braces;
    raise_walls(turn, village.tier, village.health);
  } else if (service.work == Work::repair_walls) {
    const float before = std::exchange(village.health, walls_repaired_by(content, village, station, service));
    turn.emit(
        {.kind = EventKind::walls_repaired, .amount = village.health - before, .index = village.tier.index});
  } else {
    station.rebuild_paid = true;
    if (!rebuilding_is_paid(content, turn.state)) return;
    raise_walls(turn, village.tier, full_wall_health(content, village.tier) * content.base.rebuilt_health);
  }
}

void do_work(Turn& turn, Hero& hero, Station& station, const Buy& order) {
  const Service& service = turn.content.service[order.service];
  switch (service.work) {
    case Work::make: return give(hero, goods_from(turn.content, station, service));
    case Work::craft_weapon:
      return gain_piece(
          turn, hero,
          make_weapon(turn, *service.weapon, *service.weapon_tier, crafted_upgrades(turn.content, station)));
    case Work::reroll: return reroll(turn, *hero.piece(order.piece));
    case Work::upgrade:
    case Work::reforge:
    case Work::repair: return improve_piece(service, *hero.piece(order.piece));
    case Work::repair_all:
      for (Gear& piece : hero.gear) piece.condition = slot_of(hero, piece.id) ? 1 : piece.condition;
      return;
    default: return work_on_walls(turn, station, service);
  }
}

}  // namespace

const Station* station_in_reach(const Content& content, const State& state, const Hero& hero) {
  const auto distance = [&](const Station& station) {
    return distance_to_station(content, hero, station.trade);
  };
  const auto nearest = std::ranges::min_element(state.village.stations, {}, distance);
  const bool found =
      nearest != state.village.stations.end() && distance(*nearest) <= content.village.station_reach;
  return found ? &*nearest : nullptr;
}

int crafted_upgrades(const Content& content, const Station& station) {
  return station.keeper ? mastery_of(content, station).rank.index : 0;
}

Refused piece_refusal(const Content& content, const Service& service, const Gear& piece) {
  if (service.work == Work::upgrade) return upgrade_refusal(content, service, piece);
  if (service.work == Work::repair) return refuse_if(piece.condition >= 1, "refusal.undamaged");
  if (service.work != Work::reforge) return std::nullopt;
  if (!piece.weapon) return core::Refusal{"refusal.weapons_only"};
  if (piece.tier >= *service.weapon_tier) return core::Refusal{"refusal.already_better"};
  return refuse_if(piece.tier.index + 1 < service.weapon_tier->index, "refusal.skips_tier");
}

void improve_piece(const Service& service, Gear& piece) {
  if (service.work == Work::upgrade) ++piece.upgrades;
  if (service.work == Work::reforge) piece.tier = *service.weapon_tier;
  if (service.work == Work::reforge || service.work == Work::repair) piece.condition = 1;
}

Refused refusal_to_serve(const Content& content, const State& state, const Hero& hero, const Buy& order) {
  if (order.service.index >= content.service.size()) return core::Refusal{"refusal.unknown"};
  const Service& service = content.service[order.service];
  const std::string& trade = content.trade[service.trade].name;
  const Station* station = station_of(state, service.trade);
  if (station == nullptr) return core::Refusal{"refusal.unknown"};
  if (!station->keeper && !service.basic) {
    return core::Refusal{"refusal.no_keeper", station->staffed_after_round, trade};
  }
  if (service.rank > mastery_of(content, *station).rank) {
    return core::Refusal{"refusal.needs_rank", 0, content.rank[*service.rank].name};
  }
  return work_refusal(content, state, hero, order);
}

Refused refusal_to_settle(const Content& content, const Hero& hero, const Buy& order, const Price& price) {
  if (const Refused why = refusal_to_pay(content, hero, price)) return why;
  const Ref<Trade> trade = content.service[order.service].trade;
  if (distance_to_station(content, hero, trade) <= content.village.station_reach) return std::nullopt;
  return core::Refusal{"refusal.not_at_station", 0, content.trade[trade].name};
}

void serve(Turn& turn, Hero& hero, const Buy& order) {
  const Service& service = turn.content.service[order.service];
  Station& station = *std::ranges::find(turn.state.village.stations, service.trade, &Station::trade);
  const float share = share_of_work(hero, service, order.piece);
  turn.emit({.kind = EventKind::craft,
             .subject = hero.id,
             .position = station_front(turn.content.trade[service.trade]),
             .direction = {0, 1},
             .seat = turn.seat_of(hero),
             .index = order.service.index});
  do_work(turn, hero, station, order);
  learn_from_work(turn, station, service, share);
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Buy& command) {
  if (const Refused why = refusal_to_serve(content, state, hero, command)) return why;
  return refusal_to_settle(content, hero, command, price_of(content, state, hero, command));
}

void carry_out(Turn& turn, Hero& hero, const Buy& command) {
  pay(hero, price_of(turn.content, turn.state, hero, command));
  serve(turn, hero, command);
}

}  // namespace siege
