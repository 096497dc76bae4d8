// Party, as the engine sees it.
#pragma once

#include <span>

#include "content/library.hpp"
#include "core/decode.hpp"
#include "games/party/rules/queries.hpp"
#include "games/party/rules/setup.hpp"

namespace party {

struct Summary {
  int turns = 0;
  Seat winner = nobody;
  BySeat<int> stars{};
  BySeat<int> coins{};
  Tally events;
};
DW_FIELDS(Summary, turns, winner, stars, coins, events)

struct Party {
  using Content = party::Content;
  using Setup = party::Setup;
  using State = party::State;
  using Input = party::Input;
  using Command = party::Command;
  using Event = party::Event;
  using Summary = party::Summary;

  static constexpr std::string_view id = "party";
  static constexpr int rules_version = 2;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs, Events& events);
  static std::optional<core::Refusal> refusal(const Content& content, const State& state, Seat seat,
                                              const Command& command);
  // The score is the winner's stars.
  static core::Status<Summary> status(const State& state);
  static int seats(const State& /*state*/) { return seat_count; }
  static bool computer(const State& state, Seat seat) { return !state.players[seat].person; }
  static bool ranked(const Setup& setup) { return !setup.minigame; }
  static core::Problems validate(const Content& content, const State& state);
  static void salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant);
  static void adapt(const Content& content, State& state);
  static Input held(const Input& input) { return {input.move_x, input.move_y, input.held}; }
};

}  // namespace party
