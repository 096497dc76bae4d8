// Siege, as the engine sees it.
#pragma once

#include <span>

#include "content/library.hpp"
#include "games/siege/rules/queries.hpp"

namespace siege {

struct Summary {
  int round = 1;
  int wave = 1;
  int kills = 0;
  int level = 1;
  int townsfolk_lost = 0;
  int longest_wave_s = 0;
};
DW_FIELDS(Summary, round, wave, kills, level, townsfolk_lost, longest_wave_s)

struct Siege {
  using Content = siege::Content;
  using Setup = siege::Setup;
  using State = siege::State;
  using Input = siege::Input;
  using Command = siege::Command;
  using Event = siege::Event;
  using Summary = siege::Summary;

  static constexpr std::string_view id = "siege";
  static constexpr int rules_version = 2;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs,
                   core::Events<Event>& events);
  static std::optional<core::Refusal> refusal(const Content& content, const State& state, Seat seat,
                                              const Command& command);
  // The score is the round reached.
  static core::Status<Summary> status(const State& state);
  static int seats(const State& state) { return static_cast<int>(state.heroes.size()); }
  static bool ranked(const Setup& setup) { return setup.round == 1 && setup.horde == 0 && !setup.neglect; }
  static core::Problems validate(const Content& content, const State& state);
  static void adapt(const Content& content, State& state);
  static Input held(const Input& input);

  static bool awaits_guests(const State& state) { return state.setup.guests; }
  static bool is_present(const State& state, Seat seat) { return state.heroes[seat].present; }
  static Command attendance(bool present) { return Attend{present}; }
  static bool is_attendance(const Command& command) { return std::holds_alternative<Attend>(command); }
};

}  // namespace siege
