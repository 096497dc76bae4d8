#pragma once

#include "games/dash/rules/content/content.hpp"

namespace dash {

DW_ENUM(EventKind,
        // On the track. The subject is the thing, if there is one.
        counted, started, lane_changed, jumped, landed, slid, dived, ring, red_ring,
        stumbled,  // `amount` rings are lost
        bumped,    // off the side of something
        close_call,
        smashed,  // and `amount` rings fall out
        sprang, dashed, boost_ready, boosted, boost_ended, swapped,
        warned,  // of a stretch
        stretch_entered, stretch_left, shot_fired, zone_entered, rammed, arrived, run_lost,
        // In a duel. `who` is the one to whom it happens, and `by` the one who does it.
        duel_began, round_began, turn_began,
        acted,  // `who` starts on `ability`
        struck, dodged, wounded, healed, revived, shielded, guarded, inflicted, lifted,
        rings_changed,  // by `amount`, at `who`
        resisted,       // a boss shrugs off the stun `status`
        encored,        // `who` will act once more
        delayed, summoned,
        reacted,  // a passive of `who`, or of the support card `unit`, goes off
        stunned, fell, exchanged, transformed, bolted, duel_won, duel_lost,
        // Around them.
        section_began, line_spoken, level_ended, grid_changed, recruited)

struct Event {
  EventKind kind = EventKind::counted;
  core::Id subject = 0;
  Who who;
  Who by;
  int amount = 0;
  int absorbed = 0;  // by a shield, besides the `amount` of a strike or a wound
  int edge = 0;      // of a strike's sign: 1, 0 or -1
  bool critical = false;
  bool locked_on = false;
  bool guarded = false;
  std::optional<Ref<Ability>> ability;
  std::optional<Ref<Status>> status;
  std::optional<Ref<Unit>> unit;
};

using Events = core::Events<Event>;

}  // namespace dash
