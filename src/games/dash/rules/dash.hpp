// Dash & Duel, as the engine sees it.
#pragma once

#include <span>

#include "games/dash/rules/camp.hpp"
#include "games/dash/rules/input.hpp"
#include "games/dash/rules/setup.hpp"

namespace dash {

struct Summary {
  int distance = 0;  // metres
  int rings = 0;     // gathered
  int duels_won = 0;
  int stages_cleared = 0;
  int cards = 0;
};
DW_FIELDS(Summary, distance, rings, duels_won, stages_cleared, cards)

struct Dash {
  using Content = dash::Content;
  using Setup = dash::Setup;
  using State = dash::State;
  using Input = dash::Input;
  using Command = dash::Command;
  using Event = dash::Event;
  using Summary = dash::Summary;

  static constexpr std::string_view id = "dash";
  static constexpr int rules_version = 2;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs, Events& events);
  static Refused refusal(const Content& content, const State& state, core::Seat seat, const Command& command);
  // The score is the metres of Only Dash, the duels won in the other endless modes, or the stages cleared.
  static core::Status<Summary> status(const State& state);
  static int seats(const State& /*state*/) { return 1; }
  // A team that is named, or lent for one stage, has not been earned.
  static bool ranked(const Setup& setup) { return setup.grid.units.empty() && !setup.is_one_stage(); }
  static core::Problems validate(const Content& content, const State& state);
  static void salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant);
  static void adapt(const Content& content, State& state);
  static Input held(const Input& input) { return {{.ducking = input.moves.ducking}}; }
};

}  // namespace dash
