// Questions about a hero.
#pragma once

#include <span>

#include "games/siege/rules/state.hpp"

namespace siege {

// With class, skills, effects, armour and the weapon in hand all counted.
struct HeroStats {
  Boosts boosts;
  float full_health = 0;
  float defence = 0;
  float speed = 0;
  float weapon_damage = 0;  // of one blow, shot or minion's bite
  float power = 1;          // multiplies the damage of abilities
  float haste = 1;          // divides the time that an attack takes
  float reach = 0;          // of the weapon
  float critical_chance = 0;
  float critical_damage = 1;
  float roll_distance = 0;
  Tick roll_immunity = 0;
};
// Cheap enough for every tick, and allocates nothing.
HeroStats stats_of(const Content& content, const Hero& hero);
// As they would be with `piece` in hand or worn. The hero need not own it.
HeroStats stats_with(const Content& content, const Hero& hero, const Gear& piece);
// Damage a second to one enemy, times the damage that it takes to fell the hero.
float hero_power(const Content& content, const Hero& hero);

// The share of a wound that gets through.
float wound_share(float defence);

int count_of(const Hero& hero, Ref<Item> item);
// At the fire in a break.
bool is_resting(const Content& content, const State& state, const Hero& hero);
// What holding the gather button would strike.
const Node* node_in_reach(const Content& content, const State& state, const Hero& hero);
// Where a cast or a lob of that reach would land.
Vec2 aimed_spot(const Hero& hero, float reach);

// Bonuses

// One line of a description: the text under `key`, with `amount` for its {amount}.
struct BonusLine {
  Bonus bonus;
  std::string key;
  std::string amount;  // with its sign, unless it is a trait's
  bool penalty = false;
  bool active = true;  // false on a broken piece, or for a set of which too little is worn
  int pieces = 0;      // of its set that it needs
};
// For a skill's, an effect's or a modifier's bonuses.
std::vector<BonusLine> bonus_lines(std::span<const Bonus> bonuses);
// Its modifier's or its attributes'.
std::vector<BonusLine> bonus_lines(const Content& content, const Gear& piece);
std::vector<BonusLine> bonus_lines(const Content& content, const Hero& hero, Ref<ArmourSet> set);
// Its effect's.
std::vector<BonusLine> bonus_lines(const Content& content, const Potion& potion);
// All that a hero has, added up: pass HeroStats::boosts.
std::vector<BonusLine> bonus_lines(const Boosts& boosts);

// Skills

int xp_to_next_level(const Content& content, int level);
bool knows(const Hero& hero, Ref<Skill> skill);
// Not yet learnt, and linked to one that is.
bool borders(const Content& content, const Hero& hero, Ref<Skill> skill);
// The fewest skills to learn, in order, ending with `goal`. Empty if it is known.
std::vector<Ref<Skill>> path_to(const Content& content, const Hero& hero, Ref<Skill> goal);
// Those that `SlotAbility` takes, in the order learnt.
std::vector<Ref<Ability>> learnt_abilities(const Content& content, const Hero& hero);
Tick cooldown_of(const Ability& ability, const HeroStats& stats);

// Potions

// The next after the selected one of which the hero has any, for a button that cycles through them.
std::optional<Ref<Potion>> next_potion(const Content& content, const Hero& hero);

}  // namespace siege
