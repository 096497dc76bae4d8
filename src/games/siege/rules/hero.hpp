// A hero in the state, and all that they carry and know.
#pragma once

#include "core/find.hpp"
#include "games/siege/rules/body.hpp"
#include "games/siege/rules/input.hpp"

namespace siege {

// One weapon or one piece of armour. It keeps its id from the moment that it is made.
struct Gear {
  Id id = 0;
  std::optional<Ref<Weapon>> weapon;  // exactly one of these two
  std::optional<Ref<Armour>> armour;
  Ref<WeaponTier> tier;                   // of a weapon
  std::optional<Ref<Modifier>> modifier;  // likewise; a starting one has none
  Bonuses attributes;                     // of armour
  int upgrades = 0;
  int rerolls = 0;
  float condition = 1;  // share of its durability that is left

  bool broken() const { return condition <= 0; }
};
DW_FIELDS(Gear, id, weapon, armour, tier, modifier, attributes, upgrades, rerolls, condition)
void check(const Gear& gear, core::Check& that);

struct Learned {
  static constexpr bool can_lie_dormant = true;
  Ref<Skill> skill;
};
DW_FIELDS(Learned, skill)

struct ActiveEffect {
  static constexpr bool can_lie_dormant = true;
  Ref<Effect> effect;
  Tick left = 1;
  Tick total = 1;
};
DW_FIELDS(ActiveEffect, effect, left, total)
void check(const ActiveEffect& active, core::Check& that);

// What one of `ability_buttons` does.
struct AbilitySlot {
  std::optional<Ref<Ability>> ability;
  Tick wait = 0;   // until it is ready
  Tick total = 0;  // what `wait` started from
};
DW_FIELDS(AbilitySlot, ability, wait, total)
void check(const AbilitySlot& slot, core::Check& that);

struct Hero {
  Id id = 0;
  Ref<HeroClass> class_;
  Body body;
  Vec2 velocity{};      // heroes keep running as they attack
  Vec2 push{};          // knock-back or a dash, in metres a second
  float aim_range = 0;  // how far ahead they aim; 0 lets a cast find its own mark
  float health = 1;

  std::vector<Gear> gear;                                    // equipped or in the bag, in the order found
  std::array<Id, core::enum_names<Slot>.size()> equipped{};  // by Slot; the hand is never empty
  std::vector<Stack> items;                                  // coins too; a count may be 0
  Ref<Potion> potion;                                        // what the potion button drinks
  Id dismantling = 0;                                        // the piece, if any
  Tick dismantle_ticks = 0;                                  // spent on it so far
  int fired = 0;                                             // from the magazine

  int level = 1;
  int xp = 0;  // towards the next level
  int skill_points = 0;
  std::vector<Learned> skills;
  std::array<AbilitySlot, ability_buttons.size()> abilities;  // the class's special is first
  std::vector<ActiveEffect> effects;
  bool second_wind_spent = false;  // in this wave

  // Each of these counts down to 0.
  Tick immune = 0;
  Tick roll_wait = 0;
  Tick potion_wait = 0;  // for those that heal
  Tick reload_wait = 0;
  Tick ward_wait = 0;
  Tick riposte = 0;
  std::array<std::uint8_t, core::enum_names<Button>.size()> buffered{};
  bool ready = false;

  // While its guest is away, a hero is out of the world, and nothing about it changes.
  bool present = true;
  int left_in = 0;  // `phases_so_far` when it last left, or was made

  bool alive() const { return body.doing != Doing::fallen; }
  bool in_play() const { return present && alive(); }

  // Null for none.
  const Gear* piece(Id wanted) const { return core::find_by(gear, wanted, &Gear::id); }
  Gear* piece(Id wanted) { return core::find_by(gear, wanted, &Gear::id); }
  Id& id_in(Slot slot) { return equipped[static_cast<std::size_t>(slot)]; }
  Id id_in(Slot slot) const { return equipped[static_cast<std::size_t>(slot)]; }
  const Gear* in(Slot slot) const { return piece(id_in(slot)); }
  const Gear& in_hand() const { return *in(Slot::hand); }
};
DW_FIELDS(Hero, id, class_, body, velocity, push, aim_range, health, gear, equipped, items, potion,
          dismantling, dismantle_ticks, fired, level, xp, skill_points, skills, abilities, effects,
          second_wind_spent, immune, roll_wait, potion_wait, reload_wait, ward_wait, riposte, buffered, ready,
          present, left_in)
void check(const Hero& hero, core::Check& that);

}  // namespace siege
