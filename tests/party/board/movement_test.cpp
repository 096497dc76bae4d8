#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

TEST(ShiftingGears, AGearRunsTheOtherWayAtNight) {
  EXPECT_THAT(toy().ways(Hour::day, "g3"), ElementsAre("g4"));
  EXPECT_THAT(toy().ways(Hour::night, "g3"), ElementsAre("g2"));
}

TEST(ShiftingGears, EveryPathOnAGearReverses) {
  const Chart chart(only_board_in(toy_text() + R"(
    [[board.toy.path]]
    gear = "cog"
    from = "g1"
    to = "g5"
    places = [{ at = [0, 0], id = "hub" }])"));
  EXPECT_THAT(chart.ways(Hour::day, "g1"), UnorderedElementsAre("g2", "hub"));
  EXPECT_THAT(chart.ways(Hour::day, "g5"), ElementsAre("g0"));
  EXPECT_THAT(chart.ways(Hour::night, "g5"), UnorderedElementsAre("g4", "hub"));
  EXPECT_THAT(chart.ways(Hour::night, "hub"), ElementsAre("g1"));
}

TEST(ShiftingGears, OnlyPlayersOnAGearTurnRound) {
  const Board& board = toy().board;
  for (Place place = 0; place < board.size(); ++place) {
    const float alike = glm::dot(facing(board, Hour::day, place), facing(board, Hour::night, place));
    if (board[place].gear == no_gear) {
      EXPECT_NEAR(alike, 1, 1e-5) << toy().ids[place];
    } else {
      EXPECT_LT(alike, 0) << toy().ids[place];
    }
  }
}

TEST(ShiftingGears, APlayerSteppingOnFollowsItsPresentDirection) {
  for (const Hour hour : hours) EXPECT_THAT(toy().walk(hour, "entry", Gait::forward), ElementsAre("g0"));
  EXPECT_THAT(toy().ways(Hour::day, "g0"), UnorderedElementsAre("g1", "side_plate"));
  EXPECT_THAT(toy().ways(Hour::night, "g0"), UnorderedElementsAre("g5", "side_plate"));
}

TEST(ShiftingGears, AJunctionWorksBothWaysAndLeadsOffForward) {
  EXPECT_THAT(toy().ways(Hour::day, "g4"), UnorderedElementsAre("g5", "plate"));
  EXPECT_THAT(toy().ways(Hour::night, "g4"), UnorderedElementsAre("g3", "plate"));
  EXPECT_THAT(toy().walk(Hour::night, "plate", Gait::forward), ElementsAre("mouth", "road", "fork"));
}

TEST(ShiftingGears, DistancesFollowTheHour) {
  const auto steps = [](Hour hour) {
    return steps_to(toy().board, hour, toy()["road"], false)[toy()["entry"]];
  };
  EXPECT_EQ(steps(Hour::day), 7);
  EXPECT_EQ(steps(Hour::night), 5);
}

TEST(WalkingBackwards, OnAGearAtNightIsTheDaytimeDirection) {
  EXPECT_THAT(toy().ways(Hour::day, "g3", Gait::backward), ElementsAre("<g2"));
  EXPECT_THAT(toy().ways(Hour::night, "g3", Gait::backward), ElementsAre("<g4"));
}

TEST(WalkingBackwards, AMergeOffersEachPathThatFeedsIt) {
  EXPECT_THAT(toy().ways(Hour::day, "merge", Gait::backward),
              UnorderedElementsAre("<further", "<short", "<side"));
}

TEST(WalkingBackwards, AJunctionOffersNothing) {
  EXPECT_THAT(toy().walk(Hour::day, "far", Gait::backward),
              ElementsAre("<fork", "<road", "<mouth", "<plate", "<g4", "<g3", "<g2"));
}

TEST(WalkingBackwards, EnteringAGearOffersTheChoiceToo) {
  EXPECT_THAT(toy().walk(Hour::day, "side", Gait::backward), ElementsAre("<side_plate", "<g0"));
  EXPECT_THAT(toy().ways(Hour::day, "g0", Gait::backward), UnorderedElementsAre("<g5", "<entry"));
  EXPECT_THAT(toy().ways(Hour::night, "g0", Gait::backward), UnorderedElementsAre("<g1", "<entry"));
}

TEST(WalkingBackwards, APlayerWhoHasLandedFacesTheProperWay) {
  const Board& board = toy().board;
  const auto towards = [&](const char* from, const char* to) {
    return core::unit(board[toy()[to]].at - board[toy()[from]].at);
  };
  EXPECT_EQ(facing(board, Hour::day, toy()["merge"]), towards("merge", "coach"));
  EXPECT_EQ(facing(board, Hour::day, toy()["g0"]), towards("g0", "g1"));
  EXPECT_EQ(facing(board, Hour::night, toy()["g0"]), towards("g0", "g5"));
}

TEST(WalkingBackwards, AGateIsNeverTheOnlyWay) {
  EXPECT_THAT(toy().ways(Hour::day, "short", Gait::backward), UnorderedElementsAre("<gate", "<merge"));
}

TEST(OneWayPaths, NoneCanBeEnteredBackwards) {
  for (const Hour hour : hours) {
    EXPECT_THAT(toy().ways(hour, "further", Gait::backward), ElementsAre("<shop"));
    EXPECT_THAT(toy().ways(hour, "mouth", Gait::backward), ElementsAre("<plate"));
    EXPECT_THAT(toy().ways(hour, "corner", Gait::backward), ElementsAre("<lane"));
  }
}

TEST(OneWayPaths, AReversedPlayerWalksForwardToTheNextMerge) {
  EXPECT_THAT(toy().walk(Hour::day, "start", Gait::backward), ElementsAre("~pier", "~further", "<merge"));
}

TEST(OneWayPaths, AReversedPlayerWalksForwardToTheNextJunction) {
  Names steps = toy().walk(Hour::day, "stop", Gait::backward);
  steps.resize(8);
  EXPECT_THAT(steps,
              ElementsAre("~kerb", "~corner", "~ghost", "~alley", "~mouth", "~road", "<fork", "<road"));
}

TEST(OneWayPaths, TheJoinOffersNoChoiceEvenAtAJunction) {
  const Chart chart(only_board_in(replaced(toy_text(), R"(to = "further")", R"(to = "g0")")));
  EXPECT_THAT(chart.walk(Hour::day, "pier", Gait::backward),
              ElementsAre("~g0", "~g1", "~g2", "~g3", "<g4", "<g3", "<g2"));
  EXPECT_THAT(chart.ways(Hour::night, "g0", Gait::carried), ElementsAre("~g5"));
}

TEST(ReachingTheGhost, ItsPathOpensOnlyInTheNightDirection) {
  EXPECT_THAT(toy().ways(Hour::day, "g2"), ElementsAre("g3"));
  EXPECT_THAT(toy().ways(Hour::night, "g2"), UnorderedElementsAre("g1", "lane"));
  EXPECT_THAT(toy().ways(Hour::day, "g2", Gait::backward), UnorderedElementsAre("<g1", "~lane"));
  EXPECT_THAT(toy().ways(Hour::night, "g2", Gait::backward), ElementsAre("<g3"));
}

TEST(ReachingTheGhost, AReversedPlayerWalksItsPathForward) {
  Names steps = toy().walk(Hour::day, "lane", Gait::carried);
  steps.resize(3);
  EXPECT_THAT(steps, ElementsAre("~corner", "~ghost", "~alley"));
}

Names endings_of(Hour hour, const char* first_step, int steps, bool has_key) {
  Names names;
  for (const Place place : endings(toy().board, hour, {toy()[first_step]}, steps, has_key)) {
    names.push_back(toy().ids[place]);
  }
  return names;
}

TEST(Endings, OnlySpacesUseUpAStep) {
  EXPECT_THAT(endings_of(Hour::day, "far", 1, false), ElementsAre("far"));
  EXPECT_THAT(endings_of(Hour::day, "far", 2, false), ElementsAre("further"));
  EXPECT_THAT(endings_of(Hour::day, "plate", 1, false), ElementsAre("mouth"));
}

TEST(Endings, EveryBranchIsFollowed) {
  EXPECT_THAT(endings_of(Hour::night, "g3", 3, false), UnorderedElementsAre("g1", "lane"));
  EXPECT_THAT(endings_of(Hour::day, "g3", 3, false), UnorderedElementsAre("g5", "mouth"));
}

TEST(Endings, AGateTakesAKey) {
  EXPECT_THAT(endings_of(Hour::day, "fork", 2, false), ElementsAre("far"));
  EXPECT_THAT(endings_of(Hour::day, "fork", 2, true), UnorderedElementsAre("far", "short"));
  const auto steps = [](bool key) {
    return steps_to(toy().board, Hour::day, toy()["short"], key)[toy()["road"]];
  };
  EXPECT_EQ(steps(true), 2);
  EXPECT_EQ(steps(false), unreachable);
}

}  // namespace
}  // namespace party::board_test
