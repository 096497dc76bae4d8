// What the player does in one tick.
#pragma once

#include "games/trails/rules/stage/stage.hpp"

namespace trails {

DW_ENUM(Verb,
        walk,          // one tile that `way`, as the map is seen
        enter,         // the stage under Pip
        enter_secret,  // of the world that Pip is in
        travel,        // to `world`
        wear,          // the costume of `world`, or with none the usual clothes
        switch_ghosts, restart,
        leave,   // a stage, for the map
        next,    // line of a tale, or on from a tally
        skip,    // a tale
        retire,  // from a journey whose last boss is beaten
        onward)  // from a tally, into the stage that `onward_tile` names

// Fields that the verb does not use keep their defaults.
struct Command {
  Verb verb = Verb::next;
  Way way = Way::up;
  std::optional<Ref<World>> world;
  bool operator==(const Command&) const = default;
};
DW_FIELDS(Command, verb, way, world)

struct Input {
  Moves moves;
  std::optional<Command> command;
  bool operator==(const Input&) const = default;
};
DW_FIELDS(Input, moves, command)

}  // namespace trails
