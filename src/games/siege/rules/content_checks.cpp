// The limits of every number in content. Within them, no content can crash or hang a run.
#include "games/siege/rules/checks.hpp"
#include "games/siege/rules/enemy_mechanics.hpp"

namespace siege {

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

void check(const Bonus& bonus, core::Check& that) {
  that.within(bonus.amount, is_trait(bonus.stat) ? 1 : -greatest_bonus, greatest_bonus);
}

void check(const Effect& effect, core::Check& that) {
  that.not_empty(effect.name);
  that.within(effect.lasts, 0.1, 3600);
  check_bonuses(effect.bonuses, that);
}

void check(const ShotKind& shot, core::Check& that) {
  that.within(shot.speed, 1, 40);
  that.within(shot.radius, 0.05, 2);
  that.within(shot.pierces, 0, most_struck - 1);
  that.within(shot.chains, 0, most_struck - 1);
  that.within(shot.burst, shot.lobbed ? 0.1 : 0, 8);
  that.within(shot.homing, 0, 30);
}

void check(const Strike& strike, core::Check& that) {
  const bool counted = strike.form >= Form::shoot;
  that.within(strike.damage, 0, 100'000);
  check_rates(that, strike.wind_up, strike.stun, strike.delay, strike.burn, strike.expose);
  check_shares(that, strike.slow);
  that.within(strike.recover, 0.05, 10);
  that.within(strike.reach, 0, 30);
  that.within(strike.arc, 0, 360);
  that.within(strike.radius, 0.1, 12);
  that.within(strike.knock_back, 0, 40);
  that.within(strike.leech, 0, 1000);
  that.within(strike.count, 1, counted ? 24 : 1);
  that.holds(strike.shot, (strike.form == Form::shoot) == strike.shot.has_value(),
             "goes with the form `shoot`");
  that.holds(strike.minion, (strike.form == Form::summon) == strike.minion.has_value(),
             "goes with the form `summon`");
}

void check(const MinionKind& minion, core::Check& that) {
  that.within(minion.speed, 0.5, 30);
  that.within(minion.lasts, 1, 60);
  that.holds(minion.strike, minion.strike.form != Form::summon, "cannot summon: only a hero can");
}

void check(const Weapon& weapon, core::Check& that) {
  that.not_empty(weapon.name);
  check_shares(that, weapon.footwork);
  that.within(weapon.magazine, 0, 100);
  that.within(weapon.reload, 0, 10);
  that.holds(weapon.reload,
             weapon.magazine == 0 || weapon.reload > weapon.strike.wind_up + weapon.strike.recover,
             "must take longer than an attack");
  that.within(weapon.felling, 0, 10);
}

void check(const WeaponTier& tier, core::Check& that) {
  that.not_empty(tier.name);
  that.within(tier.power, 0.1, 20);
  that.within(tier.durability, 0.1, 20);
  that.within(tier.from_round, 1, round_limit);
  check_price(tier.salvage, that);
}

void check(const Modifier& modifier, core::Check& that) {
  that.not_empty(modifier.name);
  check_bonuses(modifier.bonuses, that);
  that.within(modifier.weight, 0, 1000);
}

void check(const ArmourSet& set, core::Check& that) {
  that.not_empty(set.name);
  check_bonuses(set.two, that);
  check_bonuses(set.three, that);
}

void check(const Armour& armour, core::Check& that) {
  that.not_empty(armour.name);
  that.holds(armour.slot, armour.slot >= Slot::head, "must be head, body or legs");
  that.within(armour.defence, 0, 1000);
}

void check(const Attribute& attribute, core::Check& that) {
  that.within(attribute.least, 1, greatest_bonus);
  that.within(attribute.most, attribute.least, greatest_bonus);
}

void check(const GearRules& rules, core::Check& that) {
  that.within(rules.bag_size, 1, 48);
  that.within(rules.upgrade_defence, 0, 1000);
  that.within(rules.weapon_life, 1, 100'000);
  that.within(rules.armour_life, 1, 100'000);
  check_shares(that, rules.broken_damage, rules.drop_chance, rules.armour_share);
  that.within(rules.dismantle_time, 0, 60);
  check_price(rules.armour_salvage, that);
  that.within(rules.attributes_rolled, 0, 6);
  check_rates(that, rules.attribute_gain, rules.upgrades_gain);
  that.within(rules.drops_per_wave, 0, 20);
  that.within(rules.own_style_weight, 0.1, 100);
  that.within(rules.lies_for, 10, 3600);
}

void check(const Ability& ability, core::Check& that) {
  that.not_empty(ability.name);
  that.within(ability.cooldown, 1, 120);
  that.within(ability.dash, -8, 8);
  check_shares(that, ability.heals);
}

void check(const Skill& skill, core::Check& that) {
  that.not_empty(skill.name);
  check_place(skill.position, that);
  check_bonuses(skill.bonuses, that);
  that.at_most(skill.links, 16);
}

void check(const Potion& potion, core::Check& that) {
  check_shares(that, potion.heals);
}

void check(const HeroClass& hero, core::Check& that) {
  that.not_empty(hero.name);
  that.within(hero.health, 1, 100'000);
  that.within(hero.defence, 0, 1000);
  that.within(hero.speed, 1, 15);
  check_rates(that, hero.style_bonus);
  that.at_most(hero.armour, 3);
}

void check(const TraitRules& rules, core::Check& that) {
  check_rates(that, rules.point_blank_range, rules.riposte_time);
  that.within(rules.multishot_arc, 0, 45);
  check_shares(that, rules.multishot_cost);
  that.within(rules.burst_radius, 0.1, 10);
  that.within(rules.home_range, 0, 100);
  that.within(rules.ward_time, 1, 120);
}

void check(const HeroRules& rules, core::Check& that) {
  check_price(rules.starts_with, that);
  check_shares(that, rules.rest_heals, rules.critical_chance, rules.busy_speed);
  check_rates(that, rules.rest_range, rules.wound_immunity, rules.critical_damage, rules.roll_cooldown,
              rules.roll_stride, rules.roll_immunity, rules.gather_time, rules.upgrade_gain,
              rules.ailment_time, rules.arrival_immunity, rules.evade_recharge);
  that.within(rules.potion_cooldown, 0, 120);
  that.within(rules.roll_time, 0.05, 2);
  that.within(rules.gather_reach, 0.2, 4);
  that.within(rules.magnet_range, 1, 50);
  that.within(rules.first_level_xp, 1, 100'000);
  that.within(rules.level_xp_growth, 1, 3);
}

void check(const Content& content, core::Check& that) {
  that.not_empty(content.item);
  that.not_empty(content.class_);
  that.not_empty(content.wall_tier);
  that.not_empty(content.weapon_tier);
  that.not_empty(content.potion);
  that.not_empty(content.rank);
  that.at_most(content.rank, 16);
  that.at_most(content.effect, 256);
  that.at_most(content.skill, 1000);
  that.holds(content.weapon, !std::ranges::all_of(content.weapon, &Weapon::rare),
             "needs one that is not rare");
  that.holds(content.armour,
             std::ranges::any_of(content.armour, [](const Armour& armour) { return armour.set.has_value(); }),
             "needs a piece of a set, for enemies to drop");
  that.at_most(content.trade, 32);
  that.at_most(content.wall_tier, 16);
  that.at_most(content.resource, 64);
  that.holds(content.weapon, std::ranges::any_of(content.weapon, &Weapon::rare),
             "needs a rare one, for bosses to drop");
  check_enemies(content, that);
  that.holds(content.folk, std::ranges::any_of(content.folk, [](const Folk& folk) { return !folk.trade; }),
             "needs a newcomer, who has no trade");
}

}  // namespace siege
