// The hero whom a lone player is not playing.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// What the companion does in this tick, as if it were a player.
Input companion_input(const World& world);
// Its share of the running speed: a follower hurries to catch up.
float pace_of(const State& state, Who who);

void switch_heroes(const World& world, bool other_follows);
Refused refuse_to_call(const Content& content, const State& state);
void call(const World& world);
// Takes it out of sight, to turn up behind the leader in a moment.
void send_round(State& state);

}  // namespace quest
