// From the camp through a scene, a level and its reckoning, and back.
#pragma once

#include "games/dash/rules/input.hpp"

namespace dash {

// A stage's opening scene plays until it has been cleared.
void set_out(const Content& content, State& state, const Outing& outing);
// The command must not be a refused one.
void obey(const Content& content, State& state, const Command& command, Events& events);
void end_level(const Content& content, State& state, Verdict verdict, Events& events);

const std::vector<Line>& lines_of(const Content& content, const Talk& talk);
// Whether the mode is one level, with no camp around it.
constexpr bool is_lone(Mode mode) {
  return mode != Mode::story && mode != Mode::career;
}

}  // namespace dash
