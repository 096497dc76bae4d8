// What content says about the walls, and about fixtures: the turrets, traps and furniture that heroes place.
#pragma once

#include "games/siege/rules/strike.hpp"

namespace siege {

struct Trade;

// Tiers are built in the order listed, and each adds a bar of `health`.
struct WallTier {
  static constexpr std::string_view table = "wall_tier";
  std::string name;
  core::ModelId wall;
  core::ModelId gate;
  core::ModelId tower;
  float health = 100;
  int turrets = 6;  // that the village can crew
};
DW_FIELDS(WallTier, name, wall, gate, tower, health, turrets)
void check(const WallTier& tier, core::Check& that);

// What every kind of fixture has. Kinds that share a kit are tiers of one design: the kit places the first
// listed, and each is improved into the next where it stands.
struct Blueprint {
  std::string name;
  std::string about;
  core::ModelId model;
  Ref<Item> kit;
  float radius = 0.6F;
  Price cost;         // of improving the tier before into this one
  Price repair_cost;  // from a wreck, in the first round
  Price refund;       // when sold whole; half as a wreck
};
void check(const Blueprint& blueprint, core::Check& that);

struct TurretKind : Blueprint {
  static constexpr std::string_view table = "turret";
  float health = 100;
  Strike strike;
};
DW_FIELDS(TurretKind, name, about, model, kit, radius, cost, repair_cost, refund, health, strike)
void check(const TurretKind& turret, core::Check& that);

// Enemies walk over a trap and never attack it. Once they set it off, it strikes all within its strike's
// `reach` after the `wind_up`, and is set again after the `recover`.
struct TrapKind : Blueprint {
  static constexpr std::string_view table = "trap";
  Strike strike;
  float trigger = 0.6F;    // how near enemies must come
  int crowd = 1;           // and how many; a boss is always enough
  int uses = 20;           // until it needs repair
  bool single = false;     // it catches only the nearest
  bool explosive = false;  // it hurts heroes and the base too, and sets off other explosives
};
DW_FIELDS(TrapKind, name, about, model, kit, radius, cost, repair_cost, refund, strike, trigger, crowd, uses,
          single, explosive)
void check(const TrapKind& trap, core::Check& that);

// What a piece of furniture may raise by a share: healing at the fire, keepers' experience, their health, the
// speed at which they forget a compromise or cheer up, the length of breaks, and the worth of a coin.
DW_ENUM(Boon, resting, learning, shelter, calm, cheer, daylight, bargains)

// A second piece of one kind adds half the quality of the first, a third a quarter, and neither adds to the
// boon or the yield.
struct FurnitureKind : Blueprint {
  static constexpr std::string_view table = "furniture";
  float quality = 1;
  std::optional<Ref<Trade>> favourite_of;  // whose keeper counts it twice
  std::optional<Boon> boon;
  float share = 0;
  std::vector<Drop> yields;  // after each wave that the walls outlast
};
DW_FIELDS(FurnitureKind, name, about, model, kit, radius, cost, repair_cost, refund, quality, favourite_of,
          boon, share, yields)
void check(const FurnitureKind& furniture, core::Check& that);

struct BaseRules {
  float rebuilt_health = 0.5F;  // share
  float brace_gain = 0.5F;      // damage to the walls is divided by 1 + brace_gain * ln(1 + braces)
  int trap_limit = 24;          // explosives included
  int furniture_limit = 24;
  float reach = 6;             // from the hero who places or tends a fixture
  float grounds = 10;          // how far outside the walls a defence may stand
  float defence_gain = 0.5F;   // times the round's logarithm, for the power of turrets and traps
  float friendly_fire = 0.3F;  // share of an explosion's damage that the village's side takes
};
DW_FIELDS(BaseRules, rebuilt_health, brace_gain, trap_limit, furniture_limit, reach, grounds, defence_gain,
          friendly_fire)
void check(const BaseRules& rules, core::Check& that);

}  // namespace siege
