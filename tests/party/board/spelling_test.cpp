#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

TEST(OrdinaryFiles, ABoardsReferencesMayDifferInCaseAndSpaces) {
  const core::Value rules = support::built_in_library().merged("party", content::Section::rules);
  const core::Value& clean = *rules.at("/board/tidewheel_harbour");
  core::Value typed = clean;
  *typed.at("/gear/0/id") = "TIDEWHEEL";
  *typed.at("/drop_off") = " Cliff_Stop ";
  const Board board = Chart(typed).board;
  EXPECT_EQ(board.drop_off, Chart(clean).board.drop_off);
  EXPECT_EQ(board[0].gear, 0);
}

}  // namespace
}  // namespace party::board_test
