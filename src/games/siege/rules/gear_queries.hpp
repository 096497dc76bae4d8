// Questions about weapons and armour.
#pragma once

#include "games/siege/rules/state.hpp"

namespace siege {

const core::ModelId& gear_model(const Content& content, const Gear& piece);
const Weapon& weapon_in_hand(const Content& content, const Hero& hero);

// Where it would be equipped: the hand, for any weapon.
Slot slot_for(const Content& content, const Gear& piece);
// Where it is equipped, unless it is in the bag.
std::optional<Slot> slot_of(const Hero& hero, Id piece);
// How many pieces are carried and not equipped.
int bag_count(const Hero& hero);
bool bag_is_full(const Content& content, const Hero& hero);
// Broken ones do not count.
int pieces_worn(const Content& content, const Hero& hero, Ref<ArmourSet> set);

// A piece as it would be with this hero using it. Compare with those of `hero.in(slot_for(content, piece))`.
struct GearFigures {
  float damage = 0;             // of one hit. This and the next four are 0 for armour
  int hits = 0;                 // shots, pulses or minions
  float rate = 0;               // attacks a second, reloading included
  float damage_per_second = 0;  // to one enemy that takes every hit, critical ones included
  float reach = 0;
  float defence = 0;   // the piece's own
  int durability = 0;  // attacks or wounds until it breaks
  int full_durability = 0;
  float power = 0;  // what `hero_power` would be
};
GearFigures figures_of(const Content& content, const Hero& hero, const Gear& piece);

const Price& salvage_of(const Content& content, const Gear& piece);
// From 0 to 1, for Hero::dismantling.
float dismantle_progress(const Content& content, const Hero& hero);
// In the magazine of the weapon in hand, if it has one.
std::optional<int> shots_left(const Content& content, const Hero& hero);

}  // namespace siege
