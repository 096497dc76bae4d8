// What content says about weapons and armour.
#pragma once

#include "games/siege/rules/bonus.hpp"
#include "games/siege/rules/strike.hpp"

namespace siege {

DW_ENUM(Style, melee, ranged, magic)
DW_ENUM(Family, sword, spear, axe, hammer, bow, crossbow, rifle, shotgun, throwable, summoning_staff, tome,
        incantation, sorcery)

constexpr Style style_of(Family family) {
  return family < Family::bow               ? Style::melee
         : family < Family::summoning_staff ? Style::ranged
                                            : Style::magic;
}

// Where a piece is equipped. The swap button exchanges the first two.
DW_ENUM(Slot, hand, spare, head, body, legs)

struct Weapon {
  static constexpr std::string_view table = "weapon";
  std::string name;
  std::string about;
  core::ModelId model;
  Family family = Family::sword;
  bool rare = false;  // dropped only by bosses
  Strike strike;
  float footwork = 0.7F;  // share of running speed while attacking
  int magazine = 0;       // attacks before it must be reloaded, if it has one
  float reload = 0;       // any pause this long fills the magazine
  int felling = 1;        // strikes that one blow counts as on a tree, rock or vein
};
DW_FIELDS(Weapon, name, about, model, family, rare, strike, footwork, magazine, reload, felling)
void check(const Weapon& weapon, core::Check& that);

// What a weapon is made of, worst first.
struct WeaponTier {
  static constexpr std::string_view table = "weapon_tier";
  std::string name;
  float power = 1;  // multiplies damage
  float durability = 1;
  int from_round = 1;  // before which it is never found
  Price salvage;
};
DW_FIELDS(WeaponTier, name, power, durability, from_round, salvage)
void check(const WeaponTier& tier, core::Check& that);

// Its bonuses count while the weapon is in hand.
struct Modifier {
  static constexpr std::string_view table = "modifier";
  std::string name;  // an adjective
  Bonuses bonuses;
  std::vector<Family> families;  // that can have it; all if empty
  float weight = 1;
};
DW_FIELDS(Modifier, name, bonuses, families, weight)
void check(const Modifier& modifier, core::Check& that);

struct ArmourSet {
  static constexpr std::string_view table = "armour_set";
  std::string name;
  std::string about;
  Bonuses two;    // with two unbroken pieces worn
  Bonuses three;  // as well, with all three
};
DW_FIELDS(ArmourSet, name, about, two, three)
void check(const ArmourSet& set, core::Check& that);

// Only pieces of a set are dropped.
struct Armour {
  static constexpr std::string_view table = "armour";
  std::string name;
  core::ModelId model;
  Slot slot = Slot::body;
  std::optional<Ref<ArmourSet>> set;
  float defence = 0;  // 100 in all halves a wound
};
DW_FIELDS(Armour, name, model, slot, set, defence)
void check(const Armour& armour, core::Check& that);

// A bonus that armour may roll, with its range in the first round.
struct Attribute {
  Stat stat = Stat::damage;
  int least = 1;
  int most = 1;
};
DW_FIELDS(Attribute, stat, least, most)
void check(const Attribute& attribute, core::Check& that);

// A `gain` multiplies the round's logarithm.
struct GearRules {
  int bag_size = 12;           // pieces carried besides those equipped
  float upgrade_defence = 30;  // for each whole 1 that upgrades add to a piece's power
  float weapon_life = 500;     // seconds of attacking
  float armour_life = 80;      // wounds
  float broken_damage = 0.35F;
  float dismantle_time = 5;
  Price armour_salvage;
  std::vector<Attribute> attributes;
  int attributes_rolled = 2;  // one more on a boss's armour
  float attribute_gain = 0.4F;
  float upgrades_gain = 1;    // the most upgrades that a find comes with
  float drop_chance = 0.02F;  // for each point of a fallen enemy's threat
  int drops_per_wave = 2;     // for each hero, bosses' aside
  float armour_share = 0.65F;
  float own_style_weight = 3;  // how much likelier a weapon of the finder's style is
  float lies_for = 600;        // on the ground
};
DW_FIELDS(GearRules, bag_size, upgrade_defence, weapon_life, armour_life, broken_damage, dismantle_time,
          armour_salvage, attributes, attributes_rolled, attribute_gain, upgrades_gain, drop_chance,
          drops_per_wave, armour_share, own_style_weight, lies_for)
void check(const GearRules& rules, core::Check& that);

}  // namespace siege
