// One frame of the performance, as data. Each moment composes its own from the state and the time alone.
#pragma once

#include "games/party/view/staging/staging_look.hpp"

namespace party::staging {

constexpr Vec2 to_camera{0, 1};

constexpr Vec3 upwards(float metres) {
  return {0, metres, 0};
}

// Where a figure should be, and what it should be doing.
struct Blocking {
  Vec3 at{};
  float lift = 0;     // above that, and never eased
  float lag = 0.07F;  // seconds in which it closes half of the way there
  Vec2 facing = to_camera;
  std::string_view clip = "idle";
  std::optional<float> phase;  // holds the clip there
  float scale = 1;
  bool present = true;
  bool badge = true;
  bool ring = true;

  void play(std::string_view name, Vec2 towards = to_camera) {
    clip = name;
    facing = towards;
  }
  void fly(Vec3 to) {
    at = to;
    lag = 0;
    ring = false;
  }
};

struct Visitor {
  Part part = Part::owl;
  Blocking blocking;
};

struct Shot {
  Vec3 at{};
  Framing framing;
  float yaw = 0;
  Vec2 shift{};  // of `at` from the middle of the screen
};

struct StageProp {
  const gfx::Model* model = nullptr;
  Vec3 at{};
  Vec3 turn{};
  Vec3 scale{1, 1, 1};
  bool faces_camera = false;
  std::string_view clip;
  gfx::Layer layer = gfx::Layer::hero;
};

DW_ENUM(Shine, halo, rays, beam)

struct Gleam {
  Shine shine = Shine::halo;
  Vec3 at{};
  float radius = 1;
  Color color;
};

DW_ENUM(Lettering, ink, outlined, disc,
        tally)  // with its sign and an icon, beside the point

// A number that hangs in the world.
struct Numeral {
  Vec3 at{};
  int value = 0;
  float metres = 1;  // high
  Lettering lettering = Lettering::outlined;
  Color color;
  const gfx::Model* icon = nullptr;
  float side = -1;  // to the left, or 1
};

// A picture in a coloured roundel.
struct Cameo {
  const gfx::Model* model = nullptr;
  Color color;
  float zoom = 1;
};

struct Headline {
  std::string text;
  std::string detail;
  Color color;
  Cameo left;
  Cameo right;
  float shown = 1;
  float middle = 152;  // from the top of the screen
};

struct Speech {
  Cameo cameo;
  std::string speaker;
  std::string text;
};

// A cue that falls in this frame, or one whose sound loops through it.
struct CueCall {
  std::string id;
  Vec3 at{};
  ui::Occasion occasion;
  bool loops = false;
};

struct Tableau {
  BySeat<Blocking> pawns;
  std::vector<Visitor> visitors;  // the same ones in every frame
  Shot shot;
  StageProp star;
  float beam = 1;  // the strength of the star's
  std::vector<StageProp> props;
  std::vector<Gleam> gleams;
  std::vector<Numeral> numerals;
  std::optional<Headline> headline;
  std::optional<Speech> speech;
  std::vector<CueCall> cues;
  float blackout = 0;
  float kept_clear = 0;  // the width on the right that words leave to the interface
  bool on_stage = false;
  bool points_to_star = false;
};

}  // namespace party::staging
