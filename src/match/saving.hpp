// The two ways out of a match and back: by field name for files, and packed for a peer with the same build.
#pragma once

#include "core/decode.hpp"
#include "core/encode.hpp"
#include "match/deflate.hpp"
#include "match/limits.hpp"
#include "match/match.hpp"

namespace match {

// The state by field name, with the things that lay dormant since it was loaded put back in.
template <Game G>
core::Value save_state(const Match<G>& match, const std::vector<core::Dormant>& dormant = {}) {
  core::Value saved = core::encode(match.state(), match.rulebook().catalog);
  core::wake(saved, dormant);
  return saved;
}

template <Game G>
struct Loaded {
  Match<G> match;
  std::vector<core::Dormant> dormant;  // things whose content is not installed
};

// Throws an Error unless the state is safe to step. If it was `written` under other rules, it is adapted.
template <Game G>
Loaded<G> load_state(const Rulebook<G>& rulebook, const core::Value& saved, core::Tick tick,
                     const Stamp& written) {
  core::Decoder decoder(rulebook.catalog, core::Decoder::Source::saved);
  typename G::State state{};
  decoder.read(saved, state);
  // A game may mend what other content has left too far out of step to be valid.
  if constexpr (requires { G::salvage(rulebook.content, state, decoder.dormant); }) {
    if (decoder.problems.empty() && written != rulebook.stamp)
      G::salvage(rulebook.content, state, decoder.dormant);
  }
  if (decoder.problems.empty()) decoder.problems = G::validate(rulebook.content, state);
  if (!decoder.problems.empty()) throw core::Error(decoder.problems);
  if (written != rulebook.stamp) G::adapt(rulebook.content, state);
  return {Match<G>(rulebook, std::move(state), tick), std::move(decoder.dormant)};
}

// The match, packed and deflated.
template <Game G>
core::Bytes snapshot(const Match<G>& match) {
  core::Bytes bytes = core::packed(match.rulebook().stamp);
  core::pack(match.tick(), bytes);
  core::pack(match.state(), bytes);
  return deflate(bytes);
}

// Throws an Error unless the snapshot was taken under the same rules and is safe to step.
template <Game G>
Match<G> restore(const Rulebook<G>& rulebook, std::span<const std::uint8_t> snapshot) {
  const core::Bytes bytes = inflate(snapshot);
  std::span<const std::uint8_t> rest = bytes;
  Stamp stamp;
  core::unpack(rest, stamp);
  if (stamp != rulebook.stamp) throw core::Error("the snapshot was taken under other rules or content");
  core::Tick tick = 0;
  typename G::State state{};
  core::unpack(rest, tick);
  core::unpack(rest, state);
  if (!rest.empty() || tick < 0 || tick > max_tick) throw core::Error("the snapshot is malformed");
  const core::Problems problems = G::validate(rulebook.content, state);
  if (!problems.empty()) throw core::Error(problems);
  return Match<G>(rulebook, std::move(state), tick);
}

}  // namespace match
