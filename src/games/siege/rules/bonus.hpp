// The one vocabulary in which modifiers, attributes, sets, skills and potions say what they do.
#pragma once

#include "games/siege/rules/item.hpp"

namespace siege {

// The line "bonus.<name>" in text/bonuses.toml says what each does, and in what unit. More is always better.
// Those from `point_blank` on are traits, which change how something works and are off at 0.
DW_ENUM(Stat, damage, melee_damage, ranged_damage, magic_damage, minion_damage, ability_damage, turret_damage,
        boss_damage, haste, reach, knock_back, critical_chance, critical_damage, health, defence,
        regeneration, kill_healing, speed, roll_distance, roll_immunity, ability_rate, durability, coins,
        experience, harvest, magnet, potion_power, point_blank, skirmisher, pierce, multishot, ricochet,
        cleave, echo, ignite, chill, sunder, execute, detonate, thorns, fury, steady, home_guard, riposte,
        tumble, second_wind, ward, flow, extra_minions)

constexpr bool is_trait(Stat stat) {
  return stat >= Stat::point_blank;
}

// No amount passes this, either way.
constexpr int greatest_bonus = 1000;

// Most amounts are percentages. One below zero is a penalty.
struct Bonus {
  Stat stat = Stat::damage;
  int amount = 1;
};
DW_FIELDS(Bonus, stat, amount)
void check(const Bonus& bonus, core::Check& that);

using Bonuses = std::vector<Bonus>;

// Bonuses from any number of sources, added up.
class Boosts {
 public:
  void add(const Bonus& bonus) { totals_[static_cast<std::size_t>(bonus.stat)] += bonus.amount; }

  int amount(Stat stat) const { return std::clamp(totals_[static_cast<std::size_t>(stat)], -most, most); }
  bool has(Stat stat) const { return amount(stat) > 0; }
  // A percentage as a share, and never below zero.
  float share(Stat stat) const { return core::to_float(std::max(0, amount(stat))) / 100; }
  // What a percentage multiplies by. No pile of penalties takes it below a fifth.
  float factor(Stat stat) const { return std::max(0.2F, 1 + core::to_float(amount(stat)) / 100); }

 private:
  static constexpr int most = 2000;
  std::array<int, core::enum_names<Stat>.size()> totals_{};
};

// Bonuses that last a while, from a potion or an ability.
struct Effect {
  static constexpr std::string_view table = "effect";
  std::string name;
  core::ModelId icon;
  float lasts = 10;
  Bonuses bonuses;
};
DW_FIELDS(Effect, name, icon, lasts, bonuses)
void check(const Effect& effect, core::Check& that);

}  // namespace siege
