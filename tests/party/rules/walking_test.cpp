#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::ElementsAre;
using testing::UnorderedElementsAre;

// Seat 0 has rolled on the small board with a gear, and walked as far as it could without a choice.
Rig walked(Hour hour, Place from, Gait gait, int roll) {
  Rig rig(works::board(), from);
  rig.state.clock.hour = hour;
  if (gait == Gait::backward) {
    rig.me().bag = items({"backspring"});
    rig.use("backspring", 0);
  }
  rig.roll(roll);
  return rig;
}

Place ending(Hour hour, Place from, Gait gait, int roll) {
  Rig rig = walked(hour, from, gait, roll);
  EXPECT_EQ(rig.count(Topic::path), 0);
  return rig.me().place;
}

std::vector<Place> ways_offered(const Rig& rig) {
  std::vector<Place> ways;
  for (const Choice& choice : rig.offered()) ways.push_back(choice.command.place);
  return ways;
}

TEST(ShiftingGears, APlayerSteppingOntoAGearFollowsItsDirectionForTheHour) {
  EXPECT_EQ(ending(Hour::day, works::road_3, Gait::forward, 2), works::rim_1);
  EXPECT_EQ(ending(Hour::night, works::road_3, Gait::forward, 2), works::rim_5);
}

TEST(ShiftingGears, APlayerStandingOnAGearTurnsRoundAtEachChange) {
  for (const Hour hour : core::enum_values<Hour>) {
    Rig rig(works::board(), hour == Hour::day ? works::rim_5 : works::rim_1);
    rig.state.clock = {.hour = hour, .turn = 3};
    rig.roll(1);
    rig.go(works::rim_0);
    rig.idle_to(2);
    rig.roll(1);
    EXPECT_EQ(rig.me().place, hour == Hour::day ? works::rim_5 : works::rim_1);
  }
}

TEST(ShiftingGears, AJunctionOnAGearWorksBothWaysAndOffItEveryoneWalksForward) {
  for (const Hour hour : core::enum_values<Hour>) {
    Rig rig = walked(hour, works::rim_3, Gait::forward, 3);
    EXPECT_THAT(ways_offered(rig),
                UnorderedElementsAre(works::day_plate, hour == Hour::day ? works::rim_4 : works::rim_2));
    rig.go(works::day_plate);
    EXPECT_EQ(rig.me().place, works::road_0);
  }
}

TEST(WalkingBackwards, BackwardsOnAGearAtNightIsTheDaytimeDirection) {
  EXPECT_EQ(ending(Hour::day, works::rim_4, Gait::backward, 1), works::rim_3);
  EXPECT_EQ(ending(Hour::night, works::rim_4, Gait::backward, 1), works::rim_5);
}

TEST(WalkingBackwards, BackingIntoAMergeOffersEachPathThatFeedsIt) {
  Rig rig = walked(Hour::day, works::road_0, Gait::backward, 2);
  EXPECT_THAT(ways_offered(rig), UnorderedElementsAre(works::high_road, works::low_road));
  rig.go(works::low_road);
  EXPECT_EQ(rig.me().place, works::low_road);
}

TEST(WalkingBackwards, TheEntranceOfAGearOffersTheChoiceToo) {
  EXPECT_THAT(ways_offered(walked(Hour::night, works::rim_5, Gait::backward, 2)),
              UnorderedElementsAre(works::road_3, works::rim_1));
}

TEST(WalkingBackwards, AfterLandingAnywhereTheNextMoveIsForward) {
  const auto next_step = [](Hour hour, Place from) {
    Rig rig = walked(hour, from, Gait::backward, 1);
    EXPECT_FALSE(rig.me().reversed);
    rig.idle_to(2);
    rig.roll(1);
    return rig.me().place;
  };
  EXPECT_EQ(next_step(Hour::day, works::road_3), works::road_3);
  EXPECT_EQ(next_step(Hour::day, works::road_0), works::road_0);
  EXPECT_EQ(next_step(Hour::night, works::rim_5), works::rim_5);
}

TEST(OneWayPaths, ABackwardWalkerIsOfferedNeitherThePierNorTheAlley) {
  EXPECT_EQ(ending(Hour::day, works::road_3, Gait::backward, 4), works::merge);
}

TEST(OneWayPaths, AReversedPlayerOnOneWalksForwardToTheNextJunctionOrMerge) {
  EXPECT_EQ(ending(Hour::day, works::start, Gait::backward, 4), works::rim_0);
  EXPECT_THAT(ways_offered(walked(Hour::day, works::start, Gait::backward, 5)),
              UnorderedElementsAre(works::road_3, works::rim_5));
}

