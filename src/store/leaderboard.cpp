#include "store/leaderboard.hpp"

#include <algorithm>

#include "store/document.hpp"
#include "store/profile.hpp"

namespace store {
namespace {

struct Board {
  std::vector<Score> ranked;
  std::vector<Score> unranked;
};
DW_FIELDS(Board, ranked, unranked)

void enter(Board& board, const Score& score) {
  const auto same_run = [&](const Score& listed) { return listed.run.id == score.run.id; };
  const bool ranked = score.run.marks.ranked();
  std::vector<Score>& list = ranked ? board.ranked : board.unranked;
  if (std::ranges::any_of(list, same_run)) return;
  const auto beaten = [&](const Score& listed) { return !ranked || listed.score < score.score; };
  list.insert(std::ranges::find_if(list, beaten), score);
  if (std::ssize(list) > (ranked ? ranked_scores_kept : unranked_scores_kept)) list.pop_back();
}

}  // namespace

std::vector<Score> read_leaderboard(const DataFolder& folder, std::string_view game, Notices& notices) {
  auto board = read_document<Board>(folder.scores(game), match::FileKind::scores, notices);
  board.ranked.insert(board.ranked.end(), board.unranked.begin(), board.unranked.end());
  for (Score& score : board.ranked) tidy_names(score.run.names);
  return board.ranked;
}

bool add_score(const DataFolder& folder, std::string_view game, const Score& score, Notices& notices) {
  Board board;
  return change_document<Board>(
      folder.scores(game), match::FileKind::scores, board, [&](Board& stored) { enter(stored, score); },
      notices);
}

bool rename_score(const DataFolder& folder, std::string_view game, std::uint64_t run, const std::string& name,
                  Notices& notices) {
  const auto rename = [&](Board& stored) {
    for (auto* list : {&stored.ranked, &stored.unranked}) {
      for (Score& score : *list) {
        if (score.run.id == run && !score.run.names.empty()) score.run.names.front() = name;
      }
    }
  };
  Board board;
  return change_document<Board>(folder.scores(game), match::FileKind::scores, board, rename, notices);
}

}  // namespace store
