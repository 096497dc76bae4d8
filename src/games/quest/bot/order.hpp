// What the party is to do next. Both seats' bots work out the same order from the same state, so they need
// not talk to each other.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

DW_ENUM(Duty, rest,
        travel,     // towards `map`
        muster,     // at `place`
        pass_time,  // on the move, which hurries the clock
        help,       // the other hero up
        give,       // `command`, from beside the other hero if it is refused from afar
        deal,       // `command`, at the counter of `thing`
        act)        // as `act` says, on `thing`

struct Order {
  Duty duty = Duty::rest;
  Who who = Who::freya;
  bool together = false;  // the other hero comes along
  Ref<Map> map;
  Vec3 place{};
  Command command;
  Act act = Act::go;
  int thing = nothing;
  int to = nothing;
  std::optional<Ref<Tool>> with;
};

}  // namespace quest
