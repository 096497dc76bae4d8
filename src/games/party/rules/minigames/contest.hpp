// One playing of a minigame, from its rules card to the winners' cheer.
#pragma once

#include "games/party/rules/minigames/minigame.hpp"

namespace party {

DW_ENUM(Phase, card, countdown, playing, whistle, done)

struct Contest {
  Ref<Minigame> game;
  Phase phase = Phase::card;
  Tick age = 0;  // of the phase
  bool practice = false;
  BySeat<bool> ready{};
  Round round;
  Play play;
};
DW_FIELDS(Contest, game, phase, age, practice, ready, round, play)
void check(const Contest& contest, core::Check& that);

// `sides` must fit the game's group.
Contest open_contest(const core::Table<Minigame>& games, Ref<Minigame> game, const Sides& sides, Hour hour,
                     core::Seed seed);
// Whether a contest from a file can be stepped with this content.
bool is_sound(const core::Table<Minigame>& games, const Contest& contest);
// The commands that the seat may give now.
std::vector<Verb> contest_verbs(const Contest& contest, Seat seat);
void step_contest(const core::Table<Minigame>& games, const ContestPace& pace, Contest& contest,
                  const BySeat<Input>& inputs, Events& events);

}  // namespace party
