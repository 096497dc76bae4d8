// A small world with the shipped tools, things and monsters, and two heroes in it.
#pragma once

#include <gmock/gmock.h>

#include "games/quest/rules/equipment.hpp"
#include "games/quest/rules/quest.hpp"
#include "games/quest/rules/travel.hpp"
#include "match/rulebook.hpp"

namespace quest {

// Two flat villages, `town` and `port`, with `wilds` between them. A door in the town leads to `cave`.
// `more` is a mod, which may replace the cave's rooms.
content::Library small_library(const std::string& more = "");
// A cave of one room, `hall`, which is solved by the flag `done` unless `keys` say otherwise. It must have
// the mark `i`, where its door leads.
std::string cave(std::string_view grid, std::string_view things,
                 std::string_view keys = R"(solved = ["done"])");

constexpr Vec2 north{0, -1};
constexpr Vec2 south{0, 1};
constexpr Vec2 east{1, 0};
constexpr Vec2 west{-1, 0};

inline Input towards(Vec2 way) {
  return {.move = to_stick(way)};
}

struct Party {
  explicit Party(std::string_view map = "town", int players = 1, const std::string& more = "")
      : rules(match::Rulebook<Quest>::load(small_library(more))),
        state(Quest::start(content(), {.players = players, .map = content().map.find(map)}, 1)) {}

  const Content& content() const { return rules.content; }
  World world() { return {content(), state, events}; }
  Hero& freya() { return state.hero(Who::freya); }
  Hero& benjamin() { return state.hero(Who::benjamin); }
  Site& site() { return state.site(state.lead); }
  Fixture& thing(const std::string& name) { return site().fixtures.at(content().named.at(name).thing); }
  Ref<Tool> tool(std::string_view id) const { return content().tool.find(id).value(); }
  std::string map_of(Who who) const { return content().map.id(state.hero(who).map); }
  bool has(std::string_view flag) const { return state.flags.has(flag); }
  int told(EventKind kind) const { return static_cast<int>(std::ranges::count(events, kind, &Event::kind)); }

  void tick(const Input& first = {}, const Input& second = {}) {
    Quest::step(content(), state, std::array{first, second}, events);
  }
  void hold(float seconds, const Input& first = {}, const Input& second = {}) {
    for (Tick left = core::to_ticks(seconds); left > 0; --left) tick(first, second);
  }
  // The reason, if it is refused.
  std::string give(const Command& command, core::Seat seat = 0) {
    const Refused refused = Quest::refusal(content(), state, seat, command);
    seat == 0 ? tick({.command = command}) : tick({}, {.command = command});
    return refused ? std::string(refused->reason) : "";
  }

  // On whatever is there, standing still.
  void put(Who who, Vec2 at, Vec2 facing = north);
  // South of a named thing, and facing it.
  void put_before(Who who, const std::string& name, float distance = 1.3F) {
    put(who, flat(foot_of(name)) + south * distance);
  }
  Vec3 foot_of(const std::string& name) const {
    const auto [map, index] = content().named.at(name);
    return lifted(content().layout(map).things[index].at, content().layout(map).things[index].y);
  }
  // The seat's hero goes to a keeper, on whatever map, and hears them out.
  void visit(const std::string& keeper, core::Seat seat = 0);
  void own(std::initializer_list<std::string_view> tools, Who who = Who::freya) {
    for (const std::string_view id : tools) gain_tool(world(), tool(id), who);
  }
  // It belongs to the lair `den`, which must be on this map.
  Monster& add_monster(std::string_view breed, Vec2 at);

  match::Rulebook<Quest> rules;
  State state;
  Events events;
};

}  // namespace quest
