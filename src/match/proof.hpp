// What playing a stranger's replay again from its seed shows. proving.hpp does the playing.
#pragma once

#include "match/replay.hpp"

namespace match {

constexpr core::Tick max_proven_ticks = 4 * 60 * 60 * core::ticks_per_second;

// Why a run has no place on a shared leaderboard.
DW_ENUM(Objection, tampered, unfinished, unranked, repeated, other_rules, too_long, too_large)

struct Proof {
  std::optional<Objection> objection;  // with one, only `detail` means anything
  std::string detail;

  Stamp stamp;
  Standing end;
  int players = 0;
  std::vector<core::Seat> taken;   // the seats that anybody played
  std::vector<std::string> names;  // by seat, as the replay gives them
  // Follows from the seed, the setup and the inputs alone, however they are written down. It is taken from
  // where they lead, so an input that has no effect does not change it either.
  core::Hash fingerprint = 0;
};
DW_FIELDS(Proof, objection, detail, stamp, end, players, taken, names, fingerprint)

// What speaks against a replay before any of it is played, if anything.
std::optional<Proof> objection_on_sight(const Replay& replay, const Stamp& rules);

// A replay file without its later keyframes, which are most of it and prove nothing. Throws an Error.
core::Bytes without_later_keyframes(std::span<const std::uint8_t> file);

}  // namespace match
