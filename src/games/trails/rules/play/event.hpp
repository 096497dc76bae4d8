#pragma once

#include "games/trails/rules/stage/geometry.hpp"

namespace trails {

DW_ENUM(EventKind,
        // Pip. A landing's amount is the speed of the fall.
        jumped, wall_jumped, wisp_jumped, landed, bumped, died, respawned,
        // The subject is a thing's id plus one. An ember's amount is the links that it adds to a chain.
        bounced, sprang, took_ember, took_orb, took_piece, took_key, took_wisp, opened, rang, travelled,
        set_off, lit, finished,
        // A fight. The amount is the phase, from 0, or for `boss_moved` the move.
        boss_moved, boss_hit, boss_beaten, glanced_off,
        // The journey.
        entered, restarted, cleared, walked, changed_world, changed_costume)

struct Event {
  EventKind kind = EventKind::jumped;
  core::Id subject = 0;
  Point at{};
  int amount = 0;
};

using Events = core::Events<Event>;

}  // namespace trails
