// A Dash section.
#pragma once

#include "games/dash/rules/team/sides.hpp"

namespace dash {

DW_ENUM(Move, left, right, jump, slide, boost, swap_next, swap_back)
constexpr int move_count = 7;

// One tick of the runner's buttons.
struct Moves {
  std::uint8_t pressed = 0;  // a bit for each that went down since the last tick
  bool ducking = false;      // slide is held

  bool has(Move move) const { return (pressed & bit(move)) != 0; }
  void press(Move move) { pressed |= bit(move); }
  bool operator==(const Moves&) const = default;

 private:
  static constexpr std::uint8_t bit(Move move) {
    return static_cast<std::uint8_t>(1U << static_cast<unsigned>(move));
  }
};
DW_FIELDS(Moves, pressed, ducking)

DW_ENUM(Part, ring, red_ring, obstacle, spring, dash_pad)

struct Thing {
  core::Id id = 0;
  Part part = Part::ring;
  std::optional<Ref<Obstacle>> obstacle;
  Span at = 0;  // of its near end, when the runner gets there
  int lane = 0;
  float height = 0;    // of a ring's centre
  bool spent = false;  // taken or smashed, and no longer to be seen
  int from_lane = 0;   // of one that crosses
  int charge = 100;    // percent, of a ring
};
DW_FIELDS(Thing, id, part, obstacle, at, lane, height, spent, from_lane, charge)
void check(const Thing& thing, core::Check& that);

// Track that takes a type. Across all three lanes it is needed; in one it is a richer route.
struct Stretch {
  core::Id id = 0;
  Type type = Type::speed;
  Span from = 0;
  Span to = 0;
  std::optional<int> lane;
};
DW_FIELDS(Stretch, id, type, from, to, lane)
void check(const Stretch& stretch, core::Check& that);

struct Region {
  Span from = 0;
  Ref<Zone> zone;
};
DW_FIELDS(Region, from, zone)
void check(const Region& region, core::Check& that);

// Only the part near the runner exists: at least 200 m ahead, and a little behind. Each list is in order.
struct Track {
  std::vector<Thing> things;
  std::vector<Stretch> stretches;
  std::vector<Region> regions;  // never empty
  std::optional<Span> end;      // the goal post, or where the foes wait
  core::Id last_id = 0;
};
DW_FIELDS(Track, things, stretches, regions, end, last_id)
void check(const Track& track, core::Check& that);

struct PlannedPattern {
  Ref<Pattern> pattern;
  Span from = 0;
  bool mirrored = false;
  std::optional<int> red_spot;  // which of its spots holds a red ring
};
DW_FIELDS(PlannedPattern, pattern, from, mirrored, red_spot)
void check(const PlannedPattern& planned, core::Check& that);

struct PlannedShot {
  Ref<Obstacle> obstacle;
  Span at = 0;  // where it meets the runner
};
DW_FIELDS(PlannedShot, obstacle, at)
void check(const PlannedShot& shot, core::Check& that);

// The track that is still to be laid. One with an end is planned whole at the start.
struct Itinerary {
  Course course;  // its patterns, needs and red rings are struck off as they are planned
  Types may_need;
  std::vector<Ref<Obstacle>> arsenal;
  std::vector<PlannedPattern> patterns;
  std::vector<PlannedShot> shots;
  std::vector<Ref<Pattern>> recent;
  Span planned = 0;     // up to here
  Span offers_end = 0;  // of the last thing that was struck off
  // The earliest place for the next of each.
  Span stretch_due = 0;
  Span need_due = 0;
  Span red_ring_due = 0;
  Span volley_due = 0;
  int zones_passed = 0;
  core::Random random;
};
DW_FIELDS(Itinerary, course, may_need, arsenal, patterns, shots, recent, planned, offers_end, stretch_due,
          need_due, red_ring_due, volley_due, zones_passed, random)
void check(const Itinerary& itinerary, core::Check& that);

DW_ENUM(Gait, running, jumping, sliding)

struct Runner {
  int slot = 0;  // of the hero
  Span at = 0;
  float speed = 0;  // metres a second
  int lane = 0;     // that it is in or making for
  float x = 0;
  float y = 0;
  Gait gait = Gait::running;
  Tick stumbling = 0;  // ticks left, like the next two
  Tick boosting = 0;
  Tick swap_wait = 0;
  float meter = 0;  // a boost takes all of it, at 1
  float rise = 0;   // metres a second
  bool diving = false;
  bool sinking = false;                    // through the road, as a lost run ends
  Tick sliding = 0;                        // ticks left, unless slide is held
  Tick bursting = 0;                       // ticks left of a dash pad's burst
  std::optional<Span> thrown;              // from a spring at this place
  core::Id stretch = 0;                    // that it is on
  core::Id threat = 0;                     // the last obstacle that it came within a close call of
  std::array<Tick, move_count> waiting{};  // how much longer each press is kept
};
DW_FIELDS(Runner, slot, at, speed, lane, x, y, gait, stumbling, boosting, swap_wait, meter, rise, diving,
          sinking, sliding, bursting, thrown, stretch, threat, waiting)
void check(const Runner& runner, core::Check& that);

DW_ENUM(Finish, goal, ambush, chase, endless)
DW_ENUM(RunPhase, countdown, running, ending, over)
DW_ENUM(RunResult, none, arrived, no_rings, deadly, lacked_type, outrun)

struct Run {
  Finish finish = Finish::goal;
  RunPhase phase = RunPhase::countdown;
  Tick age = 0;                        // of the phase
  RunResult result = RunResult::none;  // from `ending` on
  Runner runner;
  Track track;
  Span gap = 0;  // to the foes, in a chase
  float foes_speed = 0;
  bool rammed = false;  // it ended in a boost, among foes who waited
  Itinerary itinerary;
};
DW_FIELDS(Run, finish, phase, age, result, runner, track, gap, foes_speed, rammed, itinerary)
void check(const Run& run, core::Check& that);

constexpr Tick countdown_ticks = 90;
constexpr Tick ending_ticks = 66;
// A chase is won at this gap.
constexpr Span catching_gap = 4000;

struct RunPlan {
  Ref<Zone> zone;
  Course course;  // an endless run takes turns with `content.rush.zones`, and gets harder by itself
  Finish finish = Finish::goal;
  int head_start = 0;
  bool may_need_types = false;  // any of the standing heroes', beyond `course.needs`
};

// A boss among `sides.foes` fires at the runner. Track is never laid that needs a type which no standing hero
// has, unless `course` itself asks for it.
Run start_run(const Content& content, const Sides& sides, const RunPlan& plan, core::Seed seed);
void step_run(const Content& content, Run& run, Sides& sides, Moves moves, Events& events);

// Where a thing is now. `ahead` is metres from the runner to its near end.
struct Placing {
  float x = 0;
  float y = 0;
  float ahead = 0;
  float progress = 1;  // of its motion, from 0 to 1
};
Placing placing_of(const Content& content, const Run& run, const Thing& thing);
// The speed of a hero who is neither boosting nor stumbling.
float cruising_speed(const Content& content, const Sides& sides, const Run& run, int slot);
const Types& hero_types(const Content& content, const Sides& sides, int slot);
// Whether a boost that began now would last until it rammed the foes.
bool is_in_ramming_range(const Content& content, const Sides& sides, const Run& run);
// How far before a stretch it is signed. Stretches are at least as far apart.
Span sign_span(const Content& content);
// The one that the runner is on.
const Stretch* stretch_under(const Run& run);
// The next that is near enough to be signed.
const Stretch* stretch_ahead(const Content& content, const Run& run);
// The hero whom `swap_next` or `swap_back` would bring in, and why it cannot.
int swap_slot(const Sides& sides, const Run& run, Move move);
Refused swap_refusal(const Content& content, const Sides& sides, const Run& run, int slot);
// Its own and those of its named patterns.
Types needs_of(const Content& content, const Course& course);

void check_tracks(const Content& content, Mismatches& found);
void validate(const Content& content, const Sides& sides, const Run& run, core::Problems& problems);

}  // namespace dash
