// What the rules of a duel work on, and how they call each other.
#pragma once

#include "games/dash/rules/duel/menu.hpp"

namespace dash {

// How dodges and criticals fall. All but `rolled` are for looking ahead.
enum class Luck : std::uint8_t { rolled, plain, critical, average };

struct Fray {
  const Content& content;
  Duel& duel;
  Sides& sides;
  Events& events;
  Luck luck = Luck::rolled;
  std::optional<Who> random_pick;  // in a forecast, whom every random pick falls on
  Group dodgers;                   // of every hit so far in the present ability
  Group stricken;                  // by any

  bool forecasting() const { return luck == Luck::plain || luck == Luck::critical; }
  bool rolls(float percent) { return percent >= 100 || (percent > 0 && duel.random.chance(percent / 100)); }

  void emit(Event event) {
    event.subject = static_cast<core::Id>(events.size() + 1);
    events.push_back(event);
  }

  void occasion(Trigger at, Who who, std::optional<Who> other = {}) {
    duel.occasions.push_back({at, who, other});
  }
};

// blows.cpp
int dodge_chance(const Content& content, const Sides& sides, Who attacker, Who victim);
int critical_chance(const Content& content, const Sides& sides, Who attacker, Who victim);
void strike(Fray& fray, const Effect& effect, int power, Who attacker, Who victim);
void wound(Fray& fray, int amount, Who attacker, Who victim);
void heal(Fray& fray, float amount, Who healer, Who patient);
void change_rings(Fray& fray, int count, Who at, Who by);

// statuses.cpp
void inflict(Fray& fray, const Effect& effect, int stacks, Who giver, Who bearer);
void lift(Fray& fray, std::optional<Ref<Status>> status, Who lifter, Who bearer);
void wear_off(Fray& fray, Who bearer);
void clear_traces(Fighter& fighter);

// deeds.cpp
void carry_out(Fray& fray, const std::vector<Effect>& effects, const Standpoint& from);
bool has_room_to_summon(const Sides& sides);

// reactions.cpp. Says whether any passive did anything.
bool react(Fray& fray);

// intents.cpp
using Attention = std::array<float, grid_size>;
Attention attention_of(const Fray& fray);
void plan(Fray& fray, Who foe);
// After something has happened: for falls, for stuns, and for ATT that is not as it was `before`.
void revise_intents(Fray& fray, const Attention& before);

// forms.cpp
void change_form(Fray& fray, Who who, OrderKind kind);
std::optional<Who> foe_to_transform(const Content& content, const Sides& sides);

// rounds.cpp
void begin_beat(Duel& duel, Beat beat, float seconds);
void begin_action(Fray& fray, const Intent& action);
// Plays on until there is something to watch or to choose.
void proceed(Fray& fray);

}  // namespace dash
