// Quest, as the engine sees it.
#pragma once

#include <span>

#include "content/library.hpp"
#include "games/quest/rules/commands.hpp"

namespace quest {

// What the new-game screen and `--set` choose.
struct Setup {
  int players = 1;
  Who hero = Who::freya;  // the first seat's
  std::optional<Ref<Map>> map;
  std::optional<float> hour;
  std::optional<int> chapter;
  bool career = false;
};
DW_FIELDS(Setup, players, hero, map, hour, chapter, career)
void check(const Setup& setup, core::Check& that);

struct Summary {
  int chapter = 0;
  int days = 0;
  int maps_visited = 0;
  int parcels_received = 0;
  int bosses_defeated = 0;
  int side_quests = 0;
  int road_s = 0;
};
DW_FIELDS(Summary, chapter, days, maps_visited, parcels_received, bosses_defeated, side_quests, road_s)

struct Quest {
  using Content = quest::Content;
  using Setup = quest::Setup;
  using State = quest::State;
  using Input = quest::Input;
  using Command = quest::Command;
  using Event = quest::Event;
  using Summary = quest::Summary;

  static constexpr std::string_view id = "quest";
  static constexpr int rules_version = 2;

  static Content load(const content::Library& library, core::Problems& problems);
  static State start(const Content& content, const Setup& setup, core::Seed seed);
  static void step(const Content& content, State& state, std::span<const Input> inputs, Events& events);
  static Refused refusal(const Content& content, const State& state, core::Seat seat,
                         const Command& command) {
    return refusal_of(content, state, seat, command);
  }
  static core::Status<Summary> status(const State& state);
  // The second is idle while one person plays, so that another can join at any time.
  static int seats(const State& /*state*/) { return 2; }
  static bool computer(const State& state, core::Seat seat) { return seat >= state.players; }
  static bool ranked(const Setup& setup) { return !setup.map && !setup.hour && !setup.chapter; }
  static core::Problems validate(const Content& content, const State& state);
  static void salvage(const Content& content, State& state, std::vector<core::Dormant>& dormant);
  static void adapt(const Content& content, State& state);
  static Input held(const Input& input) { return {input.move, input.aim, input.guard, input.lock}; }
};

// Whether every player is in a talk or a menu, so that the world waits.
bool is_at_rest(const State& state);

}  // namespace quest
