// A save slot: lasting progress, and what the player is doing now.
#pragma once

#include "games/dash/rules/duel/duel.hpp"
#include "games/dash/rules/run/run.hpp"

namespace dash {

DW_ENUM(Mode,
        story,  // from the first stage to the last
        stage, only_dash, only_duel, dash_and_duel,
        career)  // the story, and all the rest for as long as the player likes

DW_ENUM(Rush, only_dash, only_duel, dash_and_duel)

struct Card {
  static constexpr bool can_lie_dormant = true;
  Ref<Unit> unit;
  bool operator==(const Card&) const = default;
};
DW_FIELDS(Card, unit)

// A team.
struct Grids {
  std::vector<Card> main;
  std::vector<Card> support;
  bool operator==(const Grids&) const = default;
};
DW_FIELDS(Grids, main, support)

constexpr int saved_teams = 5;

struct Medals {
  bool clean = false;      // no stumble
  bool red_rings = false;  // all of the course's
  bool unbeaten = false;   // every hero stands at the end
};
DW_FIELDS(Medals, clean, red_rings, unbeaten)

struct Cleared {
  static constexpr bool can_lie_dormant = true;
  Ref<Stage> stage;
  Medals medals;  // from any of its wins
};
DW_FIELDS(Cleared, stage, medals)

struct Progress {
  std::vector<Card> owned;
  std::vector<Cleared> cleared;
  std::array<Grids, saved_teams> teams;
  int team = 0;  // the one that plays
  int bank = 0;
  std::array<int, 3> records{};  // by Rush: metres for Only Dash, and duels won for the others
  // Totals of the levels that have ended.
  int distance = 0;
  int rings = 0;
  int duels_won = 0;

  const Grids& grids() const { return teams[team]; }
  int record(Rush rush) const { return records[static_cast<int>(rush)]; }
};
DW_FIELDS(Progress, owned, cleared, teams, team, bank, records, distance, rings, duels_won)
void check(const Progress& progress, core::Check& that);

// What is played: one of the two.
struct Outing {
  std::optional<Ref<Stage>> stage;
  std::optional<Rush> rush;
  bool operator==(const Outing&) const = default;
};
DW_FIELDS(Outing, stage, rush)

// The menus, whose pages belong to the view.
struct Camp {
  Outing last;
};
DW_FIELDS(Camp, last)

// A scene before or after a stage.
struct Talk {
  Ref<Stage> stage;
  bool closing = false;
  int line = 0;
};
DW_FIELDS(Talk, stage, closing, line)

struct Level {
  Outing outing;
  Ref<Zone> zone;
  Sides sides;
  std::variant<Run, Duel> section;
  int sections = 0;  // before this one
  int distance = 0;  // metres, in those
  int duels_won = 0;
  std::optional<Sides> at_arrival;  // as a stage's track last gave way to its duel

  const Run* run() const { return std::get_if<Run>(&section); }
  const Duel* duel() const { return std::get_if<Duel>(&section); }
  int metres() const;
};
DW_FIELDS(Level, outing, zone, sides, section, sections, distance, duels_won, at_arrival)
void check(const Level& level, core::Check& that);

DW_ENUM(Verdict, won, no_rings, deadly, lacked_type, outrun, beaten, gave_up)

// How a level went. All that it lists is in the progress already.
struct Reckoning {
  Outing outing;
  Ref<Zone> zone;
  Verdict verdict = Verdict::won;
  int distance = 0;
  int duels_won = 0;
  int gathered = 0;
  int banked = 0;  // without the prize
  int prize = 0;
  Medals medals;
  bool first_win = false;
  bool record = false;
  std::vector<Card> freed;
  // How near a lost stage came: the percent of the foes' HP that was taken, or else of the track that was
  // run.
  std::optional<int> headway;
  std::optional<Sides> rematch;  // from which a lost duel may be fought again
};
DW_FIELDS(Reckoning, outing, zone, verdict, distance, duels_won, gathered, banked, prize, medals, first_win,
          record, freed, headway, rematch)
void check(const Reckoning& reckoning, core::Check& that);

struct State {
  Mode mode = Mode::story;
  core::Outcome outcome = core::Outcome::playing;
  Progress progress;
  std::variant<Camp, Talk, Level, Reckoning> activity;
  core::Random random;  // seeds each section

  template <class Activity>
  const Activity* now() const {
    return std::get_if<Activity>(&activity);
  }
};
DW_FIELDS(State, mode, outcome, progress, activity, random)

}  // namespace dash
