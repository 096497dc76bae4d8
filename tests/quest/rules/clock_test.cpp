#include "games/quest/rules/effects.hpp"
#include "quest/rules/party.hpp"

namespace quest {
namespace {

// Of game time, in a second of this input once the clock has found its pace.
Tick pace_with(Party& party, const Input& input) {
  party.hold(1.5F, input);
  const Tick before = party.state.clock.time;
  party.hold(1, input);
  return party.state.clock.time - before;
}

void bring_dusk_near(Party& party) {
  party.state.clock.time = Clock::half_day - 2;
}

TEST(WorldClock, DayAndNightLastTwelveMinutesEach) {
  Party party("cave");
  party.state.clock.time = 0;
  for (const bool night : {true, false}) {
    party.hold(12 * 60 - 0.5F);
    EXPECT_NE(party.has("night"), night);
    party.hold(0.5F);
    EXPECT_EQ(party.has("night"), night);
  }
  EXPECT_EQ(party.state.clock.day(), 2);
  EXPECT_EQ(party.state.clock.hour(), 6);
}

TEST(WorldClock, OnlyTravelInTheWildsWithNoFightNearRunsSixTimesAsFast) {
  Party wilds("wilds");
  EXPECT_EQ(pace_with(wilds, towards(east)), 360);
  EXPECT_EQ(pace_with(wilds, {}), 60);
  wilds.put(Who::freya, {100, 76});
  wilds.add_monster("cairnback", {104, 70});
  EXPECT_EQ(pace_with(wilds, towards(east)), 60);
  Party town;
  EXPECT_EQ(pace_with(town, towards(west)), 60);
}

TEST(WorldClock, AnInnLetsThemSleepUntilDawnOrDuskAndHeals) {
  for (const auto& [verb, hour, day] :
       {std::tuple(Verb::sleep_until_dusk, 18, 1), std::tuple(Verb::sleep_until_dawn, 6, 2)}) {
    Party party;
    party.freya().health = 1;
    EXPECT_EQ(party.give({verb}), "refusal.not_now");
    party.visit("town_host");
    EXPECT_EQ(party.give({verb}), "");
    party.hold(2.5F);
    EXPECT_NEAR(party.state.clock.hour(), hour, 0.05);
    EXPECT_EQ(party.state.clock.day(), day);
    EXPECT_EQ(party.freya().health, 8);
    EXPECT_EQ(party.state.coins, 5);
  }
}

TEST(DawnAndDusk, PeopleAndMonstersAreExchangedBehindTheStill) {
  Party town;
  bring_dusk_near(town);
  town.hold(0.5F);
  const Vec2 stood = town.freya().body.at;
  EXPECT_EQ(town.told(EventKind::dusk), 1);
  EXPECT_TRUE(town.thing("gossip_by_day").here);
  town.hold(1, towards(west));
  EXPECT_GT(town.state.clock.still, 0);
  EXPECT_FALSE(town.thing("gossip_by_day").here);
  EXPECT_TRUE(town.thing("gossip_by_night").here);
  EXPECT_EQ(town.freya().body.at, stood);

  Party wilds("wilds");
  bring_dusk_near(wilds);
  wilds.hold(3);
  EXPECT_EQ(wilds.site().monsters.size(), 1U);
  wilds.state.clock.time = 2 * Clock::half_day;
  wilds.hold(3);
  EXPECT_THAT(wilds.site().monsters, testing::IsEmpty());
}

TEST(DawnAndDusk, ItWaitsForAFightAndForAConversation) {
  Party fight("wilds");
  fight.put(Who::freya, {112, 80});
  fight.add_monster("cairnback", {112, 70});
  bring_dusk_near(fight);
  fight.hold(1);
  EXPECT_EQ(fight.told(EventKind::dusk), 0);
  fight.site().monsters.clear();
  fight.tick();
  EXPECT_EQ(fight.told(EventKind::dusk), 1);

  Party talk("town", 2);
  talk.put_before(Who::freya, "gossip_by_day");
  talk.tick({.act = true});
  bring_dusk_near(talk);
  talk.hold(1);
  EXPECT_EQ(talk.told(EventKind::dusk), 0);
  talk.give({Verb::skip});
  EXPECT_EQ(talk.told(EventKind::dusk), 1);
}

TEST(DawnAndDusk, InADungeonThereIsWordOfItAndNoStill) {
  Party party("cave");
  bring_dusk_near(party);
  party.hold(0.1F);
  EXPECT_EQ(party.told(EventKind::dusk), 1);
  EXPECT_EQ(party.state.clock.still, 0);
  EXPECT_TRUE(party.has("night"));
}

}  // namespace
}  // namespace quest
