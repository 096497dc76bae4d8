// Everything in content/siege/rules/.
#pragma once

#include "games/siege/rules/enemy_content.hpp"
#include "games/siege/rules/hero_content.hpp"
#include "games/siege/rules/village_content.hpp"
#include "games/siege/rules/world_content.hpp"

namespace siege {

struct Content {
  core::Table<Item> item;
  core::Table<Effect> effect;
  core::Table<ShotKind> shot;
  core::Table<MinionKind> minion;
  core::Table<Weapon> weapon;
  core::Table<WeaponTier> weapon_tier;
  core::Table<Modifier> modifier;
  core::Table<ArmourSet> armour_set;
  core::Table<Armour> armour;
  core::Table<Ability> ability;
  core::Table<Skill> skill;
  core::Table<Potion> potion;
  core::Table<HeroClass> class_;
  core::Table<Faction> faction;
  core::Table<Attack> attack;
  core::Table<EnemyKind> enemy;
  core::Table<Trade> trade;
  core::Table<Rank> rank;
  core::Table<Folk> folk;
  core::Table<Service> service;
  core::Table<WallTier> wall_tier;
  core::Table<TurretKind> turret;
  core::Table<TrapKind> trap;
  core::Table<FurnitureKind> furniture;
  core::Table<Resource> resource;
  HeroRules heroes;
  TraitRules traits;
  GearRules gear;
  WaveRules waves;
  VillageRules village;
  BaseRules base;
  WorldRules world;
};
DW_FIELDS(Content, item, effect, shot, minion, weapon, weapon_tier, modifier, armour_set, armour, ability,
          skill, potion, class_, faction, attack, enemy, trade, rank, folk, service, wall_tier, turret, trap,
          furniture, resource, heroes, traits, gear, waves, village, base, world)
void check(const Content& content, core::Check& that);

}  // namespace siege
