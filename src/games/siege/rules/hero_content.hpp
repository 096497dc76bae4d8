// What content says about heroes: classes, skills, abilities and potions.
#pragma once

#include "games/siege/rules/gear_content.hpp"

namespace siege {

// A class's special, or what a skill teaches. It does each of these things that it has.
struct Ability {
  static constexpr std::string_view table = "ability";
  std::string name;
  std::string about;
  core::ModelId icon;
  float cooldown = 8;
  std::optional<Strike> strike;
  float dash = 0;   // forwards, or backwards if below zero, and immune on the way
  float heals = 0;  // share of full health
  std::optional<Ref<Effect>> effect;
};
DW_FIELDS(Ability, name, about, icon, cooldown, strike, dash, heals, effect)
void check(const Ability& ability, core::Check& that);

// A node of the web, which costs one skill point and needs a learnt neighbour.
struct Skill {
  static constexpr std::string_view table = "skill";
  std::string name;
  core::ModelId icon;
  Vec2 position{};                // x right and y down from the hub; nodes are at least 1 apart
  std::vector<Ref<Skill>> links;  // each runs both ways, and is listed at only one of its ends
  std::optional<Style> region;    // none around the hub
  bool notable = false;           // worth pathing to, and drawn larger
  Bonuses bonuses;
  std::optional<Ref<Ability>> ability;
};
DW_FIELDS(Skill, name, icon, position, links, region, notable, bonuses, ability)
void check(const Skill& skill, core::Check& that);

// Its name, text and model are its item's.
struct Potion {
  static constexpr std::string_view table = "potion";
  Ref<Item> item;
  float heals = 0;  // share of full health
  std::optional<Ref<Effect>> effect;
  std::optional<Strike> strike;  // from the drinker
};
DW_FIELDS(Potion, item, heals, effect, strike)
void check(const Potion& potion, core::Check& that);

struct HeroClass {
  static constexpr std::string_view table = "class";
  std::string name;
  std::string about;
  core::ModelId model;
  float health = 100;
  float defence = 0;  // added to the armour's
  float speed = 5.5F;
  Style style = Style::melee;
  float style_bonus = 0;  // share of extra damage with weapons of `style`
  Ref<Weapon> weapon;
  std::vector<Ref<Armour>> armour;
  Ref<Ability> special;
  Ref<Skill> first_skill;  // known from the start
};
DW_FIELDS(HeroClass, name, about, model, health, defence, speed, style, style_bonus, weapon, armour, special,
          first_skill)
void check(const HeroClass& hero, core::Check& that);

// The numbers behind traits, besides each one's own amount.
struct TraitRules {
  float point_blank_range = 4;
  float multishot_arc = 9;      // between the added shots
  float multishot_cost = 0.2F;  // share of damage that every shot loses
  float burst_radius = 2.5F;    // of detonate, thorns and tumble
  float home_range = 8;         // from the walls
  float riposte_time = 1.5F;
  float ward_time = 12;
};
DW_FIELDS(TraitRules, point_blank_range, multishot_arc, multishot_cost, burst_radius, home_range,
          riposte_time, ward_time)
void check(const TraitRules& rules, core::Check& that);

// What holds for every class.
struct HeroRules {
  Ref<Item> coin;
  std::vector<Stack> starts_with;
  float potion_cooldown = 10;  // between potions that heal
  float rest_heals = 0.1F;     // share a second, at the fire in a break
  float rest_range = 3;
  float wound_immunity = 0.35F;
  float arrival_immunity = 2;  // of a guest who has just joined
  float critical_chance = 0;
  float critical_damage = 2;
  float ailment_time = 3;
  float busy_speed = 0.7F;  // share of running speed, while gathering or using an ability
  float roll_time = 0.3F;
  float roll_cooldown = 0.5F;  // from the end of a roll
  float roll_stride = 0.6F;    // a roll's distance is this many seconds of running
  float roll_immunity = 1.6F;  // divided by speed, the seconds of immunity
  float evade_recharge = 0;    // off the special's wait, for each attack that a roll goes through
  float gather_time = 0.5F;
  float gather_reach = 1.2F;
  float magnet_range = 3;
  int first_level_xp = 20;
  float level_xp_growth = 1.2F;  // each level takes this many times the last one's experience
  float upgrade_gain = 0.5F;     // gear's power is 1 + upgrade_gain * ln(1 + upgrades / 2)
};
DW_FIELDS(HeroRules, coin, starts_with, potion_cooldown, rest_heals, rest_range, wound_immunity,
          arrival_immunity, critical_chance, critical_damage, ailment_time, busy_speed, roll_time,
          roll_cooldown, roll_stride, roll_immunity, evade_recharge, gather_time, gather_reach, magnet_range,
          first_level_xp, level_xp_growth, upgrade_gain)
void check(const HeroRules& rules, core::Check& that);

}  // namespace siege
