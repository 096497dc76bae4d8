// What a bot has before it when it decides, and all that tells one level of bot from another.
#pragma once

#include "games/siege/rules/siege.hpp"

namespace siege {

struct Talent {
  // Reaction time
  Tick decides_every;  // in a fight
  Tick reaction;       // how long a marker is on the ground before it is usually noticed
  Tick distraction;    // and how much longer for each other one in sight
  int watches;         // how many enemies it keeps its distance from at once
  // Aim
  float aim_error;  // radians either way
  float lead;       // how much of a target's movement it allows for
  // Planning
  float spacing;         // metres that it likes to keep from an enemy's edge, given a weapon that shoots
  float drinks_below;    // share of health
  int potions;           // how many that heal it likes to carry
  float roams;           // metres from the walls, for materials and drops
  float works_for;       // seconds of each break that it spends on errands
  int foresight;         // how many skills ahead it looks in the web
  bool reads_the_field;  // picks targets by their harm, falls back when hurt, and saves the walls
};

constexpr Talent talent_of(core::BotLevel level) {
  constexpr std::array<Talent, 3> talents{{
      {22, 40, 12, 1, 0.2F, 0, 2, 0.3F, 2, 14, 28, 1, false},
      {14, 28, 8, 2, 0.15F, 0.5F, 2.5F, 0.4F, 4, 30, 60, 3, true},
      {10, 21, 3, 4, 0.1F, 0.8F, 3.5F, 0.55F, 6, 60, 90, 6, true},
  }};
  return talents[static_cast<std::size_t>(level)];
}

struct Outlook {
  const Content& content;
  const State& state;
  Seat seat;
  const Hero& hero;
  Talent talent;
  HeroStats stats = stats_of(content, hero);

  Vec2 position() const { return hero.body.position; }
  float health_share() const { return hero.health / stats.full_health; }
  const Strike& strike() const { return weapon_in_hand(content, hero).strike; }
  Refused refusal(const Command& command) const { return Siege::refusal(content, state, seat, command); }
  bool allows(const Command& command) const { return !refusal(command); }
};

// Whether it is delivered from a distance, and so over the walls too.
constexpr bool is_ranged(const Strike& strike) {
  return strike.form == Form::shoot || strike.form == Form::cast || strike.form == Form::summon;
}

// To the edge of the farthest enemy that it would hit.
constexpr float range_of(const Strike& strike) {
  constexpr float minions_roam = 8;
  if (strike.form == Form::summon) return std::max(strike.reach, minions_roam);
  return strike.reach + (strike.form == Form::slam ? strike.radius * 0.8F : 0);
}

}  // namespace siege
