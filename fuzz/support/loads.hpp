#pragma once

#include "match/match.hpp"
#include "support/subject.hpp"

namespace fuzz {

// Or the player's save would be taken for a damaged one.
template <match::Game G>
void insist_it_loads(const match::Match<G>& match) {
  const core::Problems problems = G::validate(match.content(), match.state());
  if (!problems.empty()) fault("play has led to a state that would not load: " + core::to_string(problems));
}

}  // namespace fuzz
