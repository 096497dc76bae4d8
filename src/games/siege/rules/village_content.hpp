// What content says about the townsfolk and what they sell.
#pragma once

#include "games/siege/rules/base_content.hpp"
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

// A step of mastery, lowest first.
struct Rank {
  static constexpr std::string_view table = "rank";
  std::string name;
  int experience = 0;  // in all; a service earns 1 for each coin and material of its listed cost
  float yield = 1;
};
DW_FIELDS(Rank, name, experience, yield)
void check(const Rank& rank, core::Check& that);

// What a keeper has to talk about.
DW_ENUM(Occasion, calm, victory, promotion, breach, mourning, ruin)

// What one person says on each occasion. In `mourning`, {name} is whoever died.
struct Remarks {
  std::string calm;
  std::string victory;
  std::string promotion;
  std::string breach;
  std::string mourning;
  std::string ruin;
};
DW_FIELDS(Remarks, calm, victory, promotion, breach, mourning, ruin)

// A trade's first keeper, or with no trade, a newcomer.
struct Folk {
  static constexpr std::string_view table = "folk";
  std::string name;
  std::string about;  // their backstory
  core::ModelId model;
  std::optional<Ref<Trade>> trade;
  Remarks remarks;
};
DW_FIELDS(Folk, name, about, model, trade, remarks)
void check(const Folk& folk, core::Check& that);

//   make           gives `makes`
//   craft_weapon   gives `weapon`, in `weapon_tier`, with a random modifier and an upgrade for each rank
//   upgrade        adds an upgrade to a piece that has from `from_upgrades` to fewer than `to_upgrades`
//   reforge        takes a weapon from the tier before to `weapon_tier`
//   reroll         changes a weapon's modifier or armour's attributes
//   repair         makes a piece whole
//   repair_all     makes everything that is equipped whole
//   upgrade_walls  raises them to `tier`
//   brace_walls    makes them take less damage, for good
//   repair_walls   restores the share `repairs` of their health
//   rebuild        the walls rise again once every such service has been bought
DW_ENUM(Work, make, craft_weapon, upgrade, reforge, reroll, repair, repair_all, upgrade_walls, brace_walls,
        repair_walls, rebuild)

constexpr bool takes_a_piece(Work work) {
  return work >= Work::upgrade && work <= Work::repair;
}

// A keeper's efficiency makes a batch of several, or a repair to the walls, larger. For anything else it
// saves materials.
struct Service {
  static constexpr std::string_view table = "service";
  std::string name;
  std::string about;
  core::ModelId icon;
  Ref<Trade> trade;
  Work work = Work::make;
  std::optional<Ref<Rank>> rank;  // that unlocks it
  bool basic = false;             // still on offer when the keeper is dead
  Price cost;
  float cost_growth = 0;  // share added by each upgrade, reroll or brace so far
  std::optional<Stack> makes;
  std::optional<Ref<Weapon>> weapon;
  std::optional<Ref<WeaponTier>> weapon_tier;
  int from_upgrades = 0;
  int to_upgrades = 1000;
  std::optional<Ref<WallTier>> tier;
  float repairs = 0;
};
DW_FIELDS(Service, name, about, icon, trade, work, rank, basic, cost, cost_growth, makes, weapon, weapon_tier,
          from_upgrades, to_upgrades, tier, repairs)
void check(const Service& service, core::Check& that);

struct VillageRules {
  float station_reach = 2;  // from a station's edge
  float folk_health = 40;
  float folk_speed = 1.2F;
  float panic_speed = 3;
  float price_gain = 0.25F;  // times the round's logarithm
  float errand_fee = 3;      // coins, for each recipe that a commission sends for
  float abandoned_coins = 3;
  float abandoned_materials = 1.5F;
  int guest_patterns = 3;  // weapons on offer from outside the hero's style, which change with each wave
  float first_happiness = 0.5F;
  float happiness_rate = 0.005F;  // a second
  float slower_per_guest = 0.5F;
  // The most that each cause adds to happiness.
  float furniture_mood = 0.4F;
  float walls_mood = 0.3F;
  float calm_mood = 0.3F;
  float full_quality = 30;  // of furniture, for all of its mood
  float calm_time = 180;    // until a compromise is forgotten
  float compromise_cost = 0.15F;
  float happy_discount = 0.2F;    // off coins at full happiness, and on top at none
  float happy_efficiency = 0.2F;  // likewise gained or lost
  float news_time = 120;          // for which a keeper talks of something
};
DW_FIELDS(VillageRules, station_reach, folk_health, folk_speed, panic_speed, price_gain, errand_fee,
          abandoned_coins, abandoned_materials, guest_patterns, first_happiness, happiness_rate,
          slower_per_guest, furniture_mood, walls_mood, calm_mood, full_quality, calm_time, compromise_cost,
          happy_discount, happy_efficiency, news_time)
void check(const VillageRules& rules, core::Check& that);

}  // namespace siege
