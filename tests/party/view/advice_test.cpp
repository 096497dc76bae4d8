// What a person is told before they choose.
#include "party/rules/boards.hpp"
#include "party/view/table.hpp"

namespace party {
namespace {

// The person is asked that at `place` of the small board, with the star on its high road.
State at_the_works(Topic topic, Place place) {
  State state = Party::start(rulebook().content, party::Setup{}, 1);
  state.board = works::board();
  for (Player& player : state.players) player.place = works::start;
  state.players[0].place = place;
  state.star = works::high_road;
  state.turn = 1;
  state.agenda = {Question{topic}};
  return state;
}

TEST(Stars, ARollAndEachItemOfDiceGiveTheirChanceOfReachingIt) {
  State state = at_the_works(Topic::turn, works::road_2);
  state.players[0].bag = {item("twin_dice")};
  Table table(state);
  EXPECT_THAT(table.text(), HasSubstr("Steps to the star: 6\n"));
  EXPECT_THAT(table.text(), HasSubstr("Chance of reaching the star: 50%"));
  EXPECT_THAT(table.text(), HasSubstr("The star costs 20, and you have 10"));
  table.reach("Twin Dice");
  EXPECT_THAT(table.text(), HasSubstr("Chance of reaching the star: 90%"));
}

TEST(Items, AimingLeadBootsSaysWhatTheyWouldDoToTheRivalsChance) {
  State state = at_the_works(Topic::turn, works::start);
  state.players[0].bag = {item("lead_boots")};
  state.players[2].place = works::road_2;
  Table table(state);
  table.choose("Lead Boots");
  table.reach("Wren");
  EXPECT_THAT(table.text(), HasSubstr("50% now, 0% after this"));
}

TEST(Items, AimingCountsTheRivalsBestDiceAndSaysIfTheyCannotPay) {
  State state = at_the_works(Topic::turn, works::start);
  state.players[0].bag = {item("lead_boots")};
  state.players[1].place = state.players[2].place = works::road_2;
  state.players[2].bag = {item("twin_dice"), item("triple_dice")};
  state.players[2].coins = 20;
  Table table(state);
  table.choose("Lead Boots");
  table.reach("Old Orrin");
  EXPECT_TRUE(table.shows("Cannot pay for the star yet"));
  table.reach("Wren");
  EXPECT_THAT(table.text(), HasSubstr("With Triple Dice: 99% now"));
  EXPECT_FALSE(table.shows("Cannot pay for the star yet"));
  EXPECT_THAT(table.layout_faults(), IsEmpty());
}

TEST(Items, AShopShowsAllItsWaresAndWarnsOfSpendingTheStarsPrice) {
  State state = at_the_works(Topic::shop, works::road_2);
  state.go.steps = 2;
  state.players[0].coins = 25;
  Table table(state);
  EXPECT_TRUE(table.shows("Star Lantern") && table.shows("Buy nothing"));
  EXPECT_FALSE(table.shows("Leaves too few coins"));
  table.reach("Twin Dice");
  EXPECT_TRUE(table.shows("Leaves too few coins"));
}

TEST(ParcelCart, WarnsOfAnOrderThatWouldComeAfterTheLastTurn) {
  State state = at_the_works(Topic::cart, works::road_2);
  state.turns = 10;
  EXPECT_FALSE(Table(state).shows("Too late"));
  state.turn = 7;
  EXPECT_TRUE(Table(state).shows("Too late: turn 10 is due to be the last"));
}

TEST(ShiftingGears, AJunctionCountsTheStepsAsTheGearsWillRunAndSuggestsThatWay) {
  State state = at_the_works(Topic::path, works::rim_3);
  state.star = works::low_road;
  state.go.steps = 1;
  EXPECT_THAT(Table(state).text(), HasSubstr("Steps to the star: 3\nCould end on"));
  state.clock.turn = state.clock.length;
  EXPECT_THAT(Table(state).text(), HasSubstr("Steps to the star: 3\nAs night falls: 7\n"));

  // The road is a step longer by day, but the dusk leaves it alone.
  state.board.places[works::road_0].next.push_back(works::low_road);
  EXPECT_THAT(Table(state).text(), HasSubstr("Steps to the star: 4\nCould end on"));
}

TEST(Finale, TheMapGivesTheWayAtEachHourAndTheRaceForTheBonusStars) {
  State state = at_the_works(Topic::turn, works::rim_0);
  state.players[1].minigame_coins = 40;
  state.players[3].happenings = 2;
  Table table(state);
  table.hold("Q");
  table.wait(2);
  EXPECT_THAT(table.text(),
              HasSubstr("Star by day: 4\nStar by night: 4\nBonus stars\nWinnings\n0\n40\n0\n0\n"));
  EXPECT_THAT(table.text(), HasSubstr("Happenings\n0\n0\n0\n2\n"));
}

}  // namespace
}  // namespace party
