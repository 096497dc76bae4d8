// A stage written in a test, and someone playing it.
#pragma once

#include <gmock/gmock.h>

#include "content/toml.hpp"
#include "games/trails/rules/trails.hpp"
#include "match/rulebook.hpp"
#include "support/folders.hpp"

namespace trails {

inline const match::Rulebook<Trails>& shipped_rules() {
  static const auto rules = match::Rulebook<Trails>::load(support::built_in_library());
  return rules;
}

inline const Content& shipped() {
  return shipped_rules().content;
}

// `more` is TOML that follows the grid. Throws an Error that lists the mistakes.
inline Stage stage_from(std::string_view grid, std::string_view more = "") {
  core::Problems problems;
  const auto table = content::parse_toml(
      "test.toml", "grid = '''" + std::string(grid) + "'''\n" + std::string(more), problems);
  if (!table) throw core::Error(problems);
  return core::decode<Stage>(*table, core::Decoder::Source::authored, shipped_rules().catalog);
}

struct Room {
  explicit Room(std::string_view grid, std::string_view more = "")
      : stage(stage_from(grid, more)), attempt(begin_attempt(course())) {}

  Course course() const { return shipped().course(stage); }
  Life& life() { return attempt.life; }
  Pip& pip() { return attempt.life.pip; }
  bool dead() const { return attempt.deaths > 0; }
  int told(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }

  void tick(Moves moves) {
    // Down starts the clock, as standing still does not.
    step(course(), attempt, attempt.clock == 0 && moves == Moves{} ? Moves{Steer::down} : moves, events);
    highest = std::max(highest, pip().at.y);
  }

  Room& play(std::string_view route) {
    const std::vector<Moves> all = unrolled(route).value();
    for (const Moves moves : all) tick(moves);
    return *this;
  }

  // Returns the ticks that it took.
  Tick until(Moves moves, const auto& done) {
    constexpr Tick patience = 1200;
    Tick ticks = 0;
    for (; !done() && ticks < patience; ++ticks) tick(moves);
    EXPECT_LT(ticks, patience) << "it never happened";
    return ticks;
  }

  Tick until_told(Moves moves, EventKind kind) {
    return until(moves, [&, before = told(kind)] { return told(kind) > before; });
  }

  Pose pose(Part part) {
    const std::vector<Thing>& things = course().layout.things;
    const auto id = static_cast<ThingId>(std::ranges::find(things, part, &Thing::part) - things.begin());
    return pose_of(course().layout, life(), id);
  }

  Stage stage;
  Attempt attempt;
  Events events;
  Span highest = 0;
};

constexpr Moves rightwards{Steer::right};
constexpr Moves leftwards{Steer::left};
constexpr Moves leaping{Steer::right, true};

// A long floor whose top is at y = 1000, with this on it.
inline std::string hall(std::string_view row, char floor = '#') {
  return "\n.......................................E\n.\n.\n.\n.\n.\n.\n.\n.\n.\n" + std::string(row) + "\n" +
         std::string(40, floor);
}

}  // namespace trails
