// Who is in a level, and what they carry from the track into the duel and back.
#pragma once

#include "games/dash/rules/team/event.hpp"

namespace dash {

struct Borne {
  Ref<Status> status;
  int stacks = 1;
  int turns = 0;       // left; 0 lasts the duel
  bool fresh = false;  // gained as its bearer acted, so that turn does not count

  bool is_ending() const { return turns == 1 && !fresh; }  // with its bearer's next turn
};
DW_FIELDS(Borne, status, stacks, turns, fresh)
void check(const Borne& borne, core::Check& that);

struct Fighter {
  std::optional<Ref<Unit>> unit;  // one of these two
  std::optional<Ref<Enemy>> enemy;
  int form = 0;
  int might = 100;  // percent of its HP and ATK
  int hp = 0;
  int shield = 0;
  bool guarding = false;
  std::vector<Borne> statuses;
  int hits_taken = 0;
  int hits_dealt = 0;
  int guards = 0;
  int guard_giver = 0;   // the slot at whose turn its guard ends
  int next_ability = 0;  // a foe's place in its list
  int steady_turns = 0;  // in which a boss cannot be stunned
  bool has_encore = false;
  // In the present turn.
  bool exchanged = false;
  bool transformed = false;

  bool stands() const { return hp > 0; }
};
DW_FIELDS(Fighter, unit, enemy, form, might, hp, shield, guarding, statuses, hits_taken, hits_dealt, guards,
          guard_giver, next_ability, steady_turns, has_encore, exchanged, transformed)
void check(const Fighter& fighter, core::Check& that);

struct Sides {
  std::vector<Fighter> heroes;
  std::vector<Ref<Unit>> support;
  std::vector<Fighter> foes;
  int rings = 0;
  int red_rings = 0;
  int round = 0;  // of the present duel, from 1; 0 on the track
  bool fleeing = false;
  int escapes = 0;
  // Totals for the level.
  int rings_gathered = 0;
  int red_rings_gathered = 0;
  int boosts = 0;
  int stumbles = 0;

  std::vector<Fighter>& operator[](Side side) { return side == Side::heroes ? heroes : foes; }
  const std::vector<Fighter>& operator[](Side side) const { return side == Side::heroes ? heroes : foes; }
  Fighter& operator[](Who who) { return (*this)[who.side][who.slot]; }
  const Fighter& operator[](Who who) const { return (*this)[who.side][who.slot]; }
  bool holds(Who who) const { return who.slot >= 0 && who.slot < std::ssize((*this)[who.side]); }
};
DW_FIELDS(Sides, heroes, support, foes, rings, red_rings, round, fleeing, escapes, rings_gathered,
          red_rings_gathered, boosts, stumbles)
void check(const Sides& sides, core::Check& that);

const std::vector<Form>& forms_of(const Content& content, const Fighter& fighter);
const Form& form_of(const Content& content, const Fighter& fighter);
Sign sign_of(const Content& content, const Fighter& fighter);
// Its form's, or else its card's. Not yet translated.
const std::string& name_of(const Content& content, const Fighter& fighter);

// 1 if its sign beats the other's, -1 if it is beaten, and otherwise 0.
int edge_of(const Content& content, const Fighter& fighter, const Fighter& rival);
int stacks_of(const Fighter& fighter, Ref<Status> status);
bool is_stunned(const Content& content, const Fighter& fighter);
bool is_down(const Sides& sides, Side side);

// Each at full health.
Sides muster(const Content& content, const std::vector<Ref<Unit>>& grid,
             const std::vector<Ref<Unit>>& support);
void face(const Content& content, Sides& sides, const std::vector<Ref<Enemy>>& enemies, int might);

// With every passive and status that works on it, and the haste of a foe's escapes. In a strike, `rival` is
// the other party, whom a modifier's conditions know as the target.
float stat(const Content& content, const Sides& sides, Who who, Stat which, std::optional<Who> rival = {});
int most_hp(const Content& content, const Sides& sides, Who who);

// From 0 to 100, and 0 only for the fallen.
int health_percent(const Content& content, const Sides& sides, Who who);
// The percent by which a long duel has raised the foes' ATK.
int fury(const Content& content, const Sides& sides);
// For when the most HP may have dropped.
void cap_health(const Content& content, Sides& sides);

// `percent` of `count` more things, when `before` have been counted: the fractions carry over.
int share_of_next(int count, int before, float percent);
// Each ring also heals every hero who stands.
void gain_rings(const Content& content, Sides& sides, int count);

// What the field lists cannot see, such as a form that a card lacks.
void validate(const Content& content, const Sides& sides, core::Problems& problems);

}  // namespace dash
