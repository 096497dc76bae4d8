// All that tells one level of bot from another: reaction time, aim and planning.
#pragma once

#include "games/siege/rules/siege.hpp"

namespace siege {

struct Skill {
  Tick decides_every;  // in a fight
  Tick reaction;       // how long a marker is on the ground before it is noticed
  Tick distraction;    // and how much longer for each other one in sight
  int watches;         // how many enemies it keeps its distance from at once
  float aim_error;     // radians either way
  float lead;          // how much of a target's movement it allows for
  float spacing;       // metres that it likes to keep from an enemy's edge, given a weapon that shoots
  float drinks_below;  // share of health
  float roams;         // metres from the walls, for materials and drops
  float works_for;     // seconds of each break that it spends on errands
  bool plans;          // picks perks and targets by their worth, not at random and by distance
};

constexpr Skill skill_of(core::BotLevel level) {
  constexpr std::array<Skill, 3> skills{{
      {20, 36, 12, 1, 0.25F, 0, 1.5F, 0.3F, 14, 35, false},
      {12, 24, 6, 2, 0.12F, 0.5F, 3, 0.4F, 24, 60, true},
      {8, 15, 3, 4, 0.04F, 1, 4.5F, 0.45F, 40, 90, true},
  }};
  return skills[static_cast<std::size_t>(level)];
}

// What a bot has before it when it decides.
struct Outlook {
  const Content& content;
  const State& state;
  Seat seat;
  const Hero& hero;
  Skill skill;

  Vec2 position() const { return hero.body.position; }
  float health_share() const { return hero.health / stats_of(content, hero).full_health; }
  bool allows(const Command& command) const { return !Siege::refusal(content, state, seat, command); }
};

}  // namespace siege
