// The village in the state: its people, its walls and what has been placed in and around it.
#pragma once

#include "games/siege/rules/body.hpp"

namespace siege {

struct Townsperson {
  Id id = 0;
  Ref<Folk> who;
  Body body;
  Vec2 heading_for{};
  float health = 1;
  float happiness = 0;  // 0 to 1
  Occasion news = Occasion::calm;
  Tick news_left = 0;  // for which they still talk of it
};
DW_FIELDS(Townsperson, id, who, body, heading_for, health, happiness, news, news_left)
void check(const Townsperson& person, core::Check& that);

struct Station {
  static constexpr bool can_lie_dormant = true;
  Ref<Trade> trade;
  std::optional<Townsperson> keeper;
  std::optional<Ref<Folk>> late_keeper;  // the last to die here
  int experience = 0;                    // stays with the workshop, so a newcomer inherits its rank
  int staffed_after_round = 0;           // while it has no keeper
  bool rebuild_paid = false;             // its part of raising the fallen walls is done
};
DW_FIELDS(Station, trade, keeper, late_keeper, experience, staffed_after_round, rebuild_paid)
void check(const Station& station, core::Check& that);

// At no health it is `fallen`: a wreck that can still be repaired or sold.
struct Turret {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<TurretKind> kind;
  Body body;
  float condition = 1;  // share of full health
};
DW_FIELDS(Turret, id, kind, body, condition)
void check(const Turret& turret, core::Check& that);

// A trap or an explosive: `idle` when set, in `wind_up` once set off, in `strike` until it is set again, and
// `fallen` when used up.
struct Trap {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<TrapKind> kind;
  Body body;
  float condition = 1;  // share of its uses that are left
};
DW_FIELDS(Trap, id, kind, body, condition)
void check(const Trap& trap, core::Check& that);

// Solid to heroes and townsfolk. Only an explosion harms it, and it counts for as much as is left of it.
struct Furniture {
  static constexpr bool can_lie_dormant = true;
  Id id = 0;
  Ref<FurnitureKind> kind;
  Body body;
  float condition = 1;
};
DW_FIELDS(Furniture, id, kind, body, condition)
void check(const Furniture& furniture, core::Check& that);

struct Village {
  Ref<WallTier> tier;
  float health = 0;  // of all bars together
  int braces = 0;
  std::vector<Station> stations;
  std::vector<Turret> turrets;  // these three are in ascending order of id
  std::vector<Trap> traps;
  std::vector<Furniture> furniture;
  Tick calm = 0;  // since it was last compromised
  int intruders = 0;
  int deaths = 0;
  int newcomers = 0;
  std::optional<Ref<Folk>> mourned;  // the last to die

  bool walls_stand() const { return health > 0; }
};
DW_FIELDS(Village, tier, health, braces, stations, turrets, traps, furniture, calm, intruders, deaths,
          newcomers, mourned)
void check(const Village& village, core::Check& that);

}  // namespace siege
