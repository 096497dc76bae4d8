#pragma once

#include "games/quest/rules/state.hpp"

namespace quest {

// Beside each is what its `amount` holds. An entry of the content is given by its index.
DW_ENUM(EventKind,
        // A hero.
        jumped, landed, climbed, boosted, hooked, plunged,  // down a pit, and is back
        swung,                                              // the blow of the combination
        used_tool,                                          // the tool
        hurt,                                               // half hearts
        guarded, parried, fell, helped_up, woke, locked_on,
        ate,  // the food
        // The two of them.
        switched, called, arrived, shouted,  // a follower was left behind
        halted,                              // a follower stands still
        alerted,                             // a monster has come close to a standing hero
        waiting,                             // in an exit
        handed,                              // the tool
        joined, left, parted, reunited,
        // A monster, which is the subject.
        noticed, wound_up, attacked,  // its `Assault`
        hit,                          // the damage
        caught_out,                   // dazed, or from behind while it is after the other hero
        blocked, passed_through, dazed, appeared,
        slain,       // its breed
        next_phase,  // from 0
        shot_ended,  // the subject is the shot
        blast,       // the tool
        // A `thing`.
        switched_on, switched_off, started, stopped,  // the last two are of machines
        pushed, broken, opened,
        in_vain,  // its kind's hint applies
        // The world.
        crossed,                      // a border; `at` is what was added to every place
        entered,                      // a map by any other way
        entered_room, solved, reset,  // the room, or `nothing`
        dawn, dusk,                   // indoors too, with no still
        slept,
        // The party.
        coins, hearts, found_tool, found_food, found_keepsake,  // each its entry
        stored, collected, ordered, sent_back,                  // the tool
        bought,
        spoke,                             // a line has begun
        scene_ended, journal, quest_done,  // the quest
        ending)

struct Event {
  EventKind kind = EventKind::jumped;
  core::Id subject = 0;
  std::optional<Who> hero;
  Ref<Map> map;
  Vec3 at{};
  int amount = 0;
  int thing = nothing;
};

using Events = core::Events<Event>;

}  // namespace quest
