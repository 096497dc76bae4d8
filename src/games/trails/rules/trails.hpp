// Trails, as the engine sees it.
#pragma once

#include <span>

#include "content/library.hpp"
#include "core/random.hpp"
#include "games/trails/rules/journey.hpp"
#include "games/trails/rules/setup.hpp"

namespace trails {

struct Summary {
  int stages_cleared = 0;
  int stars = 0;
  int pieces = 0;
  int deaths = 0;
  std::map<std::string, int> completion;  // percent, by world
  int total_score = 0;
};
DW_FIELDS(Summary, stages_cleared, stars, pieces, deaths, completion, total_score)

struct Trails {
  using Content = trails::Content;
  using Setup = trails::Setup;
  using State = trails::State;
  using Input = trails::Input;
  using Command = trails::Command;
  using Event = trails::Event;
  using Summary = trails::Summary;

  static constexpr std::string_view id = "trails";
  static constexpr int rules_version = 2;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs, Events& events);
  static Refused refusal(const Content& content, const State& state, core::Seat /*seat*/,
                         const Command& command) {
    return refusal_of(content, state, command);
  }
  static core::Status<Summary> status(const State& state);
  static int seats(const State& /*state*/) { return 1; }
  // A stage or a world that is named has not been reached.
  static bool ranked(const Setup& setup) { return !setup.is_one_stage() && !setup.world; }
  static core::Problems validate(const Content& content, const State& state);
  static void salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant);
  static void adapt(const Content& content, State& state);
  // Goes on with the same match after the file that its setup names has changed.
  static void revise(const Content& content, State& state, const Setup& setup);
  static Input held(const Input& input) { return {input.moves}; }
};

}  // namespace trails
