// What content says about the village and the land around it.
#pragma once

#include "games/siege/rules/hero_content.hpp"

namespace siege {

struct Trade {
  static constexpr std::string_view table = "trade";
  std::string name;
  std::string about;
  core::ModelId model;  // of its station
  Vec2 position{};
};
DW_FIELDS(Trade, name, about, model, position)
void check(const Trade& trade, core::Check& that);

// A trade's first keeper, or with no trade, a newcomer.
struct Folk {
  static constexpr std::string_view table = "folk";
  std::string name;
  std::string about;  // their backstory
  core::ModelId model;
  std::optional<Ref<Trade>> trade;
};
DW_FIELDS(Folk, name, about, model, trade)
void check(const Folk& folk, core::Check& that);

// Tiers are built in the order listed, and each adds a bar of `health`.
struct WallTier {
  static constexpr std::string_view table = "wall_tier";
  std::string name;
  core::ModelId wall;
  core::ModelId gate;
  core::ModelId tower;
  float health = 100;
};
DW_FIELDS(WallTier, name, wall, gate, tower, health)
void check(const WallTier& tier, core::Check& that);

struct TurretKind {
  static constexpr std::string_view table = "turret";
  std::string name;
  std::string about;
  core::ModelId model;
  Ref<Item> kit;  // placing one uses one
  float health = 100;
  float radius = 0.6F;
  Strike strike;
  std::vector<Stack> repair_cost;
  std::vector<Stack> refund;  // when sold whole; less when damaged
};
DW_FIELDS(TurretKind, name, about, model, kit, health, radius, strike, repair_cost, refund)
void check(const TurretKind& turret, core::Check& that);

// The walls rise again once every `rebuild` service has been bought.
DW_ENUM(Work, make, craft_weapon, upgrade_weapon, upgrade_armour, upgrade_walls, repair_walls, rebuild)

struct Service {
  static constexpr std::string_view table = "service";
  std::string name;
  std::string about;
  core::ModelId icon;
  Ref<Trade> trade;
  Work work = Work::make;
  std::vector<Stack> cost;
  float cost_growth = 0;  // share added by each upgrade that the piece already has
  bool basic = false;     // still on offer when the keeper is dead
  std::optional<Stack> makes;
  std::optional<Ref<Weapon>> weapon;
  std::optional<Ref<WallTier>> tier;
  float repairs = 0;  // share of the walls' full health
};
DW_FIELDS(Service, name, about, icon, trade, work, cost, cost_growth, basic, makes, weapon, tier, repairs)
void check(const Service& service, core::Check& that);

struct VillageRules {
  float station_reach = 2;  // from a station's edge
  float folk_health = 40;
  float folk_speed = 1.2F;
  float panic_speed = 3;
  float rebuilt_health = 0.5F;  // share
  int turret_limit = 8;
  float turret_reach = 6;     // from the hero who places or tends one
  float turret_grounds = 10;  // how far outside the walls one may stand
  float turret_gain = 0.5F;   // their power follows the round's logarithm
  float price_gain = 0.25F;   // and so do prices
  float abandoned_coins = 3;
  float abandoned_materials = 1.5F;
  float first_happiness = 0.5F;
  float happiness_rate = 0.005F;  // a second
  float calm_time = 180;          // until a compromise is forgotten
  float compromise_cost = 0.15F;
  float happy_discount = 0.2F;  // off coins at full happiness, and on top at none
};
DW_FIELDS(VillageRules, station_reach, folk_health, folk_speed, panic_speed, rebuilt_health, turret_limit,
          turret_reach, turret_grounds, turret_gain, price_gain, abandoned_coins, abandoned_materials,
          first_happiness, happiness_rate, calm_time, compromise_cost, happy_discount)
void check(const VillageRules& rules, core::Check& that);

// `count` clumps of up to `size` nodes, each within `spread` of a middle that lies from `nearest` to
// `farthest` beyond the walls.
struct Patch {
  int count = 1;
  int size = 1;
  float spread = 0;
  float nearest = 0;
  float farthest = 60;
  bool at_gates = false;  // beside each road in turn
};
DW_FIELDS(Patch, count, size, spread, nearest, farthest, at_gates)
void check(const Patch& patch, core::Check& that);

struct Resource {
  static constexpr std::string_view table = "resource";
  std::string name;
  std::string about;
  core::ModelId model;
  core::ModelId depleted;  // may be empty
  float radius = 0.5F;
  bool solid = true;
  int strikes = 3;           // until it is depleted
  std::vector<Drop> yields;  // for each strike
  int regrow_rounds = 1;
  std::vector<Patch> patches;
};
DW_FIELDS(Resource, name, about, model, depleted, radius, solid, strikes, yields, regrow_rounds, patches)
void check(const Resource& resource, core::Check& that);

struct WorldRules {
  int half_size = 72;
  int half_size_per_guest = 12;
  int ponds = 5;
  float richer_every = 30;  // each such distance from the walls adds a whole yield
};
DW_FIELDS(WorldRules, half_size, half_size_per_guest, ponds, richer_every)
void check(const WorldRules& rules, core::Check& that);

}  // namespace siege
