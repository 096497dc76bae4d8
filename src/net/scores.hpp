// What a hub and a game say to each other about the shared leaderboard, as JSON. docs/hub.md has the routes.
#pragma once

#include "match/proof.hpp"

namespace net {

constexpr std::size_t max_run_bytes = 16U << 20U;
constexpr int most_players_ranked = 3;
constexpr int places_shown = 100;

DW_ENUM(RunState, pending, listed, refused)

// What has become of a run that was sent.
struct Receipt {
  std::string ticket;
  RunState state = RunState::pending;
  std::optional<match::Objection> cause;  // if it was refused
  std::string detail;
  std::int64_t place = 0;  // if it is listed, among the runs of as many `players`
  int players = 0;
  std::int64_t score = 0;
};
DW_FIELDS(Receipt, ticket, state, cause, detail, place, players, score)

struct ListedRun {
  std::vector<std::string> names;
  std::int64_t score = 0;
  core::Value summary;  // the game's Summary, by field name
  core::Tick ticks = 0;
  int rules_version = 0;
  std::int64_t listed = 0;  // in seconds since 1970
};
DW_FIELDS(ListedRun, names, score, summary, ticks, rules_version, listed)

struct Ranking {
  int players = 0;
  std::vector<ListedRun> runs;  // the best first, and the earlier of two equals first
};
DW_FIELDS(Ranking, players, runs)

struct Board {
  std::string game;
  std::vector<Ranking> rankings;
};
DW_FIELDS(Board, game, rankings)

}  // namespace net
