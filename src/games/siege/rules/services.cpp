// What the stations sell, and for how much.
#include "games/siege/rules/mechanics.hpp"
#include "games/siege/rules/siege.hpp"

namespace siege {
namespace {

float distance_to_station(const Content& content, const Hero& hero, Ref<Trade> trade) {
  return core::distance(hero.body.position,
                        sim::nearest_in(station_box(content.trade[trade]), hero.body.position));
}

int upgrades_so_far(const Hero& hero, Work work) {
  if (work == Work::upgrade_weapon) return hero.in_hand().upgrades;
  return work == Work::upgrade_armour ? hero.armour_upgrades : 0;
}

int rebuild_steps_paid(const Village& village) {
  return static_cast<int>(std::ranges::count(village.stations, true, &Station::rebuild_paid));
}

bool rebuilding_is_paid(const Content& content, const State& state) {
  return std::ranges::all_of(content.service, [&](const Service& service) {
    const Station* station = station_of(state, service.trade);
    return service.work != Work::rebuild || station == nullptr || station->rebuild_paid;
  });
}

float repaired_health(const Content& content, const Village& village, const Service& service) {
  const float full = full_wall_health(content, village.tier);
  return std::min(full, village.health + full * service.repairs);
}

bool has_bearing(const Service& service, const Village& village) {
  if (service.work == Work::rebuild) return !village.walls_stand();
  return service.work != Work::upgrade_walls || service.tier->index == village.tier.index + 1;
}

// Why the work could not be done even for free.
Refused work_refusal(const Content& content, const State& state, const Hero& hero, const Service& service) {
  const Village& village = state.village;
  const auto refuse_if = [](bool condition, std::string_view reason) {
    return condition ? Refused{core::Refusal{reason}} : std::nullopt;
  };
  switch (service.work) {
    case Work::make: break;
    case Work::craft_weapon: return refuse_if(bag_is_full(content, hero), "refusal.bag_full");
    case Work::upgrade_weapon:
    case Work::upgrade_armour:
      return refuse_if(upgrades_so_far(hero, service.work) >= upgrade_limit, "refusal.mastered");
    case Work::upgrade_walls:
      if (!village.walls_stand()) return core::Refusal{"refusal.walls_down"};
      return refuse_if(!has_bearing(service, village), "refusal.wrong_tier");
    case Work::repair_walls:
      if (!village.walls_stand()) return core::Refusal{"refusal.walls_down"};
      return refuse_if(village.health >= full_wall_health(content, village.tier), "refusal.undamaged");
    case Work::rebuild:
      if (village.walls_stand()) return core::Refusal{"refusal.walls_stand"};
      if (state.phase != Phase::break_) return core::Refusal{"refusal.during_wave"};
      return refuse_if(station_of(state, service.trade)->rebuild_paid, "refusal.already_done");
  }
  return std::nullopt;
}

void do_work(Turn& turn, Hero& hero, const Service& service) {
  Village& village = turn.state.village;
  switch (service.work) {
    case Work::make: return give(hero, *service.makes);
    case Work::craft_weapon: return hero.weapons.push_back({*service.weapon});
    case Work::upgrade_weapon: return add_capped(hero.weapons.front().upgrades, 1);
    case Work::upgrade_armour: return add_capped(hero.armour_upgrades, 1);
    case Work::upgrade_walls:
      return raise_walls(turn, *service.tier, village.health + turn.content.wall_tier[*service.tier].health);
    case Work::repair_walls: {
      const float before = std::exchange(village.health, repaired_health(turn.content, village, service));
      return turn.emit({.kind = EventKind::walls_repaired,
                        .amount = village.health - before,
                        .index = village.tier.index});
    }
    case Work::rebuild:
      std::ranges::find(village.stations, service.trade, &Station::trade)->rebuild_paid = true;
      if (!rebuilding_is_paid(turn.content, turn.state)) return;
      return raise_walls(turn, village.tier,
                         full_wall_health(turn.content, village.tier) * turn.content.village.rebuilt_health);
  }
}

void measure(const Content& content, const State& state, const Hero& hero, Offer& offer) {
  const Service& service = content.service[offer.service];
  const Village& village = state.village;
  const auto show = [&](Measure what, float before, float after) {
    offer.measure = what;
    offer.before = core::round_to_int(before);
    offer.after = core::round_to_int(after);
  };
  const auto count_up = [&](Measure what, int before, int more) {
    offer.measure = what;
    offer.before = offer.after = before;
    add_capped(offer.after, more);
  };
  const float damage = weapon_damage(content, hero, hero.in_hand());
  switch (service.work) {
    case Work::make:
      return count_up(Measure::owned, count_of(hero, service.makes->item), service.makes->count);
    case Work::craft_weapon:
      return show(Measure::damage, damage, weapon_damage(content, hero, {*service.weapon}));
    case Work::upgrade_weapon:
      return show(Measure::damage, damage,
                  weapon_damage(content, hero, {hero.in_hand().weapon, hero.in_hand().upgrades + 1}));
    case Work::upgrade_armour: {
      Hero improved = hero;
      ++improved.armour_upgrades;
      return show(Measure::defence, stats_of(content, hero).defence, stats_of(content, improved).defence);
    }
    case Work::upgrade_walls:
      return show(Measure::wall_health, village.health,
                  village.health + content.wall_tier[*service.tier].health);
    case Work::repair_walls:
      return show(Measure::wall_health, village.health, repaired_health(content, village, service));
    case Work::rebuild: return count_up(Measure::rebuild_steps, rebuild_steps_paid(village), 1);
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

Price price_of(const Content& content, const State& state, const Hero& hero, Ref<Service> service) {
  const VillageRules& rules = content.village;
  const Service& sold = content.service[service];
  const Station* station = station_of(state, sold.trade);
  const bool kept = station != nullptr && station->keeper;
  const float factor = round_gain(state, rules.price_gain) *
                       (1 + sold.cost_growth * core::to_float(upgrades_so_far(hero, sold.work)));
  const float for_coins =
      kept ? 1 + rules.happy_discount * (1 - 2 * station->keeper->happiness) : rules.abandoned_coins;
  const float for_materials = kept ? 1 : rules.abandoned_materials;

  Price price = sold.cost;
  for (Stack& stack : price) {
    // What only a boss drops is dear enough already.
    if (content.item[stack.item].rare) continue;
    const float markup = stack.item == content.heroes.coin ? for_coins : for_materials;
    stack.count = std::max(1, core::round_to_int(core::to_float(stack.count) * factor * markup));
  }
  return price;
}

Offer offer_of(const Content& content, const State& state, Seat seat, Ref<Service> service) {
  const Hero& hero = state.heroes[seat];
  Offer offer{.service = service,
              .price = price_of(content, state, hero, service),
              .refusal = Siege::refusal(content, state, seat, Buy{service})};
  measure(content, state, hero, offer);
  return offer;
}

std::vector<Offer> offers_at(const Content& content, const State& state, Seat seat, Ref<Trade> trade) {
  std::vector<Offer> offers;
  for (const Ref<Service> service : content.service.refs()) {
    if (content.service[service].trade != trade || !has_bearing(content.service[service], state.village))
      continue;
    offers.push_back(offer_of(content, state, seat, service));
  }
  return offers;
}

std::optional<Ref<Trade>> maker_of(const Content& content, Ref<Item> item) {
  for (const Service& service : content.service) {
    if (service.work == Work::make && service.makes->item == item) return service.trade;
  }
  return std::nullopt;
}

Refused refusal_of(const Content& content, const State& state, const Hero& hero, const Buy& command) {
  if (command.service.index >= content.service.size()) return core::Refusal{"refusal.unknown"};
  const Service& service = content.service[command.service];
  const std::string& trade = content.trade[service.trade].name;
  const Station* station = station_of(state, service.trade);
  if (station == nullptr) return core::Refusal{"refusal.unknown"};
  if (!station->keeper && !service.basic)
    return core::Refusal{"refusal.no_keeper", station->staffed_after_round, trade};
  if (const Refused why = work_refusal(content, state, hero, service)) return why;
  if (const Refused why = refusal_to_pay(content, hero, price_of(content, state, hero, command.service)))
    return why;
  if (distance_to_station(content, hero, service.trade) > content.village.station_reach) {
    return core::Refusal{"refusal.not_at_station", 0, trade};
  }
  return std::nullopt;
}

void carry_out(Turn& turn, Hero& hero, const Buy& command) {
  const Service& service = turn.content.service[command.service];
  pay(hero, price_of(turn.content, turn.state, hero, command.service));
  turn.emit({EventKind::craft,
             hero.id,
             station_front(turn.content.trade[service.trade]),
             {0, 1},
             0,
             turn.seat_of(hero),
             command.service.index});
  do_work(turn, hero, service);
}

}  // namespace siege
