// Two heroes, with one player or two.
#include "games/quest/rules/effects.hpp"
#include "games/quest/rules/talking.hpp"
#include "quest/rules/party.hpp"

namespace quest {
namespace {

float apart(const Party& party) {
  return core::distance(party.state.heroes[0].body.at, party.state.heroes[1].body.at);
}

void show(Party& party, std::string_view scene) {
  apply(party.world(), {.scene = party.content().cinematic.find(scene)}, Who::freya);
}

TEST(Cinematics, TheTextGoesOnOnlyWhenBothHaveAccepted) {
  Party party("town", 2);
  show(party, "gift");
  party.give({Verb::next}, 1);
  party.give({Verb::next}, 1);
  EXPECT_EQ(party.state.cinematics.at(0).beat, 0);
  EXPECT_THAT(party.state.cinematics[0].accepted, testing::ElementsAre(false, true));
  party.give({Verb::next}, 0);
  EXPECT_EQ(party.state.cinematics.at(0).beat, 1);
  EXPECT_THAT(party.state.cinematics[0].accepted, testing::Each(false));
}

TEST(Cinematics, OneWhoSkipsDoesNotCutItShortForTheOther) {
  Party party("town", 2);
  show(party, "gift");
  party.give({Verb::skip}, 0);
  party.give({Verb::next}, 1);
  EXPECT_EQ(party.state.cinematics.at(0).beat, 1);
  party.give({Verb::skip}, 1);
  EXPECT_THAT(party.state.cinematics, testing::IsEmpty());
}

TEST(Cinematics, SkippingHasTheSameResultAsWatchingAndTheWorldWaits) {
  const auto after = [](Verb verb) {
    Party party;
    show(party, "gift");
    party.hold(verb == Verb::next ? 3 : 0, towards(east));
    while (!party.state.cinematics.empty()) party.give({verb});
    EXPECT_TRUE(party.has("seal"));
    return core::hash_of(party.state);
  };
  EXPECT_EQ(after(Verb::next), after(Verb::skip));
}

TEST(Talking, ItHoldsOnlyThePlayerWhoBeganIt) {
  Party party("town", 2);
  party.put_before(Who::freya, "gossip_by_day");
  party.put(Who::benjamin, {112, 120});
  party.tick({.act = true});
  const Vec2 stood = party.freya().body.at;
  party.hold(1, towards(south), towards(south));
  EXPECT_EQ(party.freya().body.at, stood);
  EXPECT_GT(party.benjamin().body.at.y, 124);
  EXPECT_EQ(party.give({Verb::next}, 1), "refusal.not_now");
}

TEST(Talking, WhatIsSaidFollowsTheStoryAndGivesOnlyAtItsEnd) {
  Party party;
  party.put_before(Who::freya, "gossip_by_day");
  party.tick({.act = true});
  party.give({Verb::next});
  party.give({Verb::next});
  EXPECT_FALSE(party.has("met"));
  party.give({Verb::next});
  EXPECT_EQ(party.state.coins, 15);
  EXPECT_EQ(party.told(EventKind::journal), 1);
  party.tick({.act = true});
  EXPECT_THAT(lines_of(party.content(), party.state, Who::freya), testing::ElementsAre("You again."));
}

TEST(Talking, TwoWhoSpeakAtOnceAreNotBothRewarded) {
  Party party("town", 2);
  for (const Who who : both_heroes) party.put_before(who, "gossip_by_day");
  party.tick({.act = true}, {.act = true});
  party.tick({.command = Command{Verb::skip}}, {.command = Command{Verb::skip}});
  EXPECT_EQ(party.state.coins, 15);
}

TEST(Switching, TheHeroWhoIsLeftStaysOrFollowsAsTold) {
  for (const Verb verb : {Verb::switch_and_stay, Verb::switch_and_follow}) {
    Party party;
    party.put(Who::freya, {112, 120});
    party.put(Who::benjamin, {114, 120});
    party.give({verb});
    party.hold(2, towards(east));
    EXPECT_GT(party.benjamin().body.at.x, 123);
    EXPECT_EQ(party.freya().body.at == Vec2(112, 120), verb == Verb::switch_and_stay);
    EXPECT_EQ(party.told(EventKind::switched), 1);
  }
}

TEST(Following, OnOpenGroundTheFollowerRunsAlongsideAndNotInFrontOfTheCamera) {
  Party party;
  party.put(Who::freya, {90, 120}, east);
  party.put(Who::benjamin, {86, 120}, east);
  party.benjamin().follows = true;
  party.hold(5, towards(east));
  const Vec2 off = party.benjamin().body.at - party.freya().body.at;
  EXPECT_NEAR(off.x, 0, 0.5);
  EXPECT_GT(std::abs(off.y), 1.2);
}

TEST(Switching, ItWorksInTheAirAndNotForTwoPlayers) {
  Party alone;
  alone.tick({.jump = true});
  EXPECT_EQ(alone.give({Verb::switch_and_stay}), "");
  EXPECT_EQ(Party("town", 2).give({Verb::switch_and_stay}), "refusal.not_now");
}

TEST(TwoWindows, ASecondPlayerJoinsAndLeavesEvenInMidTalk) {
  Party party;
  party.put(Who::benjamin, {112, 120});
  party.hold(1, {}, towards(east));
  EXPECT_EQ(party.benjamin().body.at.x, 112);
  party.give({Verb::join});
  party.put_before(Who::benjamin, "gossip_by_day");
  party.tick({}, {.act = true});
  ASSERT_EQ(party.benjamin().task.doing, Doing::talking);
  EXPECT_EQ(party.give({Verb::leave}, 1), "refusal.not_now");
  party.give({Verb::leave});
  EXPECT_EQ(party.benjamin().task.doing, Doing::free);
  EXPECT_TRUE(Quest::computer(party.state, 1));
}

TEST(Standstill, MonstersIgnoreAStandingHeroButNotAPlayedOne) {
  for (const int players : {1, 2}) {
    Party party("wilds", players);
    party.put(Who::freya, {112, 150});
    party.put(Who::benjamin, {112, 78});
    party.add_monster("nipper", {112, 70});
    party.hold(1);
    EXPECT_EQ(party.told(EventKind::noticed), players - 1);
  }
}

TEST(Standstill, OneWhoIsComeUponRaisesTheAlarmAndDefendsOnTheSpot) {
  Party party("wilds");
  party.put(Who::freya, {112, 150});
  party.put(Who::benjamin, {112, 72}, south);
  party.add_monster("nipper", {112, 70});
  party.hold(10);
  EXPECT_EQ(party.told(EventKind::alerted), 1);
  EXPECT_THAT(party.site().monsters, testing::IsEmpty());
  EXPECT_EQ(party.benjamin().body.at, Vec2(112, 72));
  EXPECT_EQ(party.benjamin().health, 8);
}

TEST(Following, AFollowerHopsAFenceAndGoesRoundAHutButShoutsFromBehindAWall) {
  for (const std::string prop : {"size = [0.2, 60], height = 0.9", "size = [4, 4]", "size = [1, 60]"}) {
    Party party("port", 1, "map.port.props = [{ at = [60, 112], " + prop + " }]");
    const bool is_a_wall = prop == "size = [1, 60]";
    party.put(Who::freya, {prop.ends_with("0.9") ? 57 : 63, 112});
    party.put(Who::benjamin, {55, 112});
    party.benjamin().follows = true;
    party.hold(6, towards(east));
    EXPECT_EQ(party.told(EventKind::shouted), int{is_a_wall}) << prop;
    EXPECT_EQ(party.benjamin().follows, !is_a_wall) << prop;
    EXPECT_EQ(apart(party) < 6, !is_a_wall) << prop;
  }
}

TEST(Following, ItStandsStillAsSoonAsTheLeaderClimbs) {
  Party party("cave", 1, cave("\n#######\n#i@.11#\n#######", ""));
  while (party.told(EventKind::climbed) == 0) party.tick(towards(east));
  party.tick();
  EXPECT_FALSE(party.benjamin().follows);
}

TEST(Following, ItNeverWalksOffAnEdgeAndFindsItsWayOverOnlyOnceThePuzzleIsSolved) {
  Party party("cave", 1, cave("\n############\n#i@____....#\n############", ""));
  party.put(Who::freya, {19, 3}, east);
  party.give({Verb::call});
  party.hold(4);
  EXPECT_NEAR(party.benjamin().body.at.x, 5.8, 0.4);
  EXPECT_EQ(party.told(EventKind::plunged), 0);
  party.state.flags.set("done");
  party.tick();
  party.give({Verb::call});
  party.hold(3);
  EXPECT_GT(party.benjamin().body.at.x, 14);
  EXPECT_EQ(party.benjamin().body.y, 0);
}

TEST(LeavingAMap, ALonePlayersCompanionComesThroughFromAnywhereAndTurnsUpBehind) {
  Party party;
  party.put(Who::freya, {222, 112});
  party.put(Who::benjamin, {100, 120});
  party.hold(0.6F, towards(east));
  EXPECT_EQ(party.map_of(Who::freya), "wilds");
  EXPECT_EQ(party.map_of(Who::benjamin), "wilds");
  while (party.told(EventKind::arrived) == 0) party.tick(towards(east));
  EXPECT_GT(party.freya().body.at.x - party.benjamin().body.at.x, 6);
}

TEST(LeavingAMap, OfTwoPlayersTheFirstIsToldToWaitAtABorderOrADoor) {
  for (const auto& [from, way, beyond] :
       {std::tuple(Vec2(220, 112), east, "wilds"), std::tuple(Vec2(160, 104), north, "cave")}) {
    Party party("town", 2);
    party.put(Who::freya, from);
    party.put(Who::benjamin, from - way * 4.0F);
    party.hold(way == east ? 2 : 0.7F, towards(way));
    EXPECT_EQ(party.map_of(Who::freya), "town");
    EXPECT_TRUE(party.freya().waiting);
    EXPECT_EQ(party.told(EventKind::waiting), 1);
    party.hold(1.7F, {}, towards(way));
    EXPECT_EQ(party.map_of(Who::freya), beyond);
    EXPECT_FALSE(party.state.parted());
  }
}

TEST(LeavingAMap, HeroesWhomTheStoryPartsEachMoveOnTheirOwnMapUntilTheyMeet) {
  Party party("town", 2);
  show(party, "sinkhole");
  party.tick({.command = Command{Verb::skip}}, {.command = Command{Verb::skip}});
  EXPECT_EQ(party.map_of(Who::benjamin), "cave");
  EXPECT_EQ(party.state.sites.size(), 2U);
  EXPECT_TRUE(party.has("parted"));
  party.hold(1.5F, {}, towards(core::unit(flat(party.foot_of("cave_exit")) - party.benjamin().body.at)));
  EXPECT_EQ(party.map_of(Who::benjamin), "town");
  EXPECT_FALSE(party.has("parted"));
  EXPECT_EQ(party.state.sites.size(), 1U);
}

TEST(SeamlessBorders, CrossingKeepsTheStrideAndTheNextMapIsFrozenUntilThen) {
  Party party;
  party.put(Who::freya, {220, 115});
  while (party.told(EventKind::crossed) == 0) {
    ASSERT_EQ(party.state.sites.size(), 1U);
    party.tick(towards(east));
  }
  EXPECT_EQ(party.freya().body.at, Vec2(0, 115));
  EXPECT_NEAR(party.freya().body.velocity.x, party.content().tuning.run, 0.01);
  EXPECT_EQ(party.site().clock, 0);
}

}  // namespace
}  // namespace quest
