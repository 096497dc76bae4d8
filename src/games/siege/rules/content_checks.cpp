// The limits of every number in content. Within them, no content can crash or hang a run.
#include "games/siege/rules/checks.hpp"

namespace siege {
namespace {

void check_price(const std::vector<Stack>& price, core::Check& that) {
  const auto repeated = [&](const Stack& stack) {
    return std::ranges::count(price, stack.item, &Stack::item) > 1;
  };
  that.holds(price, price.size() <= 8 && std::ranges::none_of(price, repeated),
             "must name at most 8 items, each once");
}

}  // namespace

void check(const Item& item, core::Check& that) {
  that.not_empty(item.name);
}

void check(const Stack& stack, core::Check& that) {
  that.within(stack.count, 0, count_limit);
}

void check(const Drop& drop, core::Check& that) {
  that.within(drop.count, 1, 10'000);
  check_shares(that, drop.chance);
}

void check(const ShotKind& shot, core::Check& that) {
  that.within(shot.speed, 1, 40);
  that.within(shot.radius, 0.05, 2);
  that.within(shot.pierces, 0, 5);
  that.within(shot.chains, 0, 5 - std::clamp(shot.pierces, 0, 5));
  that.within(shot.burst, 0, 8);
  that.within(shot.homing, 0, 30);
}

void check(const Strike& strike, core::Check& that) {
  that.within(strike.damage, 0, 100'000);
  check_rates(that, strike.wind_up, strike.stun);
  that.within(strike.recover, 0.05, 10);
  that.within(strike.reach, 0.1, 30);
  that.within(strike.arc, 0, 360);
  that.within(strike.knock_back, 0, 40);
  that.within(strike.leech, 0, 1000);
  that.within(strike.count, 1, 24);
}

void check(const Weapon& weapon, core::Check& that) {
  that.not_empty(weapon.name);
}

void check(const Armour& armour, core::Check& that) {
  that.not_empty(armour.name);
  that.within(armour.defence, 0, 1000);
}

void check(const MinionKind& minion, core::Check& that) {
  that.within(minion.speed, 0.5, 30);
  that.within(minion.lasts, 1, 60);
}

void check(const Special& special, core::Check& that) {
  that.not_empty(special.name);
  that.within(special.cooldown, 1, 120);
  that.within(special.minions, 0, 8);
}

void check(const HeroClass& hero, core::Check& that) {
  that.not_empty(hero.name);
  that.within(hero.health, 1, 100'000);
  that.within(hero.defence, 0, 1000);
  that.within(hero.speed, 1, 15);
  check_rates(that, hero.style_bonus);
}

void check(const Perk& perk, core::Check& that) {
  that.not_empty(perk.name);
  check_rates(that, perk.bonus);
  that.within(perk.ranks, 1, 100);
}

void check(const HeroRules& rules, core::Check& that) {
  check_price(rules.starts_with, that);
  check_shares(that, rules.potion_heals, rules.rest_heals, rules.critical_chance, rules.attacking_speed);
  check_rates(that, rules.rest_range, rules.wound_immunity, rules.critical_damage, rules.roll_cooldown,
              rules.roll_stride, rules.roll_immunity, rules.gather_time, rules.upgrade_gain);
  that.within(rules.potion_cooldown, 0, 120);
  that.within(rules.roll_time, 0.05, 2);
  that.within(rules.gather_reach, 0.2, 4);
  that.within(rules.magnet_range, 1, 50);
  that.within(rules.first_level_xp, 1, 100'000);
  that.within(rules.level_xp_growth, 1, 3);
  that.within(rules.upgrade_defence, 0, 1000);
  that.within(rules.bag_size, 0, 24);
}

void check(const Trade& trade, core::Check& that) {
  that.not_empty(trade.name);
  that.holds(trade.position,
             sim::contains({yard.centre, yard_inside.half - station_half_size}, trade.position),
             "must leave the whole station inside the walls");
}

void check(const Folk& folk, core::Check& that) {
  that.not_empty(folk.name);
}

void check(const WallTier& tier, core::Check& that) {
  that.not_empty(tier.name);
  that.within(tier.health, 1, 1'000'000);
}

void check(const TurretKind& turret, core::Check& that) {
  that.not_empty(turret.name);
  that.within(turret.health, 1, 1'000'000);
  that.within(turret.radius, 0.2, 1.5);
  check_price(turret.repair_cost, that);
  check_price(turret.refund, that);
}

void check(const Service& service, core::Check& that) {
  that.not_empty(service.name);
  check_price(service.cost, that);
  check_rates(that, service.cost_growth);
  check_shares(that, service.repairs);
  that.holds(service.makes, service.work != Work::make || service.makes, "is needed in order to make");
  that.holds(service.weapon, service.work != Work::craft_weapon || service.weapon,
             "is needed in order to craft");
  that.holds(service.tier, service.work != Work::upgrade_walls || service.tier,
             "is needed in order to upgrade");
}

void check(const VillageRules& rules, core::Check& that) {
  that.within(rules.station_reach, 0.5, 30);
  that.within(rules.folk_health, 1, 100'000);
  check_rates(that, rules.folk_speed, rules.panic_speed, rules.turret_gain, rules.price_gain);
  that.within(rules.rebuilt_health, 0.01, 1);
  that.within(rules.turret_limit, 0, 100);
  that.within(rules.turret_reach, 1, 100);
  that.within(rules.turret_grounds, 0, 25);
  that.within(rules.abandoned_coins, 1, 100);
  that.within(rules.abandoned_materials, 1, 100);
  check_shares(that, rules.first_happiness, rules.happiness_rate, rules.compromise_cost,
               rules.happy_discount);
  that.within(rules.calm_time, 1, 3600);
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
  that.within(resource.regrow_rounds, 1, 100);
  that.holds(resource.patches, resource.patches.size() <= 8, "must have at most 8 entries");
}

void check(const WorldRules& rules, core::Check& that) {
  that.within(rules.half_size, 40, 120);
  that.within(rules.half_size_per_guest, 0, 40);
  that.within(rules.ponds, 0, 100);
  that.within(rules.richer_every, 1, 1000);
}

void check(const Content& content, core::Check& that) {
  that.not_empty(content.item);
  that.not_empty(content.class_);
  that.not_empty(content.wall_tier);
  that.holds(content.trade, content.trade.size() <= 32, "must have at most 32 entries");
  that.holds(content.wall_tier, content.wall_tier.size() <= 16, "must have at most 16 entries");
  that.holds(content.resource, content.resource.size() <= 64, "must have at most 64 entries");
  that.holds(content.weapon, std::ranges::any_of(content.weapon, &Weapon::rare),
             "needs a rare one, for bosses to drop");
  that.holds(content.enemy, std::ranges::any_of(content.enemy, &EnemyKind::boss), "needs a boss");
  that.holds(content.enemy, !std::ranges::all_of(content.enemy, &EnemyKind::boss),
             "needs one that is not a boss");
  that.holds(content.folk, std::ranges::any_of(content.folk, [](const Folk& folk) { return !folk.trade; }),
             "needs a newcomer, who has no trade");
}

}  // namespace siege
