// A save slot: lasting progress, and what the player is doing now.
#pragma once

#include "games/trails/rules/content.hpp"
#include "games/trails/rules/play/attempt.hpp"

namespace trails {

DW_ENUM(Mode,
        stage,    // one, which ends at its exit
        journey,  // the map, until a bot has done all that it can
        career)   // the map, for as long as the player likes

struct Stars {
  bool unharmed = false;
  bool in_time = false;
  bool orb = false;

  int count() const { return int{unharmed} + int{in_time} + int{orb}; }
  bool operator==(const Stars&) const = default;
};
DW_FIELDS(Stars, unharmed, in_time, orb)

// The best of all the clears of one stage.
struct Record {
  static constexpr bool can_lie_dormant = true;
  std::optional<Ref<Stage>> stage;  // none for the match's own
  int score = 0;
  Tick time = 0;
  Route ghost;  // of that time; empty if it was not kept
  Stars stars;
  bool gilded = false;
  bool piece = false;
};
DW_FIELDS(Record, stage, score, time, ghost, stars, gilded, piece)
void check(const Record& record, core::Check& that);

struct Progress {
  std::vector<Record> records;
  int deaths = 0;
  std::optional<Ref<World>> costume;
  bool ghosts = true;  // whether the player races them
};
DW_FIELDS(Progress, records, deaths, costume, ghosts)
void check(const Progress& progress, core::Check& that);

// Pip is on the state's `tile`, or on the way there.
struct Map {
  static constexpr Tick stride_ticks = 14;
  Way facing = Way::down;
  Tick stride = 0;  // left
};
DW_FIELDS(Map, facing, stride)

struct Play {
  std::optional<Ref<Stage>> stage;  // none for the match's own
  Attempt attempt;
};
DW_FIELDS(Play, stage, attempt)

struct Score {
  int clear = 0;
  int pickups = 0;
  int time = 0;
  int deaths = 0;  // taken off
  int total = 0;
  int chains = 0;
};
DW_FIELDS(Score, clear, pickups, time, deaths, total, chains)

// A stage that has just been cleared. All that it lists is in the progress already.
struct Tally {
  Play play;  // at its exit
  Score score;
  Stars stars;                   // of this run
  std::optional<Record> before;  // none on a first clear
};
DW_FIELDS(Tally, play, score, stars, before)

// A world's opening or ending.
struct Tale {
  Ref<World> world;
  bool ending = false;
  int line = 0;
};
DW_FIELDS(Tale, world, ending, line)

// Kept for the summary, which has no content at hand.
struct Standing {
  std::string world;
  int completion = 0;
};
DW_FIELDS(Standing, world, completion)

struct State {
  Mode mode = Mode::journey;
  core::Outcome outcome = core::Outcome::playing;
  std::uint64_t seed = 0;                // nothing in the rules is random; the view varies its weather by it
  std::optional<Ref<World>> only_world;  // which is then open from the start
  std::optional<Stage> own;              // a stage from a file
  Progress progress;
  std::vector<Standing> standings;
  Ref<Stage> tile;
  std::variant<Map, Play, Tally, Tale> activity;

  template <class Activity>
  const Activity* now() const {
    return std::get_if<Activity>(&activity);
  }
  // The stage on show, whether it is being played or has just been cleared.
  const Play* play() const { return now<Tally>() != nullptr ? &now<Tally>()->play : now<Play>(); }
};
DW_FIELDS(State, mode, outcome, seed, only_world, own, progress, standings, tile, activity)

inline const Stage& stage_of(const Content& content, const State& state, const Play& play) {
  return play.stage ? content.stage[*play.stage] : state.own.value();
}

}  // namespace trails
