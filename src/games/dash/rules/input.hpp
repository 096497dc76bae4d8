// What the player does in one tick.
#pragma once

#include "games/dash/rules/state.hpp"

namespace dash {

DW_ENUM(Verb,
        set_out,    // on `outing`, from the camp
        save_team,  // `grids` as number `team`, which then plays
        pick_team,  // number `team`
        recruit,    // `unit`
        next,       // line of a scene, or on from a reckoning
        skip,       // a scene
        retry,      // from a reckoning
        give_up,    // a level; at a lost one's reckoning in the `story` mode, the story
        order,      // in a duel
        rematch)    // from a reckoning: the duel again, without its track

// Fields that the verb does not use keep their defaults.
struct Command {
  Verb verb = Verb::next;
  Outing outing;
  int team = 0;
  Grids grids;
  std::optional<Ref<Unit>> unit;
  Order order;
  bool operator==(const Command&) const = default;
};
DW_FIELDS(Command, verb, outing, team, grids, unit, order)

struct Input {
  Moves moves;
  std::optional<Command> command;
  bool operator==(const Input&) const = default;
};
DW_FIELDS(Input, moves, command)

}  // namespace dash
