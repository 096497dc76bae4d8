#pragma once

#include <set>

#include "match/attendance.hpp"
#include "match/proof.hpp"
#include "match/saving.hpp"

namespace match {

// Plays one stretch, notes who was there, and throws an Error unless it ends as it says that it does.
template <Game G>
void prove_stretch(Match<G>& match, const Stretch& stretch, std::set<core::Seat>& taken) {
  std::vector<typename G::Input> inputs;
  while (match.tick() < stretch.end.tick) {
    if (match.over()) throw core::Error("it goes on after its end");
    if (std::ssize(stretch.seats) != match.seats()) throw core::Error("its inputs are for other seats");
    inputs.assign(match.seats(), {});
    for (core::Seat seat = 0; seat < match.seats(); ++seat) {
      core::Decoder decoder(match.rulebook().catalog, core::Decoder::Source::saved);
      decoder.read(stretch.seats[seat][match.tick() - stretch.start], inputs[seat]);
      // A command that names nothing was refused when it was played, and must not turn into another.
      if (!decoder.problems.empty() || !decoder.dormant.empty()) inputs[seat].command.reset();
      bool there = true;
      if constexpr (TakesGuests<G>) there = G::is_present(match.state(), seat);
      if (there) taken.insert(seat);
    }
    match.step(inputs);
  }
  const auto status = match.status();
  if (match.hash() != stretch.end.hash || status.score != stretch.end.score ||
      status.outcome != stretch.end.outcome) {
    throw core::Error("its inputs lead elsewhere than it says by tick " + std::to_string(match.tick()));
  }
}

// Plays a replay from its seed and setup. Nothing else in it is believed. Throws an Error if it is malformed
// or does not play out as it says.
template <Game G>
Proof prove(const Rulebook<G>& rulebook, const Replay& replay) {
  if (auto objection = objection_on_sight(replay, rulebook.stamp)) return *objection;
  const ReplayHeader& header = replay.header();
  const auto setup =
      core::decode<typename G::Setup>(header.setup, core::Decoder::Source::authored, rulebook.catalog);
  if (!G::ranked(setup)) return {Objection::unranked, "it began with settings that are not ranked"};

  Match<G> match(rulebook, setup, header.seed);
  if (load_state(rulebook, replay.keyframe_for(0).value(), 0, rulebook.stamp).match.hash() != match.hash())
    throw core::Error("its starting state is not the one that its seed makes");
  std::set<core::Seat> taken;
  while (match.tick() < replay.last_tick()) prove_stretch(match, replay.stretch_after(match.tick()), taken);
  if (!match.over()) return {Objection::unfinished, "it stops before its end"};

  return {.stamp = rulebook.stamp,
          .end = standing_of(match),
          .players = match.seats(),
          .taken = {taken.begin(), taken.end()},
          .names = header.names,
          .fingerprint = core::hash_of(std::vector<core::Hash>{header.seed, match.hash()})};
}

}  // namespace match
