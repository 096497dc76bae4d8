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
constexpr int lane_count = 3;
// Of one row of a pattern. Obstacles and stretches start on multiples of it.
constexpr Span row_span = 3000;
constexpr float longest_obstacle = 12;  // metres

// How a runner gets past it in its own lane.
DW_ENUM(Pass, jump, slide, none)

// Each goes by the runner's distance and not by the clock, so a row is the same puzzle at any speed.
DW_ENUM(Motion, still, oncoming, crossing, falling, rising, aimed)

struct Obstacle {
  static constexpr std::string_view table = "obstacle";
  std::string name;
  std::string letter;  // in a pattern's rows; a shot has none
  core::ModelId model;
  Pass pass = Pass::none;
  Motion motion = Motion::still;
  float length = 1;  // metres
  float height = 2.6F;
  bool deadly = false;
  bool wide = false;  // a shot that takes every lane
  bool hole = false;  // in the road
  float drag = 1;     // how many times as long as usual a stumble on it lasts

  // It has no side to bump against, and nothing to knock down.
  bool flat() const { return height < 0.2F; }
  int rows() const { return static_cast<int>((to_span(length) + row_span - 1) / row_span); }
};
DW_FIELDS(Obstacle, name, letter, model, pass, motion, length, height, deadly, wide, hole, drag)
void check(const Obstacle& obstacle, core::Check& that);

// A length of track, drawn as text.
struct Pattern {
  static constexpr std::string_view table = "pattern";
  int difficulty = 1;        // 0 is only ever placed by name
  std::optional<Type> type;  // of its stretch
  int charge = 100;          // percent of the boost that its rings charge
  std::string rows;          // the runner comes in at the bottom
};
DW_FIELDS(Pattern, difficulty, type, charge, rows)
void check(const Pattern& pattern, core::Check& that);

struct Zone {
  static constexpr std::string_view table = "zone";
  std::string name;
  std::vector<Ref<Obstacle>> obstacles;  // generated track keeps to these
};
DW_FIELDS(Zone, name, obstacles)
void check(const Zone& zone, core::Check& that);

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
void check(const Course& course, core::Check& that);

struct RunRules {
  float slowest = 10;  // metres a second, before a boost
  float fastest = 30;
  float fastest_boost = 50;
  float swap_seconds = 2;
  int toll = 10;  // rings
  int boost_rings = 55;
  float close_seconds = 0.25F;  // a dodge with less than this to spare is a close call
  int close_charge = 6;         // which charges the boost as this many rings would
  int smash_rings = 2;          // for each obstacle that a boost smashes
  int ram = 15;                 // percent of their HP, from waiting foes who are reached in a boost
  float stumble_seconds = 0.75F;
  int stumble_speed = 60;  // percent
  float burst_seconds = 1.2F;
  int burst_speed = 130;   // percent, after a dash pad and on a Speed stretch
  float widest_gap = 120;  // metres, at which a chase is lost
  int route_chance = 20;   // percent, wherever there is room for a stretch
  int need_chance = 15;    // likewise, on track that may ask for the team's types
  int zone_metres = 900;   // of an endless run, like the rest
  int harder_metres = 1000;
  int fastest_metres = 9000;
  int red_ring_metres = 700;
};
DW_FIELDS(RunRules, slowest, fastest, fastest_boost, swap_seconds, toll, boost_rings, close_seconds,
          close_charge, smash_rings, ram, stumble_seconds, stumble_speed, burst_seconds, burst_speed,
          widest_gap, route_chance, need_chance, zone_metres, harder_metres, fastest_metres, red_ring_metres)
void check(const RunRules& rules, core::Check& that);

}  // namespace dash
