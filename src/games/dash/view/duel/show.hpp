// How a move is acted, as content writes it: `[scene.<id>]`. Every time is a share of the beat, and the move
// lands at `impact_share`. docs/dash-units.md explains each key.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

using EffectId = core::Link<gfx::EffectTable>;

DW_ENUM(Anchor,
        home,    // the ground where the actor stands at rest
        feet,    // the actor's, wherever it has gone
        actor,   // its chest
        front,   // the ground from which to strike the nearest target
        target,  // the chest of each
        under,   // the ground under each target
        ally,    // the ground under each of the actor's side
        allies, foes, middle)

// Written "target", or ["target", forwards, up, towards the camera] in metres.
struct Spot {
  Anchor anchor = Anchor::actor;
  Vec3 offset{};
};
void decode_custom(const core::Value& value, Spot& spot, core::Decoder& decoder);

// A stretch of the actor's part, from where the last one ended. After them all it goes home.
struct Movement {
  float until = 1;
  std::string clip = "idle";
  std::optional<Spot> to;
  float hop = 0;  // metres, half way
  // Where these end up. Angles are degrees.
  float size = 1;
  float turn = 0;  // towards the camera
  float tilt = 0;  // head first
};
DW_FIELDS(Movement, until, clip, to, hop, size, turn, tilt)
void check(const Movement& step, core::Check& that);

// A beam and lightning join their two spots, and the others travel between them. A ring lies on the ground.
DW_ENUM(Figure, none, glow, disc, hoop, ring, slash, rays, beam, lightning)
DW_ENUM(Pace, steady, faster, slower)

// A model or a painted figure, or several in a row.
struct Prop {
  core::ModelId model;
  std::string clip = "idle";
  Figure figure = Figure::none;
  Color color;
  Spot from;
  std::optional<Spot> to;
  Vec2 during{0.4F, 0.6F};
  float stays = 0;  // after it has arrived
  Pace pace = Pace::steady;
  float arc = 0;
  Vec2 size{1, 1};  // at first and at last
  Vec3 turn{};
  Vec3 spin{};         // degrees on the way
  bool aimed = false;  // its +z points where it flies
  int count = 1;
  float stagger = 0;  // between copies
  Vec3 apart{};       // metres between copies
  Vec3 scatter{};     // the most that a copy strays
  Vec3 fan{};         // likewise, but only by its end
  Vec2 orbit{};       // the radius at first and at last
  float laps = 0;
  bool upright = false;  // it orbits like a clock's hand
  EffectId trail;
  EffectId burst;  // as each copy arrives
};
DW_FIELDS(Prop, model, clip, figure, color, from, to, during, stays, pace, arc, size, turn, spin, aimed,
          count, stagger, apart, scatter, fan, orbit, laps, upright, trail, burst)
void check(const Prop& prop, core::Check& that);

// What happens in an instant.
struct Accent {
  float at = 0;
  core::SoundId sound;
  float pitch = 1;
  EffectId effect;
  Spot on;
  float size = 1;
  float shake = 0;
  float flash = 0;  // of the whole screen, in the show's colour
};
DW_FIELDS(Accent, at, sound, pitch, effect, on, size, shake, flash)
void check(const Accent& accent, core::Check& that);

// Where the camera has come to by `until`. After them all it goes back.
struct Shot {
  float until = 1;
  Spot on;
  float room = 2;  // how many times its subject would fit in the picture
  float yaw = 0;   // degrees round towards the actor's face
  float pitch = 9;
};
DW_FIELDS(Shot, until, on, room, yaw, pitch)
void check(const Shot& shot, core::Check& that);

struct Show {
  Color color;
  float cut_in = 0;  // until when the actor's picture crosses the screen
  float gloom = 0;
  std::vector<Movement> steps;
  std::vector<Prop> props;
  std::vector<Accent> accents;
  std::vector<Shot> shots;
};
DW_FIELDS(Show, color, cut_in, gloom, steps, props, accents, shots)
void check(const Show& show, core::Check& that);

// By the name that an ability gives.
using Shows = std::map<std::string, Show, std::less<>>;

}  // namespace dash
