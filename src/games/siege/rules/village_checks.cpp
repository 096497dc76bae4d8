// The limits of what content says about the village and its land.
#include "games/siege/rules/checks.hpp"

namespace siege {
namespace {

void check_defence(const Strike& strike, core::Check& that) {
  that.holds(strike, strike.form != Form::summon, "cannot summon: only a hero can");
}

}  // namespace

void check(const Trade& trade, core::Check& that) {
  that.not_empty(trade.name);
  that.holds(trade.position,
             sim::contains({yard.centre, yard_inside.half - station_half_size}, trade.position),
             "must leave the whole station inside the walls");
}

void check(const Folk& folk, core::Check& that) {
  that.not_empty(folk.name);
  that.holds(folk.remarks, !folk.remarks.calm.empty(), "needs at least the `calm` one");
}

void check(const Rank& rank, core::Check& that) {
  that.not_empty(rank.name);
  check_counts(that, rank.experience);
  that.within(rank.yield, 0.1, 10);
}

void check(const Service& service, core::Check& that) {
  const auto needed_for = [&](const auto& field, Work work) {
    that.holds(field, service.work != work || field,
               "is needed in order to " + std::string(core::name_of(work)));
  };
  that.not_empty(service.name);
  check_price(service.cost, that);
  check_rates(that, service.cost_growth);
  check_shares(that, service.repairs);
  that.within(service.from_upgrades, 0, upgrade_limit);
  that.within(service.to_upgrades, service.from_upgrades, upgrade_limit);
  needed_for(service.makes, Work::make);
  needed_for(service.weapon, Work::craft_weapon);
  needed_for(service.weapon_tier, Work::craft_weapon);
  needed_for(service.weapon_tier, Work::reforge);
  needed_for(service.tier, Work::upgrade_walls);
}

void check(const VillageRules& rules, core::Check& that) {
  that.within(rules.station_reach, 0.5, 30);
  that.within(rules.folk_health, 1, 100'000);
  check_rates(that, rules.folk_speed, rules.panic_speed, rules.price_gain, rules.slower_per_guest);
  that.within(rules.errand_fee, 0, 1000);
  that.within(rules.abandoned_coins, 1, 100);
  that.within(rules.abandoned_materials, 1, 100);
  that.within(rules.guest_patterns, 0, 100);
  check_shares(that, rules.first_happiness, rules.happiness_rate, rules.compromise_cost, rules.happy_discount,
               rules.furniture_mood, rules.walls_mood, rules.calm_mood);
  that.within(rules.happy_efficiency, 0, 0.9);
  that.within(rules.full_quality, 1, 10'000);
  that.within(rules.calm_time, 1, 3600);
  that.within(rules.news_time, 1, 3600);
}

void check(const WallTier& tier, core::Check& that) {
  that.not_empty(tier.name);
  that.within(tier.health, 1, 1'000'000);
  that.within(tier.turrets, 0, 100);
}

void check(const Blueprint& blueprint, core::Check& that) {
  that.not_empty(blueprint.name);
  that.within(blueprint.radius, 0.2, 1.5);
  check_price(blueprint.cost, that);
  check_price(blueprint.repair_cost, that);
  check_price(blueprint.refund, that);
}

void check(const TurretKind& turret, core::Check& that) {
  check(static_cast<const Blueprint&>(turret), that);
  that.within(turret.health, 1, 1'000'000);
  check_defence(turret.strike, that);
}

void check(const TrapKind& trap, core::Check& that) {
  check(static_cast<const Blueprint&>(trap), that);
  that.holds(trap.strike, trap.strike.form == Form::sweep, "takes no form: a trap strikes all around it");
  that.within(trap.trigger, 0.1, 10);
  that.within(trap.crowd, 1, 100);
  that.within(trap.uses, 1, 10'000);
}

void check(const FurnitureKind& furniture, core::Check& that) {
  check(static_cast<const Blueprint&>(furniture), that);
  that.within(furniture.quality, 0, 1000);
  check_rates(that, furniture.share);
  check_drops(furniture.yields, that);
}

void check(const BaseRules& rules, core::Check& that) {
  that.within(rules.rebuilt_health, 0.01, 1);
  check_rates(that, rules.brace_gain, rules.defence_gain, rules.friendly_fire);
  that.within(rules.trap_limit, 0, 100);
  that.within(rules.furniture_limit, 0, 100);
  that.within(rules.reach, 1, 100);
  that.within(rules.grounds, 0, 25);
}

void check(const Patch& patch, core::Check& that) {
  that.within(patch.count, 1, 200);
  that.within(patch.size, 1, 200);
  that.within(patch.spread, 0, 50);
  that.within(patch.nearest, 0, 300);
  that.within(patch.farthest, patch.nearest, 300);
}

void check(const Resource& resource, core::Check& that) {
  that.not_empty(resource.name);
  that.within(resource.radius, 0.1, 2);
  that.within(resource.strikes, 1, 255);
  check_drops(resource.yields, that);
  check_shares(that, resource.weapon_chance);
  that.within(resource.regrow_rounds, 1, 100);
  that.at_most(resource.patches, 8);
}

void check(const WorldRules& rules, core::Check& that) {
  that.within(rules.half_size, 40, 120);
  that.within(rules.half_size_per_guest, 0, 40);
  that.within(rules.ponds, 0, 100);
  that.within(rules.richer_every, 1, 1000);
}

}  // namespace siege
