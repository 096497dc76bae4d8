#pragma once

#include <vector>

#include "store/data_folder.hpp"
#include "store/notice.hpp"
#include "store/run.hpp"

namespace store {

constexpr int ranked_scores_kept = 100;
constexpr int unranked_scores_kept = 20;

struct Score {
  Run run;
  std::int64_t score = 0;
  core::Value summary;     // the game's Summary, by field name
  std::int64_t ended = 0;  // in seconds since 1970
};
DW_FIELDS(Score, run, score, summary, ended)

// The ranked runs, best first and the earlier of two equals first; then the unranked ones, newest first.
std::vector<Score> read_leaderboard(const DataFolder& folder, std::string_view game, Notices& notices);
// A run that is already listed is not added again. Returns whether the board was stored.
bool add_score(const DataFolder& folder, std::string_view game, const Score& score, Notices& notices);

// Puts `name` first on a listed run. Returns whether the board was stored.
bool rename_score(const DataFolder& folder, std::string_view game, std::uint64_t run, const std::string& name,
                  Notices& notices);

}  // namespace store
