// Everything in content/siege/rules/.
#pragma once

#include "games/siege/rules/enemy_content.hpp"
#include "games/siege/rules/hero_content.hpp"
#include "games/siege/rules/village_content.hpp"

namespace siege {

struct Content {
  core::Table<Item> item;
  core::Table<ShotKind> shot;
  core::Table<Weapon> weapon;
  core::Table<Armour> armour;
  core::Table<MinionKind> minion;
  core::Table<HeroClass> class_;
  core::Table<Perk> perk;
  core::Table<Faction> faction;
  core::Table<Attack> attack;
  core::Table<EnemyKind> enemy;
  core::Table<Trade> trade;
  core::Table<Folk> folk;
  core::Table<WallTier> wall_tier;
  core::Table<TurretKind> turret;
  core::Table<Service> service;
  core::Table<Resource> resource;
  HeroRules heroes;
  WaveRules waves;
  VillageRules village;
  WorldRules world;
};
DW_FIELDS(Content, item, shot, weapon, armour, minion, class_, perk, faction, attack, enemy, trade, folk,
          wall_tier, turret, service, resource, heroes, waves, village, world)
void check(const Content& content, core::Check& that);

}  // namespace siege
