// Conversations, which hold one hero, and cinematics, which hold the world.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// Whom the hero is talking to or is served by. Null at a sign, and in any other task.
const Person* person_with(const Content& content, const State& state, Who who);
// For a hero who is talking.
const std::vector<std::string>& lines_of(const Content& content, const State& state, Who who);

void begin_talk(const World& world, Who who, int thing);
// To the next line, or with `skip` past them all.
void talk_on(const World& world, Who who, bool skip);

// A seat accepts the line on show, or with `skip` all that are left.
void accept_beat(const World& world, core::Seat seat, bool skip);
// Goes on once every player has accepted.
void step_cinematic(const World& world);

}  // namespace quest
