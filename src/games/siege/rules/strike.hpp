// How anything on the village's side attacks: weapons, abilities, minions, turrets and traps.
#pragma once

#include "games/siege/rules/item.hpp"

namespace siege {

struct MinionKind;

// The most enemies that one shot can strike on its way out.
constexpr int most_struck = 10;

struct ShotKind {
  static constexpr std::string_view table = "shot";
  core::ModelId model;
  float speed = 15;
  float radius = 0.2F;
  int pierces = 0;       // enemies that it passes through
  int chains = 0;        // enemies that it leaps on to
  float burst = 0;       // radius of the blast where it hits
  float homing = 0;      // how sharply it turns towards an enemy, per second
  bool returns = false;  // it flies back to the hero who threw it, and strikes again on the way
  bool lobbed = false;   // it arcs over everything, and bursts on the spot aimed at
};
DW_FIELDS(ShotKind, model, speed, radius, pierces, chains, burst, homing, returns, lobbed)
void check(const ShotKind& shot, core::Check& that);

//   sweep   a cone of `arc` and `reach`
//   thrust  a lane `reach` long and twice `radius` wide
//   slam    a circle of `radius`, centred `reach` ahead
//   shoot   `count` of `shot`, fanned over `arc`, which fly for `reach`
//   cast    a Zone of `radius` on the spot aimed at within `reach`, which strikes `count` times, `delay`
//   apart summon  `count` of `minion`, whose blows do `damage`
DW_ENUM(Form, sweep, thrust, slam, shoot, cast, summon)

// Decides only how a strike looks and sounds.
DW_ENUM(Element, steel, fire, frost, arcane)

struct Strike {
  Form form = Form::sweep;
  Element element = Element::steel;
  float damage = 0;
  float wind_up = 0;
  float recover = 0.3F;
  float reach = 2;
  float arc = 0;
  float radius = 1;
  float delay = 0.3F;
  int count = 1;
  float knock_back = 0;  // metres a second, for an enemy of mass 1
  float stun = 0;        // likewise divided by mass; a long enough one interrupts an attack
  float leech = 0;       // health regained by a blow that lands
  // These three last for HeroRules::ailment_time.
  float burn = 0;    // share of the damage that is done again each second
  float slow = 0;    // share of speed lost
  float expose = 0;  // share of extra damage taken
  std::optional<Ref<ShotKind>> shot;
  std::optional<Ref<MinionKind>> minion;
};
DW_FIELDS(Strike, form, element, damage, wind_up, recover, reach, arc, radius, delay, count, knock_back, stun,
          leech, burn, slow, expose, shot, minion)
void check(const Strike& strike, core::Check& that);

// The damage of its strike comes from whatever summoned it.
struct MinionKind {
  static constexpr std::string_view table = "minion";
  std::string name;
  core::ModelId model;
  float speed = 6;
  float lasts = 10;
  Strike strike;
};
DW_FIELDS(MinionKind, name, model, speed, lasts, strike)
void check(const MinionKind& minion, core::Check& that);

}  // namespace siege
