// Commands: the way from the map into a stage, and back through its tally and the tales.
#pragma once

#include "games/trails/rules/input.hpp"
#include "games/trails/rules/state.hpp"

namespace trails {

using Refused = std::optional<core::Refusal>;

const std::vector<std::string>& lines_of(const Content& content, const Tale& tale);
// Puts Pip on a world's map, after its opening if nothing there has been cleared.
void arrive(const Content& content, State& state, Ref<World> world);
void begin_play(const Content& content, State& state, std::optional<Ref<Stage>> stage);

Refused refusal_of(const Content& content, const State& state, const Command& command);
// The command must not be refused.
void obey(const Content& content, State& state, const Command& command, Events& events);

}  // namespace trails
