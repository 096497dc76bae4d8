// What the files that draw things share.
#pragma once

#include "games/trails/view/play/glimpse.hpp"
#include "games/trails/view/play/secrets.hpp"
#include "games/trails/view/play/strokes.hpp"
#include "games/trails/view/play/wardrobe.hpp"

namespace trails {

// From the finish until the exit is alight: Pip raises the lantern first.
constexpr float kindling_seconds = 0.45F;

// What is shown of things, beyond what a life holds.
struct Showing {
  bool dark = false;
  bool piece_found = false;  // on an earlier run
  bool charted = false;      // every track is dotted in
  float flashes = 1;         // the comfort setting
};

// One frame's drawing.
struct Easel {
  gfx::Scene& scene;
  const Glimpse& now;
  const PlayLook& look;
  const Wardrobe& wardrobe;
  const Secrets& secrets;
  const Showing& showing;
  Box sight;

  // Runs on while the life stands still.
  float clock() const { return scene.seconds(); }
  Pen pen(float depth, float additive = 0) const { return {scene.sparks, depth, additive}; }
  // A blink of warning, which is a steady tint for those who have turned flashes off.
  Color blink(Color color) const {
    return color.faded(core::mix(0.35F, 0.7F * throb(now.beat(), 6), showing.flashes));
  }
};

// One thing in one frame.
struct Prop {
  ThingId id;
  const Thing& thing;
  Pose pose;
  Vec2 at;        // its centre
  float scale;    // against its usual size
  float touched;  // seconds since Pip last used it

  Vec2 half() const { return to_metres(thing.half); }
  Vec2 home() const { return to_metres(thing.home); }
  Vec2 heading() const { return heading_of(thing.way); }
  // So that a row of them does not move in step.
  float offset() const { return core::to_float(thing.home.x % 17'000 + thing.home.y % 7000) * 0.00037F; }
};

// blocks.cpp: belts, crumbles, doors, and blocks that come and go.
void draw_block(const Easel& easel, Cell cell, const Tile& tile);
// creatures.cpp
void draw_creature(const Easel& easel, const Prop& prop);
// currents.cpp
void draw_wind(const Easel& easel, const Prop& prop);
void draw_vent(const Easel& easel, const Prop& prop);
// fixtures.cpp
void draw_pickup(const Easel& easel, const Prop& prop);
void draw_lamp(const Easel& easel, const Prop& prop);
void draw_sign(const Easel& easel, const Prop& prop);
void draw_lock(const Easel& easel, const Prop& prop);
void draw_spring(const Easel& easel, const Prop& prop);
void draw_bell(const Easel& easel, const Prop& prop);
void draw_tube(const Easel& easel, const Prop& prop);
// machines.cpp
void draw_rigging(const Easel& easel, const Prop& prop);
void draw_platform(const Easel& easel, const Prop& prop);
void draw_blade(const Easel& easel, const Prop& prop);
void draw_piston(const Easel& easel, const Prop& prop);

}  // namespace trails
