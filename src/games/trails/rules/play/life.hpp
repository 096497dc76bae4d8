// One life in a stage: from the start or a checkpoint, until a death or the exit. This is the `step` that
// the solver searches.
#pragma once

#include "games/trails/rules/play/event.hpp"
#include "games/trails/rules/play/tuning.hpp"

namespace trails {

struct Pip {
  Point at{};  // the middle of the feet
  Point speed{};
  int facing = 1;
  bool grounded = false;
  ThingId riding = no_thing;
  bool sliding = false;     // down a wall
  int wall = 0;             // the side of the wall that can be jumped from, or 0
  Tick wall_grace = 0;      // for which it still can
  Tick grace = 0;           // for which the ground can still be jumped from
  Tick buffered = 0;        // for which a press still counts
  Tick locked = 0;          // for which steering is ignored
  bool held = false;        // the jump, on the last tick
  bool can_cut = false;     // letting go shortens this rise
  bool spare_jump = false;  // a wisp's
};
DW_FIELDS(Pip, at, speed, facing, grounded, riding, sliding, wall, wall_grace, grace, buffered, locked, held,
          can_cut, spare_jump)

// A thing that has been set off, or knocked out.
struct Timer {
  ThingId thing = 0;
  Tick age = 0;
};
DW_FIELDS(Timer, thing, age)

struct Missile {
  int move = 0;  // of the present phase, and which of its throws
  int index = 0;
  Point from{};
  int facing = 1;
  Tick age = 0;
};
DW_FIELDS(Missile, move, index, from, facing, age)

struct Fight {
  static constexpr int reeling = -1;

  int phase = 0;       // as many as there are, once the boss is beaten
  int move = reeling;  // which is harmless, and takes the boss home
  Tick age = 0;        // of the move
  Point at{};          // its feet
  Point from{};
  Point to{};
  int facing = -1;
  Span mark = 0;  // the x that it aims at
  std::vector<Missile> missiles;
};
DW_FIELDS(Fight, phase, move, age, at, from, to, facing, mark, missiles)

DW_ENUM(Fate, alive, dead, finished)

struct Life {
  Fate fate = Fate::alive;
  Pip pip;
  Tick beat = 0;  // the clock that things move by; it starts again with each life, so a rhythm can be learnt
  ThingId origin = 0;                // the start or checkpoint at which this life began
  ThingId checkpoint = 0;            // at which the next will
  bool banking = false;              // in this tick, all that has been gained became safe
  std::vector<std::uint32_t> taken;  // a bit for each thing: picked up, opened or lit
  std::vector<Timer> timers;
  int embers = 0;
  int keys = 0;
  bool orb = false;
  bool piece = false;
  bool moon = false;  // the moon blocks are solid, and not the sun's; each jump changes it
  Tick bell = 0;      // for which the bell blocks stay
  Fight fight;

  bool has_taken(ThingId thing) const { return (taken[thing / 32] >> (thing % 32) & 1U) != 0; }
};
DW_FIELDS(Life, fate, pip, beat, origin, checkpoint, banking, taken, timers, embers, keys, orb, piece, moon,
          bell, fight)

Life first_life(const Course& course);
// At the checkpoint of `life`, with all that it has gained.
Life next_life(const Course& course, Life life);
// Does nothing once the life is over.
void step(const Course& course, Life& life, Moves moves, Events& events);

// Where a thing is now, or was a tick `ago`. What has been picked up or opened is absent.
Pose pose_of(const Layout& layout, const Life& life, ThingId id, Tick ago = 0);
// Ticks since it was set off or knocked out, or 0.
Tick age_of(const Life& life, ThingId id);
// From every side; a ledge never is.
bool is_solid(const Layout& layout, const Life& life, const Tile& tile);
// The x or y that the tide's edge has reached. The layout must have one.
Span tide_edge(const Layout& layout, const Tide& tide, const Life& life);
// The exit is shut while a boss stands.
bool boss_stands(const Layout& layout, const Life& life);
// The move that it is making, or null while it reels or is beaten.
const BossMove* boss_move(const Layout& layout, const Life& life);
const Throw& throw_of(const Boss& boss, const Fight& fight, const Missile& missile);
Point place_of(const Throw& thrown, const Missile& missile);

}  // namespace trails