TEST(OneWayPaths, TheStrideIntoTheAlleyLeavesTimeForAFade) {
  Rig rig = walked(Hour::day, works::lane, Gait::forward, 1);
  rig.send(0, {.command = Command{Verb::decline}});
  EXPECT_EQ(rig.state.now<Stride>()->to, works::alley);
  EXPECT_GE(core::to_seconds(rig.state.length), 1);
}

TEST(ReachingTheGhost, ItTakesNightOrWalkingBackwardsByDay) {
  EXPECT_EQ(ending(Hour::day, works::rim_0, Gait::forward, 3), works::rim_3);
  for (const auto& [hour, gait] : {std::pair{Hour::night, Gait::forward}, {Hour::day, Gait::backward}}) {
    Rig rig = walked(hour, works::rim_2, gait, 3);
    rig.go(works::lane);
    EXPECT_EQ(rig.topic(), Topic::ghost);
  }
}

TEST(ReachingTheGhost, TheSquaresCoachSetsDownSevenSpacesBeforeHim) {
  for (const int roll : {7, 8}) {
    const Board square = clockwork_square();
    const Place coach = first_place_of(square, Kind::coach);
    Rig rig(square, ways_on(square, Hour::night, {coach, Gait::backward}).front().place);
    rig.state.clock.hour = Hour::night;
    rig.me().coins = 30;
    rig.roll(roll);
    rig.answer({Verb::accept});
    EXPECT_EQ(rig.count(Topic::ghost), roll - 7);
    EXPECT_LT(square[square.drop_off].at.x, 0);
  }
}

TEST(TurningGear, EveryoneOnItIsSetDownAtItsExitForTheHourAtNoCost) {
  for (const Hour hour : core::enum_values<Hour>) {
    Rig rig(works::board(), hour == Hour::day ? works::rim_1 : works::rim_3);
    rig.state.clock.hour = hour;
    rig.state.turn = 18;
    rig.player(1).place = works::rim_2;
    rig.player(2).place = works::rim_5;
    rig.player(3).place = works::road_3;
    rig.roll(1);
    if (hour == Hour::night) rig.go(works::rim_2);
    const Place exit = hour == Hour::day ? works::day_plate : works::night_plate;
    const auto place = [&](Seat seat) { return rig.player(seat).place; };
    EXPECT_THAT((std::array{place(0), place(1), place(2), place(3)}),
                ElementsAre(exit, exit, exit, works::road_3));
    EXPECT_THAT(rig.coins(), testing::Each(10));
    EXPECT_EQ(rig.count(News::duel), 0);
    EXPECT_EQ(rig.me().happenings, 1);
    EXPECT_EQ(rig.player(1).happenings, 0);
    EXPECT_EQ(rig.state.tally.gear, 1);
  }
}

// Each place of a gear that a path enters, with that path's last place. One-way paths are left out.
std::vector<std::pair<Place, Place>> gear_entrances(const Board& board) {
  std::vector<std::pair<Place, Place>> entrances;
  for (Place from = 0; from < board.size(); ++from) {
    for (const Place to : board[from].next) {
      if (board[to].gear != no_gear && board[to].gear != board[from].gear && !board[from].one_way)
        entrances.emplace_back(to, from);
    }
  }
  return entrances;
}

TEST(WalkingBackwards, WhereverAPathEntersAGearThereIsAChoiceAtBothHours) {
  for (const std::string& id : shipped_games().board.ids) {
    const Board board = chosen_board(shipped_games().board, {id});
    EXPECT_GE(gear_entrances(board).size(), board.gears.size());
    for (const auto& [entrance, path] : gear_entrances(board)) {
      for (const Hour hour : core::enum_values<Hour>) {
        SCOPED_TRACE(id + ", place " + std::to_string(entrance) + ", " + std::string(core::name_of(hour)));
        Rig rig(board, entrance);
        rig.state.clock.hour = hour;
        rig.me().reversed = true;
        rig.roll(1);
        ASSERT_EQ(rig.count(Topic::path), 1);
        ASSERT_EQ(rig.me().place, entrance);
        EXPECT_EQ(rig.refusal({.verb = Verb::go, .place = path}), "");
        const auto gear_of = [&](const Choice& choice) { return board[choice.command.place].gear; };
        EXPECT_EQ(std::ranges::count(rig.offered(), board[entrance].gear, gear_of), 1);
      }
    }
  }
}

}  // namespace
}  // namespace party
