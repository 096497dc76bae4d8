#pragma once

#include "core/check.hpp"
#include "core/encode.hpp"
#include "match/limits.hpp"
#include "match/match.hpp"

namespace match {

// How a match stands, in words that need no knowledge of its game.
struct Standing {
  core::Tick tick = 0;
  core::Outcome outcome = core::Outcome::playing;
  std::int64_t score = 0;
  core::Hash hash = 0;
  core::Value summary;  // the game's Summary, by field name
};
DW_FIELDS(Standing, tick, outcome, score, hash, summary)

inline void check(const Standing& standing, core::Check& that) {
  that.within(standing.tick, 0, max_tick);
}

template <Game G>
Standing standing_of(const Match<G>& match) {
  const auto status = match.status();
  return {match.tick(), status.outcome, status.score, match.hash(),
          core::encode(status.summary, match.rulebook().catalog)};
}

}  // namespace match
