// Units and enemies.
#pragma once

#include "games/dash/rules/content/effects.hpp"

namespace dash {

struct Obstacle;

struct Stats {
  float velocity = 15;
  int boost = 150;
  float length = 3;
  int hp = 100;
  int atk = 20;
  int def = 0;
  int cri = 0;
  int eva = 0;
  int att = 10;
};
DW_FIELDS(Stats, velocity, boost, length, hp, atk, def, cri, eva, att)
void check(const Stats& stats, core::Check& that);

// A way into another form. It takes no turn, and HP carries over as a share.
struct Change {
  int to = 0;  // counts a card's forms from 0
  Conditions when;
  int rings = 0;
  std::string about;  // the condition, in words
};
DW_FIELDS(Change, to, when, rings, about)
void check(const Change& change, core::Check& that);

// One character, or several who are joined by "&".
struct Form {
  std::string name;  // the card's own if empty
  std::vector<core::ModelId> models;
  float scale = 1;
  Stats stats;
  std::optional<Ref<Ability>> attack;  // in place of the usual Attack
  // An enemy takes these in turn, and passes over any whose condition fails.
  std::vector<Ref<Ability>> abilities;
  std::optional<Ref<Ability>> limit;  // every unit's forms have one
  std::optional<Passive> passive;     // its own, which works from the main grid
  std::optional<Change> exchange;
  std::optional<Change> transform;  // an enemy does so as soon as it can
};
DW_FIELDS(Form, name, models, scale, stats, attack, abilities, limit, passive, exchange, transform)
void check(const Form& form, core::Check& that);

DW_ENUM(Kind, normal, transformable, exchangeable, both)

struct Unit {
  static constexpr std::string_view table = "unit";
  std::string name;
  std::string title;  // tells two cards of one name apart
  std::string about;
  Sign sign = Sign::rock;
  Types types;
  int price = 0;            // in banked rings; one with none is won from a stage
  std::vector<Form> forms;  // it starts in the first
  Passive support;

  Kind kind() const {
    const bool transforms = std::ranges::any_of(forms, [](const Form& form) { return !!form.transform; });
    const bool exchanges = std::ranges::any_of(forms, [](const Form& form) { return !!form.exchange; });
    if (exchanges) return transforms ? Kind::both : Kind::exchangeable;
    return transforms ? Kind::transformable : Kind::normal;
  }
};
DW_FIELDS(Unit, name, title, about, sign, types, price, forms, support)
void check(const Unit& unit, core::Check& that);

struct Enemy {
  static constexpr std::string_view table = "enemy";
  std::string name;
  std::string about;
  Sign sign = Sign::rock;
  bool boss = false;
  int rank = 0;                      // the endless modes meet the lowest first, and never one of 0
  std::vector<Ref<Obstacle>> shots;  // what a boss fires at the runner
  std::vector<Form> forms;
};
DW_FIELDS(Enemy, name, about, sign, boss, rank, shots, forms)
void check(const Enemy& enemy, core::Check& that);

// Percentages unless they say otherwise.
struct DuelRules {
  Ref<Ability> attack;
  Ref<Ability> guard;
  int advantage = 50;
  int critical = 100;
  int guarded = 50;
  int ring_healing = 1;    // HP for each hero
  int rings_shed = 1;      // by a hit
  int rounds_to_bolt = 3;  // for foes who were fleeing
  int escape_healing = 10;
  int escape_haste = 5;
  int boss_steady_turns = 2;  // after a stun, in which a boss cannot be stunned again
  int patient_rounds = 20;    // after these, the foes' ATK grows by `fury` each round
  int fury = 10;
  int last_round = 60;  // the heroes lose a duel that outlasts it
  float entrance_seconds = 1.2F;
  float change_seconds = 1;
  float pause_seconds = 0.5F;
  float ending_seconds = 1.6F;
};
DW_FIELDS(DuelRules, attack, guard, advantage, critical, guarded, ring_healing, rings_shed, rounds_to_bolt,
          escape_healing, escape_haste, boss_steady_turns, patient_rounds, fury, last_round, entrance_seconds,
          change_seconds, pause_seconds, ending_seconds)
void check(const DuelRules& rules, core::Check& that);

}  // namespace dash
