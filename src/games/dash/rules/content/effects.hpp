// The small set of parts from which content composes every ability, passive and transformation.
#pragma once

#include "games/dash/rules/content/basics.hpp"

namespace dash {

struct Status;
struct Enemy;

constexpr int power_limit = 100'000;
constexpr int stack_limit = 99;
constexpr int turn_limit = 99;

// A card states the first nine. The others start at the value in brackets, and only modifiers move them.
DW_ENUM(Stat,
        velocity,  // metres a second
        boost,     // percent of velocity while boosting
        length,    // seconds of a boost
        hp, atk, def,
        cri,  // percent
        eva,  // percent
        att,
        magnet,   // metres from which rings are drawn in (0)
        toll,     // percent of the rings that an obstacle costs (100)
        charge,   // percent of the boost that a ring charges (100)
        swap,     // percent of the swap's cooldown, at most 100 (100)
        healing,  // percent of all healing received (100)
        cost,     // percent of the rings that abilities cost (100)
        shed)     // percent of the rings that it knocks loose (100)

// Whom an effect or a condition means, as its owner sees things.
DW_ENUM(Whom,
        target,  // the one chosen; in a trait, the other party to what set it off
        self, allies, other_allies, fallen_allies, weakest_ally, foes, other_foes, weakest_foe, random_foe)

DW_ENUM(Measure,
        health,  // percent
        rings, red_rings,
        round,                           // of this duel, from 1; 0 on the track
        allies,                          // standing, with itself
        fallen,                          // allies
        foes,                            // standing
        hits_taken, hits_dealt, guards,  // since it took its present form
        stacks,                          // of `status`
        advantage,                       // of the owner's sign: 1, 0 or -1
        fleeing,                         // 1 if the foes run
        boosts, stumbles)                // in this level

struct Gauge {
  Measure of = Measure::health;
  Whom on = Whom::self;  // a group gives its highest
  std::optional<Ref<Status>> status;
};
DW_FIELDS(Gauge, of, on, status)
void check(const Gauge& gauge, core::Check& that);

struct Condition {
  Measure of = Measure::health;
  Whom on = Whom::self;  // a group needs one who meets it
  std::optional<Ref<Status>> status;
  std::optional<int> at_least;
  std::optional<int> at_most;
};
DW_FIELDS(Condition, of, on, status, at_least, at_most)
void check(const Condition& condition, core::Check& that);
// All must hold.
using Conditions = std::vector<Condition>;

DW_ENUM(Deed,
        strike,   // `power` percent of ATK
        wound,    // `power` HP, whatever the stats and signs; guards and shields still count
        heal,     // `power` percent of the most HP
        revive,   // with `power` percent of HP
        shield,   // absorbs `power` HP
        inflict,  // `power` stacks of `status`, for `turns`
        lift,     // `status`; with none, all that harm an ally or help a foe
        rings,    // `power` for the heroes' purse; below 0 it takes them
        delay,    // `power` more rounds before the foes bolt
        summon,   // `power` of `enemy`, who join the foes
        again,    // the owner acts once more, at most once in a turn
        guard)    // until the owner's next turn

struct Effect {
  Deed does = Deed::strike;
  Whom on = Whom::target;
  int power = 1;
  std::optional<Gauge> per;  // adds `extra` to the power for each
  int extra = 0;
  int hits = 1;
  bool lock_on = false;
  bool pierce = false;  // ignores DEF
  int drain = 0;        // percent of the damage that heals the owner
  std::optional<Ref<Status>> status;
  int turns = 0;  // of its bearer's; 0 lasts the duel
  std::optional<Ref<Enemy>> enemy;
  int chance = 100;
  Conditions when;
};
DW_FIELDS(Effect, does, on, power, per, extra, hits, lock_on, pierce, drain, status, turns, enemy, chance,
          when)
void check(const Effect& effect, core::Check& that);

// All `plus` is added first, and then the sum of all `percent`.
struct Modifier {
  Stat stat = Stat::atk;
  float plus = 0;
  int percent = 0;
  Whom on = Whom::self;  // self, allies, other_allies or foes. From the support grid, self is each hero.
  std::optional<Gauge> per;
  Conditions when;
};
DW_FIELDS(Modifier, stat, plus, percent, on, per, when)
void check(const Modifier& modifier, core::Check& that);

// In a duel. What a reaction does sets off no other, but for `falling` and `ally_falling`.
DW_ENUM(Trigger, duel_start, round_start, turn_start, turn_end, hitting, critical, struck, dodging, guarding,
        felling, falling, ally_falling, changing)

struct Reaction {
  Trigger at = Trigger::turn_start;
  Conditions when;
  bool once = false;  // in a duel
  std::vector<Effect> effects;
};
DW_FIELDS(Reaction, at, when, once, effects)
void check(const Reaction& reaction, core::Check& that);

struct Passive {
  std::string name;
  std::string about;
  std::vector<Modifier> modifiers;
  std::vector<Reaction> reactions;
};
DW_FIELDS(Passive, name, about, modifiers, reactions)
void check(const Passive& passive, core::Check& that);

// A passive that a fighter bears for a while. Its modifiers count once for each stack.
struct Status {
  static constexpr std::string_view table = "status";
  std::string name;
  std::string about;
  core::ModelId icon;
  bool harmful = false;
  bool stuns = false;
  int most_stacks = 1;
  std::vector<Modifier> modifiers;
  std::vector<Reaction> reactions;
};
DW_FIELDS(Status, name, about, icon, harmful, stuns, most_stacks, modifiers, reactions)
void check(const Status& status, core::Check& that);

// Whom its user chooses.
DW_ENUM(Aim, foe, ally, fallen_ally, nobody)

struct ShowTable {
  static constexpr std::string_view table = "scene";
};
using ShowId = core::Link<ShowTable>;

struct Ability {
  static constexpr std::string_view table = "ability";
  std::string name;
  std::string about;
  Aim aim = Aim::foe;
  int rings = 0;
  int red_rings = 0;  // only a Limit's
  Conditions when;
  std::string needs;  // says `when` in words, while it does not hold
  std::vector<Effect> effects;
  ShowId show;  // how the view stages it; without one it goes by the effects
  float seconds = 0.9F;
};
DW_FIELDS(Ability, name, about, aim, rings, red_rings, when, needs, effects, show, seconds)
void check(const Ability& ability, core::Check& that);

}  // namespace dash
