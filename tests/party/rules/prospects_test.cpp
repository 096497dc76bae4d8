#include "games/party/rules/prospects.hpp"

#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::ElementsAre;

Route route_of(const Rig& rig, Seat seat = 0) {
  return route_to_star(rig.state, next_move(rig.content, rig.state, seat));
}

TEST(Stars, TheChanceOfOneIsThatOfTheRollsWhichAreOfferedIt) {
  for (const bool reversed : {false, true}) {
    int offers = 0;
    float chance = 0;
    for (int face = 1; face <= 10; ++face) {
      Rig rig(ring_with({Kind::blue, Kind::waypoint}), reversed ? 12 : 0);
      rig.state.star = 5;
      rig.me().coins = 20;
      rig.me().reversed = reversed;
      chance = chance_of_star(rig.state, next_move(rig.content, rig.state, 0));
      rig.roll(face);
      if (rig.topic() == Topic::star) ++offers;
    }
    EXPECT_EQ(offers, reversed ? 4 : 7);
    EXPECT_NEAR(chance, offers / 10.0, 1e-5);
  }
}

TEST(Stars, SomeoneWhoStandsOnOneHasALapToGo) {
  Rig rig(ring_with(), 5);
  rig.state.star = 5;
  EXPECT_EQ(route_of(rig).steps, ring_size);
}

TEST(Stars, TheWayToOneGoesThroughAGateOnlyWithAKey) {
  Rig rig(ring_with_fork(Kind::gate));
  rig.state.star = 10;
  EXPECT_EQ(route_of(rig).steps, 10);
  rig.me().bag = items({"gate_key"});
  EXPECT_THAT(route_of(rig).places, ElementsAre(1, fork, fork + 1, 10));
  EXPECT_EQ(route_of(rig).steps, 3);
}

TEST(ShiftingGears, WhoeverHasMovedBeforeDuskIsReckonedByTheNightsGears) {
  Rig rig(works::board(), works::rim_0);
  rig.state.star = works::low_road;
  rig.state.clock.turn = rig.state.clock.length;
  EXPECT_EQ(route_of(rig).steps, 6);
  rig.state.go.seat = 1;
  EXPECT_EQ(route_of(rig).steps, 2);
}

}  // namespace
}  // namespace party
