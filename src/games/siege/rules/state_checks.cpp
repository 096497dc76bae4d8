// What a state from a file or a peer is held to. Whatever passes is safe to step and to draw.
#include <fmt/format.h>

#include "core/audit.hpp"
#include "games/siege/rules/checks.hpp"
#include "games/siege/rules/siege.hpp"
#include "games/siege/rules/turn.hpp"

namespace siege {
namespace {

// Far beyond anything that play reaches, and far short of overflowing.
void check_size(const auto& list, int least, int most, core::Check& that) {
  that.holds(list, std::ssize(list) >= least && std::ssize(list) <= most,
             fmt::format("must have {} to {} entries", least, most));
}

void append_ids(const auto& list, std::vector<Id>& ids) {
  for (const auto& one : list) ids.push_back(one.id);
}

bool are_distinct(std::vector<Id> ids, Id last_id) {
  ids.push_back(0);
  std::ranges::stable_sort(ids);
  return ids.back() <= last_id && std::ranges::adjacent_find(ids) == ids.end();
}

// Their order is left to `adapt`: what wakes from lying dormant returns at the end of its list.
void check_ids(const auto& list, Id last_id, core::Check& that) {
  std::vector<Id> ids;
  append_ids(list, ids);
  that.holds(list, are_distinct(std::move(ids), last_id), "ids must differ, and run from 1 to last_id");
}

bool is_well_filled(const Hero& hero, Slot slot) {
  if (hero.id_in(slot) == 0) return slot != Slot::hand;
  const Gear* piece = hero.in(slot);
  return piece != nullptr && (slot < Slot::head ? piece->weapon.has_value() : piece->armour.has_value()) &&
         std::ranges::count(hero.equipped, piece->id) == 1;
}

// Commands name pieces and fixtures by id alone, so no two of either may share one.
void check_named_things(const State& state, core::Check& that) {
  std::vector<Id> pieces;
  for (const Hero& hero : state.heroes) append_ids(hero.gear, pieces);
  for (const Pickup& pickup : state.pickups) {
    if (pickup.gear) pieces.push_back(pickup.gear->id);
  }
  that.holds(state.heroes, are_distinct(pieces, state.last_id),
             "gear ids must differ, and run from 1 to last_id");
  std::vector<Id> fixtures;
  append_ids(state.village.turrets, fixtures);
  append_ids(state.village.traps, fixtures);
  append_ids(state.village.furniture, fixtures);
  that.holds(state.village, are_distinct(fixtures, state.last_id),
             "fixture ids must differ, and run from 1 to last_id");
}

}  // namespace

void check(const Setup& setup, core::Check& that) {
  that.within(setup.players, 1, seat_limit);
  that.within(setup.round, 1, round_limit);
  that.within(setup.horde, 0, enemy_limit);
}

void check(const Body& body, core::Check& that) {
  check_place(body.position, that);
  check_direction(body.facing, that);
  check_counts(that, body.elapsed, body.total);
}

void check(const Gear& gear, core::Check& that) {
  that.within(gear.id, 1, last_safe_id);
  that.holds(gear.weapon, gear.weapon.has_value() != gear.armour.has_value(),
             "a piece is a weapon or armour, and not both");
  check_bonuses(gear.attributes, that);
  that.within(gear.upgrades, 0, upgrade_limit);
  check_counts(that, gear.rerolls);
  check_shares(that, gear.condition);
}

void check(const ActiveEffect& active, core::Check& that) {
  check_counts(that, active.left);
  that.within(active.total, 1, count_limit);
}

void check(const AbilitySlot& slot, core::Check& that) {
  check_counts(that, slot.wait, slot.total);
}

void check(const Hero& hero, core::Check& that) {
  that.all_within(hero.velocity, -fastest, fastest);
  that.all_within(hero.push, -fastest, fastest);
  that.within(hero.aim_range, 0, 100);
  that.within(hero.health, 0, greatest_amount);
  check_size(hero.gear, 1, 100, that);
  check_size(hero.skills, 0, 2000, that);
  check_size(hero.effects, 0, 512, that);
  that.holds(
      hero.equipped,
      std::ranges::all_of(core::enum_values<Slot>, [&](Slot slot) { return is_well_filled(hero, slot); }),
      "needs a weapon in hand, and each slot must hold its own piece of the right sort");
  that.within(hero.level, 1, level_limit);
  check_counts(that, hero.xp, hero.skill_points, hero.dismantle_ticks, hero.fired, hero.immune,
               hero.roll_wait, hero.potion_wait, hero.reload_wait, hero.ward_wait, hero.riposte,
               hero.left_in);
}

void check(const Impact& impact, core::Check& that) {
  that.within(impact.damage, 0, greatest_amount);
  that.within(impact.knock_back, 0, fastest);
  check_rates(that, impact.stun, impact.burn, impact.expose);
  check_shares(that, impact.slow);
  that.within(impact.seat, no_seat, seat_limit - 1);
}

void check(const Shot& shot, core::Check& that) {
  check_place(shot.position, that);
  check_direction(shot.direction, that);
  that.within(shot.range, 0, 50);
  that.within(shot.wall_damage, 0, greatest_amount);
  that.within(shot.flight, 0, 50);
  that.within(shot.point_blank, 0, 100);
  that.within(shot.pierces, 0, most_struck - 1);
  that.within(shot.chains, 0, most_struck - 1);
}

void check(const Zone& zone, core::Check& that) {
  check_place(zone.position, that);
  that.within(zone.radius, 0, widest_zone);
  check_counts(that, zone.elapsed, zone.total);
  that.within(zone.pulses, 1, 100);
}

void check(const Minion& minion, core::Check& that) {
  check_place(minion.post, that);
  check_counts(that, minion.life);
}

void check(const Pickup& pickup, core::Check& that) {
  check_place(pickup.position, that);
  that.all_within(pickup.velocity, -fastest, fastest);
  check_counts(that, pickup.age);
}

void check(const Node& node, core::Check& that) {
  check_place(node.position, that);
}

void check(const World& world, core::Check& that) {
  that.within(world.half_size, 40, 200);
  check_size(world.nodes, 0, node_limit, that);
  check_size(world.water, 0, 300, that);
  const sim::Box bounds{{0, 0}, {farthest, farthest}};
  const auto in_bounds = [&](Vec2 point) { return sim::contains(bounds, point); };
  const auto is_pool = [&](const sim::Circle& pool) {
    return in_bounds(pool.centre) && pool.radius > 0 && pool.radius <= 20;
  };
  const auto is_road = [&](const std::vector<Vec2>& road) {
    return road.size() >= 2 && road.size() <= 500 && std::ranges::all_of(road, in_bounds);
  };
  that.holds(world.water, std::ranges::all_of(world.water, is_pool),
             "a pool is misplaced, or wider than 40 m");
  that.holds(world.roads, std::ranges::all_of(world.roads, is_road),
             "each needs 2 to 500 points in the world");
}

void check(const Townsperson& person, core::Check& that) {
  check_place(person.heading_for, that);
  that.within(person.health, 0, greatest_amount);
  that.within(person.happiness, 0, 1);
  check_counts(that, person.news_left);
}

void check(const Station& station, core::Check& that) {
  check_counts(that, station.experience, station.staffed_after_round);
}

void check(const Turret& turret, core::Check& that) {
  that.within(turret.condition, 0, 1);
}

void check(const Trap& trap, core::Check& that) {
  that.within(trap.condition, 0, 1);
}

void check(const Furniture& furniture, core::Check& that) {
  that.within(furniture.condition, 0, 1);
}

void check(const Village& village, core::Check& that) {
  that.within(village.braces, 0, upgrade_limit);
  that.within(village.health, 0, greatest_amount);
  that.within(village.deaths, 0, round_limit);
  check_counts(that, village.calm, village.intruders, village.newcomers);
  check_size(village.stations, 0, 100, that);
  check_size(village.turrets, 0, 200, that);
  check_size(village.traps, 0, 200, that);
  check_size(village.furniture, 0, 200, that);
}

void check(const Arrivals& arrivals, core::Check& that) {
  that.within(arrivals.count, 1, count_limit);
}

void check(const WavePlan& plan, core::Check& that) {
  check_size(plan.sides, 1, 4, that);
  check_counts(that, plan.gap, plan.wait, plan.packs_sent);
  that.within(plan.bounty, 0, 1000);
}

void check(const State& state, core::Check& that) {
  check_counts(that, state.tick, state.phase_ticks, state.break_ticks, state.straggle_ticks, state.kills,
               state.longest_wave, state.fighting_ticks, state.gear_dropped);
  that.within(state.round, 1, round_limit);
  that.within(state.wave, 1, waves_per_round);
  that.within(state.last_id, 0, last_safe_id);
  check_size(state.heroes, 1, seat_limit, that);
  check_size(state.enemies, 0, enemy_limit, that);
  check_ids(state.enemies, state.last_id, that);
  check_ids(state.markers, state.last_id, that);
  check_ids(state.shots, state.last_id, that);
  check_ids(state.zones, state.last_id, that);
  check_named_things(state, that);
  check_ids(state.minions, state.last_id, that);
  check_ids(state.pickups, state.last_id, that);

  const bool host_is_here = state.heroes.empty() || state.heroes.front().present;
  that.holds(state.heroes, host_is_here, "the host cannot be away");
  that.holds(state.heroes, state.setup.guests || std::ranges::all_of(state.heroes, &Hero::present),
             "only a guest can be away");

  const auto seated = [&](const Minion& minion) {
    return minion.seat >= 0 && minion.seat < std::ssize(state.heroes);
  };
  const auto fired = [&](const auto& one) { return one.impact.seat < std::ssize(state.heroes); };
  that.holds(state.minions, std::ranges::all_of(state.minions, seated), "one serves a seat that is empty");
  that.holds(state.zones, std::ranges::all_of(state.zones, fired), "one came from a seat that is empty");
  that.holds(state.shots, std::ranges::all_of(state.shots, fired), "one came from a seat that is empty");
}

core::Problems Siege::validate(const Content& content, const State& state) {
  return core::audit_state(content, state);
}

}  // namespace siege
