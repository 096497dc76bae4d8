// A run on the shipped track content, by a plain cast whose numbers a test can set.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "games/dash/bot/run/sprinter.hpp"

namespace dash {

struct Trial {
  // One hero for each list of types, with a Velocity of 15, a Boost of 150 and a Length of 3.
  explicit Trial(const std::vector<Types>& heroes = {{}});

  Stats& stats(int slot = 0) { return content.unit.entries[slot].forms[0].stats; }
  void add_foe(float velocity, const std::vector<std::string>& shots = {});
  // The first hero's own passive.
  void modify(Stat stat, float plus);
  Ref<Pattern> pattern(std::string_view id) const { return content.pattern.find(id).value(); }
  // `rows` are in the runner's order. It is only ever placed by name.
  Ref<Pattern> draw(const std::vector<std::string>& rows, std::optional<Type> type = {});

  // Each starts a run and plays its countdown.
  void start(const RunPlan& plan, core::Seed seed = 1);
  // On a road that is bare but for `rows`, which start at `drawn_from`.
  void start_on(const std::vector<std::string>& rows, std::optional<Type> type = {});

  void step(Moves moves = {});
  void press(Move move);
  void wait(Tick ticks, Moves moves = {});
  // Stops short if the run is decided. The place is in metres from `drawn_from`.
  void run_to(float metres, Moves moves = {});
  // Until the run is decided or `most` ticks are up. Returns the ticks.
  Tick play(Skill skill, Tick most = 100'000, core::Seed seed = 1);

  int count(EventKind kind) const;
  bool alive() const { return run.phase < RunPhase::ending; }
  Runner& runner() { return run.runner; }

  static constexpr Span drawn_from = 120'000;
  Content content;
  Sides sides;
  Run run;
  Events events;  // since the start
};

inline Moves pressing(Move move) {
  Moves moves;
  moves.press(move);
  return moves;
}

constexpr Skill flawless{.nerve = 30};
const Types every_type{Type::speed, Type::fly, Type::power};

// Searches the real rules for presses that take the run on to `goal` or its finish, with no boost, swap or
// stumble. It knows nothing of rows or of the bot.
bool has_clean_way(const Content& content, const Run& run, const Sides& sides, std::optional<Span> goal = {});

}  // namespace dash
