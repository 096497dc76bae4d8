#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

std::ptrdiff_t spaces_on(const Chart& chart) {
  return std::ranges::count_if(chart.board.places, is_space, &Node::kind);
}

TEST(Boards, TheSquareHasItsParts) {
  const Chart square = built_in("clockwork_square");
  EXPECT_THAT(spaces_on(square), testing::AllOf(testing::Ge(80), testing::Le(100)));
  EXPECT_NEAR(core::to_float(square.count(Kind::blue)) / core::to_float(spaces_on(square)), 0.5, 0.06);
  EXPECT_GE(square.board.gears.size(), 3U);
  EXPECT_EQ(square.count(Kind::gate), 2);
  EXPECT_EQ(square.count(Kind::shop), 2);
  EXPECT_EQ(square.count(Kind::bank), 1);
  EXPECT_EQ(std::ranges::count(square.board.places, true, &Node::star_site), 6);
}

TEST(Boards, TheHarbourIsSmaller) {
  EXPECT_THAT(spaces_on(built_in("tidewheel_harbour")), testing::AllOf(testing::Ge(45), testing::Le(60)));
}

TEST(Boards, TheSquareIsPlayedUnlessAnotherIsChosen) {
  const core::Value rules = support::built_in_library().merged("party", content::Section::rules);
  const auto boards =
      core::decode<core::Table<BoardPlan>>(*rules.find("board"), core::Decoder::Source::authored);
  EXPECT_EQ(chosen_board(boards, {}).id, "clockwork_square");
  EXPECT_EQ(chosen_board(boards, {"tidewheel_harbour"}).name, "Tidewheel Harbour");
  EXPECT_EQ(chosen_board(boards, {"toy", toy().plan}).name, "Toy");
}

void for_each_board(const auto& test) {
  for (const char* id : {"clockwork_square", "tidewheel_harbour"}) {
    SCOPED_TRACE(id);
    test(built_in(id));
  }
}

TEST(Boards, EachHasEveryLandmark) {
  for_each_board([](const Chart& chart) {
    for (const Kind kind : core::enum_values<Kind>) {
      EXPECT_TRUE(chart.count(kind) > 0 || kind == Kind::happening) << core::name_of(kind);
    }
    for (int gear = 0; gear < std::ssize(chart.board.gears); ++gear) {
      EXPECT_TRUE(std::ranges::any_of(chart.board.places, [&](const Node& node) {
        return node.gear == gear && node.kind == Kind::gear_turn;
      }));
    }
  });
}

TEST(Boards, TheStarUsuallyMovesAFewTurnsAway) {
  for_each_board([](const Chart& chart) {
    const Board& board = chart.board;
    for (const Hour hour : hours) {
      std::vector<int> distances;
      for (Place to = 0; to < board.size(); ++to) {
        if (!board[to].star_site) continue;
        const std::vector<int> steps = steps_to(board, hour, to, false);
        for (Place from = 0; from < board.size(); ++from) {
          if (board[from].star_site && from != to) distances.push_back(steps[from]);
        }
      }
      std::ranges::sort(distances);
      EXPECT_THAT(distances[distances.size() / 2], testing::AllOf(testing::Ge(15), testing::Le(30)));
      EXPECT_LE(distances.back(), 40);
    }
  });
}

float gap_to_paths(const Board& board, Vec2 point, Place apart_from = nowhere) {
  float gap = farthest;
  for (Place from = 0; from < board.size(); ++from) {
    for (const Place to : board[from].next) {
      if (from == apart_from || to == apart_from) continue;
      gap =
          std::min(gap, core::distance(point, core::nearest_on_segment(point, board[from].at, board[to].at)));
    }
  }
  return gap;
}

TEST(Boards, NothingIsInTheWayOfAPath) {
  for_each_board([](const Chart& chart) {
    const Board& board = chart.board;
    for (const Landmark& landmark : board.landmarks) EXPECT_GT(gap_to_paths(board, landmark.at), 5.2F);
    for (Place place = 0; place < board.size(); ++place) {
      const Node& node = board[place];
      EXPECT_GT(gap_to_paths(board, node.at, place), 2.2F) << place;
      const bool has_keeper = node.keeper != node.at;
      EXPECT_TRUE(has_keeper || !(node.star_site || node.kind == Kind::shop)) << place;
      EXPECT_TRUE(!has_keeper || gap_to_paths(board, node.keeper) > 1.5F) << place;
    }
  });
}

TEST(ReachingTheGhost, TheCoachSetsDownOnTheLeftSevenSpacesBeforeIt) {
  for_each_board([](const Chart& chart) {
    const Board& board = chart.board;
    EXPECT_LT(board[board.drop_off].at.x, -10);
    for (const Hour hour : hours)
      EXPECT_EQ(steps_to(board, hour, chart.first(Kind::ghost), false)[board.drop_off], 7);
  });
}

TEST(ReachingTheGhost, WalkingForwardItTakesNight) {
  for_each_board([](const Chart& chart) {
    const Place ghost = chart.first(Kind::ghost);
    EXPECT_EQ(steps_to(chart.board, Hour::day, ghost, true)[chart.board.start], unreachable);
    EXPECT_LT(steps_to(chart.board, Hour::night, ghost, false)[chart.board.start], unreachable);
  });
}

TEST(ReachingTheGhost, NoMoveMeetsItFromBehind) {
  for_each_board([](const Chart& chart) {
    const Walker from_behind{chart.first(Kind::ghost), Gait::backward};
    for (const Hour hour : hours) {
      for (Place place = 0; place < chart.board.size(); ++place) {
        EXPECT_THAT(ways_on(chart.board, hour, {place, Gait::backward}), Not(Contains(from_behind)));
      }
    }
  });
}

TEST(ReachingTheGhost, OneShortLoopLeadsBackWithABackspring) {
  for_each_board([](const Chart& chart) {
    const Board& board = chart.board;
    const Place mouth = chart["alley_mouth"];
    const Place ghost = chart.first(Kind::ghost);
    const Place past_the_ghost = endings(board, Hour::day, {ghost}, 1, false).front();
    const Walker back = ways_on(board, Hour::day, {mouth, Gait::backward}).front();
    EXPECT_EQ(steps_to(board, Hour::day, mouth, false)[ghost], 2);
    EXPECT_THAT(endings(board, Hour::day, back, 8, false), Contains(past_the_ghost));
    EXPECT_GT(steps_to(board, Hour::night, ghost, true)[mouth], 20);
  });
}

TEST(OneWayPaths, EachBoardHasTheThree) {
  for_each_board([](const Chart& chart) {
    const Board& board = chart.board;
    const Node& after_ghost = board[board[chart.first(Kind::ghost)].next.front()];
    EXPECT_TRUE(board[board.start].one_way && board[board.drop_off].one_way && after_ghost.one_way);
    EXPECT_TRUE(after_ghost.alley);
  });
}

}  // namespace
}  // namespace party::board_test
