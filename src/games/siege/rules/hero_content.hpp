// What content says about heroes and what they carry. Times are in seconds, lengths in metres and angles in
// degrees; a share runs from 0 to 1.
#pragma once

#include <string>

#include "core/check.hpp"
#include "core/contract.hpp"
#include "core/ref.hpp"
#include "core/time.hpp"

namespace siege {

using core::Id;
using core::Ref;
using core::Seat;
using core::Tick;
using core::Vec2;

// No count, of coins or of anything else, passes this.
constexpr int count_limit = 1'000'000'000;

// Anything that is counted: coins, materials, potions and kits.
struct Item {
  static constexpr std::string_view table = "item";
  std::string name;
  std::string about;
  core::ModelId model;
  bool rare = false;
};
DW_FIELDS(Item, name, about, model, rare)
void check(const Item& item, core::Check& that);

struct Stack {
  static constexpr bool can_lie_dormant = true;
  Ref<Item> item;
  int count = 1;
};
DW_FIELDS(Stack, item, count)
void check(const Stack& stack, core::Check& that);

struct Drop {
  Ref<Item> item;
  int count = 1;
  float chance = 1;
};
DW_FIELDS(Drop, item, count, chance)
void check(const Drop& drop, core::Check& that);

struct ShotKind {
  static constexpr std::string_view table = "shot";
  core::ModelId model;
  float speed = 15;
  float radius = 0.2F;
  int pierces = 0;   // enemies that it passes through
  int chains = 0;    // enemies that it leaps on to
  float burst = 0;   // radius of the blast where it hits
  float homing = 0;  // how sharply it turns towards an enemy, per second
};
DW_FIELDS(ShotKind, model, speed, radius, pierces, chains, burst, homing)
void check(const ShotKind& shot, core::Check& that);

// A blow on the village's side: a sweep of `arc`, or with a `shot`, `count` of them fanned over `arc`.
struct Strike {
  float damage = 0;
  float wind_up = 0;
  float recover = 0.3F;
  float reach = 2;
  float arc = 0;
  float knock_back = 0;  // metres a second, for an enemy of mass 1
  float stun = 0;        // likewise divided by mass; a long enough one interrupts an attack
  float leech = 0;       // health regained by a sweep that hits
  std::optional<Ref<ShotKind>> shot;
  int count = 1;
};
DW_FIELDS(Strike, damage, wind_up, recover, reach, arc, knock_back, stun, leech, shot, count)
void check(const Strike& strike, core::Check& that);

DW_ENUM(Style, melee, ranged, magic)

struct Weapon {
  static constexpr std::string_view table = "weapon";
  std::string name;
  std::string about;
  core::ModelId model;
  Style style = Style::melee;
  bool rare = false;  // dropped by bosses
  Strike strike;
};
DW_FIELDS(Weapon, name, about, model, style, rare, strike)
void check(const Weapon& weapon, core::Check& that);

struct Armour {
  static constexpr std::string_view table = "armour";
  std::string name;
  std::string about;
  core::ModelId model;
  float defence = 0;  // 100 halves a wound
};
DW_FIELDS(Armour, name, about, model, defence)
void check(const Armour& armour, core::Check& that);

struct MinionKind {
  static constexpr std::string_view table = "minion";
  std::string name;
  core::ModelId model;
  float speed = 6;
  float lasts = 10;
  Strike strike;
};
DW_FIELDS(MinionKind, name, model, speed, lasts, strike)
void check(const MinionKind& minion, core::Check& that);

// A class's second button: a strike, a call for minions, or both.
struct Special {
  std::string name;
  std::string about;
  core::ModelId icon;
  float cooldown = 8;
  Strike strike;
  std::optional<Ref<MinionKind>> minion;
  int minions = 0;
};
DW_FIELDS(Special, name, about, icon, cooldown, strike, minion, minions)
void check(const Special& special, core::Check& that);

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
  Ref<Armour> armour;
  Special special;
};
DW_FIELDS(HeroClass, name, about, model, health, defence, speed, style, style_bonus, weapon, armour, special)
void check(const HeroClass& hero, core::Check& that);

DW_ENUM(Stat, damage, haste, health, speed, roll_distance, roll_immunity, special_rate)

// Each rank costs one skill point and raises `stat` by the share `bonus`.
struct Perk {
  static constexpr std::string_view table = "perk";
  std::string name;
  std::string about;
  core::ModelId icon;
  Stat stat = Stat::damage;
  float bonus = 0;
  int ranks = 1;
};
DW_FIELDS(Perk, name, about, icon, stat, bonus, ranks)
void check(const Perk& perk, core::Check& that);

// What holds for every class.
struct HeroRules {
  Ref<Item> coin;
  Ref<Item> potion;
  std::vector<Stack> starts_with;
  float potion_heals = 0.5F;  // share of full health
  float potion_cooldown = 10;
  float rest_heals = 0.1F;  // share a second, at the fire in a break
  float rest_range = 3;
  float wound_immunity = 0.35F;
  float critical_chance = 0;
  float critical_damage = 2;
  float attacking_speed = 0.8F;  // share of running speed
  float roll_time = 0.3F;
  float roll_cooldown = 0.5F;  // from the end of a roll
  float roll_stride = 0.6F;    // a roll's distance is this many seconds of running
  float roll_immunity = 1.6F;  // divided by speed, the seconds of immunity
  float gather_time = 0.5F;
  float gather_reach = 1.2F;
  float magnet_range = 3;
  int first_level_xp = 20;
  float level_xp_growth = 1.2F;  // each level takes this many times the last one's experience
  float upgrade_gain = 0.5F;     // gear's power is 1 + upgrade_gain * ln(1 + upgrades / 2)
  float upgrade_defence = 30;    // defence for each whole 1 of such power
  int bag_size = 6;
};
DW_FIELDS(HeroRules, coin, potion, starts_with, potion_heals, potion_cooldown, rest_heals, rest_range,
          wound_immunity, critical_chance, critical_damage, attacking_speed, roll_time, roll_cooldown,
          roll_stride, roll_immunity, gather_time, gather_reach, magnet_range, first_level_xp,
          level_xp_growth, upgrade_gain, upgrade_defence, bag_size)
void check(const HeroRules& rules, core::Check& that);

}  // namespace siege
