// Kinds of monster, bosses among them. Lengths are in metres and times in seconds.
#pragma once

#include "games/quest/rules/content/story.hpp"

namespace quest {

struct Breed;

DW_ENUM(Assault,
        strike,  // whatever is within `reach` in front
        charge,  // for `reach` in a line; a wall dazes it
        shot,    // `count` in a fan
        slam,    // the ground within `reach` of where its target stood; no guard helps, but a jump does
        burst,   // all within `reach` of itself, which it does not survive
        summon)  // `count` others

struct Attack {
  Assault kind = Assault::strike;
  float range = 1.5F;  // from its edge, at which it begins
  float reach = 2;
  float wind_up = 0.6F;
  float recover = 0.8F;
  int damage = 1;  // half hearts
  float speed = 10;
  int count = 1;
  core::ModelId shot;
  std::optional<Ref<Breed>> summons;
};
DW_FIELDS(Attack, kind, range, reach, wind_up, recover, damage, speed, count, shot, summons)
void check(const Attack& attack, core::Check& that);

// A boss can be hurt only while it is dazed, and each phase holds an equal share of its health. When a daze
// ends, the switches in its room go off.
struct Phase {
  std::string hint;
  Condition dazed_by;
  std::vector<Attack> attacks;
  std::vector<Step> solution;
};
DW_FIELDS(Phase, hint, dazed_by, attacks, solution)
void check(const Phase& phase, core::Check& that);

struct Breed {
  static constexpr std::string_view table = "monster";
  std::string name;
  core::ModelId model;
  int health = 4;
  float radius = 0.5F;
  float height = 1;
  float speed = 3;
  float sight = 12;
  float keeps = 0;            // the distance from its target that it backs away to
  float heft = 1;             // divides knock-back; under 2, a heavy blow also breaks off its attack
  float flies = 0;            // how high, except while it attacks
  float daze = 2.5F;          // after a parry or a wall, or for a boss
  bool shielded = false;      // from in front, until it has struck
  bool burrows = false;       // between attacks
  bool ghostly = false;       // only fire hurts it, outside a lantern's light
  std::vector<Element> weak;  // these do double, and get past all three
  std::optional<Ref<Breed>> splits;
  int coins = 1;
  std::vector<Attack> attacks;  // in turn
  std::vector<Phase> phases;

  bool is_boss() const { return !phases.empty(); }
};
DW_FIELDS(Breed, name, model, health, radius, height, speed, sight, keeps, heft, flies, daze, shielded,
          burrows, ghostly, weak, splits, coins, attacks, phases)
void check(const Breed& breed, core::Check& that);

}  // namespace quest
