// Who carries which tool, and the taverns and the mail that keep the rest.
#pragma once

#include "games/quest/rules/world.hpp"

namespace quest {

// Null if the party does not own it.
const Belonging* belonging_of(const State& state, std::optional<Ref<Tool>> tool);
std::optional<Who> carrier_of(const State& state, std::optional<Ref<Tool>> tool);
// In the order in which they were first found.
std::vector<Ref<Tool>> carried_by(const State& state, Who who);
bool has_room(const State& state, Who who);
// A find about which this seat must choose before anything else. Null if there is none.
const Belonging* pending_find(const State& state, core::Seat seat);
// Where `send_back` sends things.
Ref<Map> home_tavern(const Content& content, const State& state);
// Whether it can be taken from that counter of that map.
bool lies_at(const State& state, const Belonging& belonging, Service service, Ref<Map> map);

// With `left_at`, it lies at that map's tavern. Nothing happens if the party owns it already.
void gain_tool(const World& world, Ref<Tool> tool, Who finder, std::optional<Ref<Map>> left_at = {});

// For the verbs from `select` to `order` that name a tool. `service` is that of the counter that the hero is
// at.
Refused refuse_with_tool(const Content& content, const State& state, core::Seat seat, Service service,
                         const Command& command);
void obey_with_tool(const World& world, core::Seat seat, Service service, const Command& command);

}  // namespace quest
