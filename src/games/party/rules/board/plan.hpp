// A board as its maker writes it.
#pragma once

#include "core/decode.hpp"
#include "games/party/rules/board/board.hpp"

namespace party {

struct BoardPlan {
  static constexpr std::string_view table = "board";
  std::string name;
  std::string about;
};
DW_FIELDS(BoardPlan, name, about)

// For a plan that was read without problems.
Board lay_out(const BoardPlan& plan, std::string_view id);

// `--set board`: one of the content's boards, or a plan of the match's own.
struct BoardChoice {
  std::string id;  // empty for the first
  std::optional<BoardPlan> own;
};
DW_FIELDS(BoardChoice, id, own)

Board chosen_board(const core::Table<BoardPlan>& boards, const BoardChoice& choice);

}  // namespace party
