// What one player does in one tick.
#pragma once

#include "games/quest/rules/content/content.hpp"

namespace quest {

DW_ENUM(Verb,
        next,    // line of a talk or a cinematic
        skip,    // the rest of either
        browse,  // opens the satchel, which holds the hero until it is closed
        close,   // the satchel or a counter
        // Anywhere.
        select,     // takes `tool` in hand
        hand,       // `tool` to the other hero, who gives `swap` back if there is no room
        eat,        // `food`
        send_back,  // `tool`, to make room for a find, which it may be itself
        reset,      // goes back to the last entrance, and starts an unsolved room over
        // For a lone player.
        switch_and_stay, switch_and_follow,  // and what the hero who is left is told
        call,                                // the other hero to follow
        halt,
        // At a counter.
        buy,      // `ware`
        store,    // `tool`
        collect,  // `tool`, and leaves `swap` if there is no room
        order,    // `tool`, to this post office
        sleep_until_dawn, sleep_until_dusk,
        // From the first seat.
        join, leave)

// Fields that the verb does not use keep their defaults.
struct Command {
  Verb verb = Verb::next;
  std::optional<Ref<Tool>> tool;
  std::optional<Ref<Tool>> swap;
  std::optional<Ref<Food>> food;
  int ware = 0;
  bool operator==(const Command&) const = default;
};
DW_FIELDS(Command, verb, tool, swap, food, ware)

// [x, z] in the world, with a length of 100 at full tilt.
using Stick = glm::ivec2;

inline Stick to_stick(Vec2 vector) {
  return {core::round_to_int(vector.x * 100), core::round_to_int(vector.y * 100)};
}

inline Vec2 from_stick(Stick stick) {
  return core::limit_length(Vec2(stick) / 100.0F, 1);
}

struct Input {
  Stick move{};
  Stick aim{};  // if given, the hero faces that way whichever way it walks, as in first person
  // Held.
  bool guard = false;
  bool lock = false;
  // Pressed.
  bool jump = false;
  bool strike = false;
  bool use = false;  // the tool in hand
  bool act = false;  // on whatever `offer_for` names
  std::optional<Command> command;
  bool operator==(const Input&) const = default;
};
DW_FIELDS(Input, move, aim, guard, lock, jump, strike, use, act, command)

}  // namespace quest
