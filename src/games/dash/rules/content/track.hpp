// What tracks are made of.
#pragma once

#include "games/dash/rules/content/basics.hpp"

namespace dash {

// Along the track, in millimetres: a float would lose its precision within an hour's run.
using Span = std::int64_t;

constexpr float to_metres(Span span) {
  return static_cast<float>(span) / 1000;
}
inline Span to_span(float metres) {
  return core::round_to_int(metres * 1000);
}

// Lanes are -1, 0 and 1, from the runner's left.
constexpr float lane_width = 1.5F;

// How a runner gets past it in its own lane.
DW_ENUM(Pass, jump, slide, none)

// Each goes by the runner's distance and not by the clock, so a row is the same puzzle at any speed.
DW_ENUM(Motion, still, oncoming, crossing, falling, rising, aimed)

struct Obstacle {
  static constexpr std::string_view table = "obstacle";
  std::string name;
  std::string letter;  // in a pattern's rows
  core::ModelId model;
  Pass pass = Pass::none;
  Motion motion = Motion::still;
  float length = 1;  // metres
  bool deadly = false;
  bool hole = false;  // in the road
  float drag = 1;     // how many times as long as usual a stumble on it lasts
};
DW_FIELDS(Obstacle, name, letter, model, pass, motion, length, deadly, hole, drag)

// A length of track, drawn as text.
struct Pattern {
  static constexpr std::string_view table = "pattern";
  int difficulty = 1;        // 0 is only ever placed by name
  std::optional<Type> type;  // of its stretch
  std::string rows;
};
DW_FIELDS(Pattern, difficulty, type, rows)

struct Zone {
  static constexpr std::string_view table = "zone";
  std::string name;
  std::vector<Ref<Obstacle>> obstacles;  // generated track keeps to these
};
DW_FIELDS(Zone, name, obstacles)

constexpr int hardest_difficulty = 5;
constexpr int fastest_pace = 300;

// A stage's track: the named patterns in order, and then generated ones.
struct Course {
  std::vector<Ref<Pattern>> patterns;
  int length = 600;  // metres, at least. With 0 and no patterns, the stage is only a duel.
  int difficulty = 1;
  Types needs;     // a stretch of each is on the way
  int pace = 100;  // percent of everyone's Velocity
  int red_rings = 2;
};
DW_FIELDS(Course, patterns, length, difficulty, needs, pace, red_rings)

struct RunRules {
  float slowest = 10;  // metres a second, before a boost
  float fastest = 30;
  float swap_seconds = 2;
  int toll = 10;           // rings
  float widest_gap = 120;  // metres, at which a chase is lost
};
DW_FIELDS(RunRules, slowest, fastest, swap_seconds, toll, widest_gap)

}  // namespace dash
