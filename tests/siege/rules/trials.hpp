// For each stat that is not a trait, something that a player would notice and that the stat should raise.
#pragma once

#include "siege/rules/market.hpp"

namespace siege {

inline float damage_in(Arena& arena, int ticks, const Input& input) {
  arena.post({2, 0});
  arena.play(ticks, input);
  return total_of(arena, EventKind::hit);
}

inline float blow_with(Arena& arena, Family family) {
  arena.wield({.weapon = plain(family)});
  return arena.blow();
}

inline void slay_ten(Arena& arena) {
  for (int kill = 0; kill < 10; ++kill) {
    arena.post({2, 0}, 0.01F);
    arena.attack({2, 0}, 45);
  }
}

inline std::optional<float> trial_of_attack(Arena& arena, Stat stat) {
  const Input attack = holding(Button::attack, {2, 0});
  switch (stat) {
    case Stat::damage:
    case Stat::melee_damage: return arena.blow();
    case Stat::ranged_damage: return blow_with(arena, Family::bow);
    case Stat::magic_damage: return blow_with(arena, Family::tome);
    case Stat::minion_damage: return blow_with(arena, Family::summoning_staff);
    case Stat::ability_damage: return damage_in(arena, 60, pressing(Button::special, {2, 0}));
    case Stat::ability_rate: return damage_in(arena, 3600, pressing(Button::special, {2, 0}));
    case Stat::critical_damage: arena.content.heroes.critical_chance = 1; return arena.blow();
    case Stat::critical_chance:
    case Stat::haste: return damage_in(arena, 1200, attack);
    case Stat::reach: return arena.blow(Arena(Family::sword).strike().reach + 0.55F);
    case Stat::durability: arena.blow(); return arena.hero().in_hand().condition;
    case Stat::knock_back:
      arena.dummy({1.5F, 0}, arena.stats().weapon_damage * 2);
      arena.attack();
      return arena.enemy().body.position.x;
    case Stat::boss_damage:
      arena.spawn("gloomaw", Arena::middle + Vec2{2.5F, 0});
      arena.play_until(EventKind::hit, 2, attack);
      return total_of(arena, EventKind::hit);
    case Stat::turret_damage:
      place(arena, kits_of(FixtureSort::turret).at(0), {5, 14});
      arena.spawn_dummy({5, 18});
      arena.play_until(EventKind::hit, 5);
      return total_of(arena, EventKind::hit);
    default: return std::nullopt;
  }
}

// The hero has a sword in hand.
inline float trial(Arena arena, Stat stat) {
  if (const std::optional<float> result = trial_of_attack(arena, stat)) return *result;
  Hero& hero = arena.hero();
  hero.health = stat == Stat::defence ? hero.health : 1;
  switch (stat) {
    case Stat::health:
      hero.health = 1e6F;
      arena.play(1);
      return hero.health;
    case Stat::defence: return -arena.bite();
    case Stat::regeneration: arena.play(120); return hero.health;
    case Stat::kill_healing: slay_ten(arena); return hero.health;
    case Stat::speed: arena.play(60, moving({1, 0})); return hero.body.position.x;
    case Stat::roll_distance: arena.play(20, pressing(Button::dodge)); return hero.body.position.x;
    case Stat::roll_immunity: arena.play(1, pressing(Button::dodge)); return core::to_float(hero.immune);
    case Stat::coins: slay_ten(arena); return core::to_float(arena.count("coin"));
    case Stat::experience: slay_ten(arena); return core::to_float(1000 * hero.level + hero.xp);
    case Stat::harvest:
      arena.state.world.nodes = {{named(arena.content.resource, "oak"), 40, Arena::middle + Vec2{1.4F, 0}}};
      arena.play(900, holding(Button::gather));
      return core::to_float(arena.count("wood"));
    case Stat::magnet:
      arena.state.pickups.push_back(
          {.id = ++arena.state.last_id,
           .position = Arena::middle + Vec2{arena.content.heroes.magnet_range + 0.1F, 0}});
      arena.play(120);
      return core::to_float(arena.seen(EventKind::pickup));
    case Stat::potion_power: arena.play(1, pressing(Button::potion)); return hero.health;
    default: throw core::Error("a stat has no trial");
  }
}

}  // namespace siege
