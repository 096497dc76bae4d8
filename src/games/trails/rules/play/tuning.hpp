#pragma once

#include "games/trails/rules/stage/layout.hpp"

namespace trails {

// How Pip moves. Lengths are in millimetres, speeds in millimetres a tick, and changes of speed in that a
// tick.
struct Tuning {
  Point body{600, 900};
  Point hurt_box{360, 640};  // in the middle of the body
  Span nudge = 0;            // past a corner overhead
  Span step_up = 0;          // onto a ledge that was nearly made

  Span run = 0;
  Span ground_grip = 0;
  Span ground_brake = 0;
  Span air_grip = 0;
  Span air_drag = 0;  // on speed above `run`, while steering with it
  Span slick_grip = 0;
  Span belt = 0;

  Span jump = 0;
  Span gravity = 0;
  Span released_gravity = 0;  // while rising from a jump that is no longer held
  Span apex_gravity = 0;      // while held, and slower than `apex`
  Span apex = 0;
  Span fall_gravity = 0;
  Span fastest_fall = 0;
  Tick grace = 0;   // after a ledge or a wall
  Tick buffer = 0;  // for which a press waits

  Span wall_slide = 0;
  Span wall_reach = 0;
  Point wall_jump{};
  Tick wall_lock = 0;  // for which steering does not fight a wall jump or a sideways spring

  Span bounce = 0;
  Point side_spring{};  // what one that faces sideways gives: a percentage of its force, and a lift
  Span updraught = 0;   // how fast a wind that blows up or down takes hold

  Tick respawn = 0;
  Tick reeling = 0;  // a boss's pause between phases

  Tick chain = 0;      // within which one ember must follow another
  int most_links = 0;  // that one ember is paid for
};
DW_FIELDS(Tuning, body, hurt_box, nudge, step_up, run, ground_grip, ground_brake, air_grip, air_drag,
          slick_grip, belt, jump, gravity, released_gravity, apex_gravity, apex, fall_gravity, fastest_fall,
          grace, buffer, wall_slide, wall_reach, wall_jump, wall_lock, bounce, side_spring, updraught,
          respawn, reeling, chain, most_links)

// Nothing may cross a whole cell in a tick.
constexpr Span fastest_speed = 900;

inline void check(const Tuning& tuning, core::Check& that) {
  that.all_within(tuning.body, 200, cell_size);
  that.all_within(tuning.hurt_box, 100, cell_size);
  that.all_within(tuning.wall_jump, 1, 500);
  that.all_within(tuning.side_spring, 1, 500);
  for (const Span* span : {&tuning.run, &tuning.ground_grip, &tuning.ground_brake, &tuning.air_grip,
                           &tuning.slick_grip, &tuning.jump, &tuning.gravity, &tuning.released_gravity,
                           &tuning.apex_gravity, &tuning.fall_gravity, &tuning.fastest_fall, &tuning.bounce})
    that.within(*span, 1, 500);
  for (const Span* span : {&tuning.nudge, &tuning.step_up, &tuning.air_drag, &tuning.belt, &tuning.apex,
                           &tuning.wall_slide, &tuning.wall_reach, &tuning.updraught})
    that.within(*span, 0, 500);
  for (const Tick* ticks : {&tuning.grace, &tuning.buffer, &tuning.wall_lock}) that.within(*ticks, 0, 60);
  that.within(tuning.respawn, 1, 600);
  that.within(tuning.reeling, 1, 600);
  that.within(tuning.chain, 0, 600);
  that.within(tuning.most_links, 0, 20);
}

// All that a tick of a stage reads.
struct Course {
  const Tuning& tuning;
  const Layout& layout;
};

}  // namespace trails
