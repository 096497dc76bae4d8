#include "games/quest/rules/combat.hpp"
#include "games/quest/rules/effects.hpp"
#include "quest/rules/party.hpp"

namespace quest {
namespace {

using testing::AllOf;
using testing::Gt;
using testing::Lt;

constexpr Vec2 by_the_den{112, 76};

// Freya, alone by the den, with a monster 2 m north of her.
Party facing_a(std::string_view breed) {
  Party party("wilds");
  party.put(Who::freya, by_the_den);
  party.put(Who::benjamin, {112, 150});
  party.add_monster(breed, by_the_den + north * 2.0F);
  return party;
}

void wait_for_blow(Party& party, Tick early, const Input& meanwhile = {}) {
  for (int tick = 0; tick < 600; ++tick) {
    const Monster& monster = party.site().monsters.at(0);
    if (monster.mood == Mood::winding_up && monster.length - monster.age <= early) return;
    party.tick(meanwhile);
  }
  FAIL() << "it never attacked";
}

TEST(Heroes, ATiltedStickWalksAndAFullOneRuns) {
  for (const float tilt : {0.4F, 1.0F}) {
    Party party;
    party.put(Who::freya, {100, 120});
    party.hold(2, towards(east * tilt));
    EXPECT_NEAR(party.freya().body.at.x - 100, 2 * party.content().tuning.run * tilt, 0.5);
  }
}

TEST(Heroes, WaterHillsidesAndHousesStopThem) {
  const auto end_of_walk = [](Vec2 from, Vec2 way) {
    Party party;
    party.put(Who::freya, from);
    party.hold(3, {.move = to_stick(way), .jump = true});
    return party.freya().body.at;
  };
  EXPECT_THAT(end_of_walk({60, 128}, south).y, AllOf(Gt(133), Lt(134.2)));
  EXPECT_NEAR(end_of_walk({80, 130}, south).y, 137 - hero_radius, 0.01);
  EXPECT_THAT(end_of_walk({112, 155}, south).y, AllOf(Gt(161), Lt(165.1)));
}

TEST(Heroes, AJumpClearsOneCellAndAFallCostsHalfAHeart) {
  const auto cross = [](std::string_view grid) {
    Party party("cave", 1, cave(grid, ""));
    party.put(Who::freya, {5, 3});
    party.hold(0.2F, towards(east));
    party.tick({.move = to_stick(east), .jump = true});
    party.hold(1.2F, towards(east));
    party.hold(0.5F);
    return party.freya();
  };
  EXPECT_GT(cross("\n#########\n#i@_....#\n#########").body.at.x, 8);
  const Hero fallen = cross("\n#########\n#i@____.#\n#########");
  EXPECT_LT(fallen.body.at.x, 6);
  EXPECT_EQ(fallen.body.y, 0);
  EXPECT_EQ(fallen.health, 7);
}

TEST(Heroes, TheyClimbOneLevelAloneAndAnyByALadder) {
  const auto height_reached = [](std::string_view grid, std::string_view things) {
    Party party("cave", 1, cave(grid, things));
    party.put(Who::freya, {5, 3});
    party.hold(4, {.move = to_stick(east), .jump = true});
    party.hold(1);
    return party.freya().body.y;
  };
  EXPECT_EQ(height_reached("\n######\n#i@.1#\n######", ""), level_height);
  EXPECT_EQ(height_reached("\n######\n#i@.2#\n######", ""), 0);
  EXPECT_EQ(height_reached("\n######\n#i@l4#\n######", R"({ mark = "l", kind = "ladder" })"),
            4 * level_height);
  EXPECT_EQ(height_reached("\n######\n#i@l4#\n######", R"({ mark = "l", kind = "ladder", when = ["done"] })"),
            0);
}

TEST(Heroes, TheyClimbOverAThinFence) {
  Party party("port", 1, "map.port.props = [{ at = [60, 112], size = [8, 0.1], height = 1.3 }]");
  party.put(Who::freya, {60, 114});
  party.hold(2, towards(north));
  EXPECT_LT(party.freya().body.at.y, 110);
}

TEST(Heroes, WalkingUpToARuneOrAChestDoesNotClimbIt) {
  for (const std::string kind : {"rune", "chest"}) {
    Party party(
        "cave", 1,
        cave("\n#########\n#i@.x...#\n#########", R"({ mark = "x", name = "it", kind = ")" + kind + "\" }"));
    party.put(Who::freya, {6, 3});
    party.hold(1.5F, towards(east));
    EXPECT_EQ(party.told(EventKind::climbed), 0) << kind;
    party.tick({.act = true});
    party.hold(0.2F);
    EXPECT_TRUE(party.has("it")) << kind;
  }
}

TEST(Heroes, BenjaminThrowsFreyaUpTwoLevels) {
  Party party("cave", 2, cave("\n######\n#i@.2#\n######", ""));
  party.put(Who::freya, {7.4F, 3});
  party.put(Who::benjamin, {6.6F, 3});
  party.tick({}, {.act = true});
  party.hold(1.5F, towards(east));
  EXPECT_EQ(party.freya().body.y, 2 * level_height);
  EXPECT_EQ(party.benjamin().body.y, 0);
}

TEST(Heroes, ALegUpNeedsNoSteeringEvenFromBehindBenjamin) {
  Party party("cave", 1, cave("\n#######\n#i@..2#\n#######", ""));
  party.state.lead = Who::benjamin;
  party.put(Who::benjamin, {8, 3});
  party.put(Who::freya, {5.8F, 3});
  party.tick({.act = true});
  party.hold(1.5F);
  EXPECT_EQ(party.freya().body.y, 2 * level_height);
  EXPECT_EQ(party.state.lead, Who::freya);
}

TEST(Heroes, OnlyFreyaWakesRunesAndOnlyBenjaminMovesWeights) {
  const std::string room = cave("\n########\n#.r.c..#\n#......#\n#i@.b..#\n########", R"(
    { mark = "r", kind = "rune", name = "rune" }, { mark = "c", kind = "crank", name = "crank" },
    { mark = "b", kind = "block", name = "block" })");
  for (const Who who : both_heroes) {
    Party party("cave", 1, room);
    party.state.lead = who;
    party.put(partner_of(who), {3, 7});
    for (const char* name : {"rune", "crank"}) {
      party.put_before(who, name);
      party.state.hero(who).task = {};
      party.tick({.act = true});
      party.hold(0.5F);
      EXPECT_EQ(party.has(name), (who == Who::freya) == (name[0] == 'r')) << name;
    }
    party.put(who, {7.4F, 7});
    party.state.hero(who).task = {};
    party.hold(0.5F, towards(east));
    party.hold(1);
    EXPECT_EQ(party.thing("block").at.x, who == Who::benjamin ? 11 : 9);
    EXPECT_GE(party.told(EventKind::in_vain), 1);
  }
}

TEST(Heroes, TheThirdBlowOfACombinationCountsDouble) {
  Party party = facing_a("cairnback");
  party.hold(0.8F, {.strike = true});
  std::vector<int> blows;
  for (const Event& event : party.events) {
    if (event.kind == EventKind::hit) blows.push_back(event.amount);
  }
  EXPECT_THAT(blows, testing::ElementsAre(2, 2, 4));
}

TEST(Heroes, ACutDoesNotBreakOffAnAttackButTheThirdBlowOrAToolDoes) {
  const auto mood_after = [](const Weapon& weapon, int force) {
    Party party = facing_a("nipper");
    wait_for_blow(party, 20);
    Monster& nipper = party.site().monsters[0];
    hit_monster(party.world(), party.site(), nipper, weapon, party.freya().body.at, force, Who::freya);
    return nipper.mood;
  };
  EXPECT_EQ(mood_after({.damage = 1}, 1), Mood::winding_up);
  EXPECT_EQ(mood_after({.damage = 1}, 2), Mood::flinching);
  EXPECT_EQ(mood_after({.element = Element::pierce, .damage = 1}, 1), Mood::flinching);
}

TEST(Heroes, ABlowCountsDoubleOnADazedMonsterOrOnTheBackOfOneThatIsAfterTheOtherHero) {
  const auto damage = [](Mood mood, Who by, Vec2 side) {
    Party party = facing_a("tusker");
    Monster& tusker = party.site().monsters[0];
    tusker.mood = mood;
    tusker.target = Who::freya;
    hit_monster(party.world(), party.site(), tusker, {.damage = 2}, tusker.body.at + side, 1, by);
    return std::pair(14 - tusker.health, party.told(EventKind::caught_out));
  };
  EXPECT_EQ(damage(Mood::dazed, Who::freya, south), std::pair(4, 1));
  EXPECT_EQ(damage(Mood::chasing, Who::benjamin, north), std::pair(4, 1));
  EXPECT_EQ(damage(Mood::chasing, Who::benjamin, south), std::pair(2, 0));
  EXPECT_EQ(damage(Mood::chasing, Who::freya, north), std::pair(2, 0));
}

TEST(Heroes, LockingOnKeepsThemFacingTheFoe) {
  Party party = facing_a("cairnback");
  party.hold(0.6F, {.move = to_stick(east), .lock = true});
  const Vec2 to_it = core::unit(party.site().monsters[0].body.at - party.freya().body.at);
  EXPECT_GT(glm::dot(party.freya().body.facing, to_it), 0.99F);
  party.tick(towards(east));
  EXPECT_EQ(party.freya().body.facing, east);
}

TEST(Heroes, AGuardStopsABlowFromInFrontAndALateOneDazes) {
  const auto meet = [](Tick early, Vec2 facing) {
    Party party = facing_a("warden");
    wait_for_blow(party, early);
    party.hold(core::to_seconds(early + 2), {.aim = to_stick(facing), .guard = true});
    return std::pair(party.freya().health, party.site().monsters[0].mood);
  };
  EXPECT_EQ(meet(30, north), std::pair(8, Mood::recovering));
  EXPECT_EQ(meet(5, north), std::pair(8, Mood::dazed));
  EXPECT_EQ(meet(30, south), std::pair(6, Mood::recovering));
}

TEST(Heroes, ASlamGoesThroughAGuardAndUnderAJump) {
  for (const bool jumps : {false, true}) {
    Party party = facing_a("cairnback");
    wait_for_blow(party, 12);
    party.tick({.jump = jumps});
    party.hold(0.4F, {.guard = true});
    EXPECT_EQ(party.freya().health, jumps ? 8 : 5);
  }
}

TEST(Heroes, AToolIsHandedOverOnlyFromNearby) {
  Party party("town", 2);
  party.own({"bow"});
  party.put(Who::freya, {112, 112});
  party.put(Who::benjamin, {117, 112});
  EXPECT_EQ(party.give({Verb::hand, party.tool("bow")}), "refusal.too_far");
  party.put(Who::benjamin, {115, 112});
  EXPECT_EQ(party.give({Verb::hand, party.tool("bow")}, 1), "refusal.not_carried");
  EXPECT_EQ(party.give({Verb::hand, party.tool("bow")}), "");
  EXPECT_EQ(party.benjamin().tool, party.tool("bow"));
  EXPECT_FALSE(party.freya().tool);
}

TEST(Heroes, CoinsBuyFoodWhichRestoresHealth) {
  Party party;
  const Command meal{.verb = Verb::eat, .food = party.content().food.find("bread")};
  EXPECT_EQ(party.give(meal), "refusal.no_food");
  party.visit("town_grocer");
  EXPECT_EQ(party.give({Verb::buy}), "");
  EXPECT_EQ(party.give({Verb::buy}), "refusal.coins");
  EXPECT_EQ(party.state.coins, 4);
  EXPECT_EQ(party.give(meal), "refusal.not_hungry");
  party.freya().health = 1;
  EXPECT_EQ(party.give(meal), "");
  EXPECT_EQ(party.freya().health, 5);
  EXPECT_THAT(party.state.rations, testing::IsEmpty());
}

Party charmed(const std::string& charm) {
  Party party("wilds", 1, "keepsake.seal.charm = { " + charm + " }");
  party.state.flags.set("seal");
  party.put(Who::freya, by_the_den);
  party.put(Who::benjamin, {112, 150});
  return party;
}

TEST(Heroes, ACharmSharpensTheSword) {
  Party party = charmed("edge = 1");
  party.add_monster("cairnback", by_the_den + north * 2.0F);
  party.hold(0.2F, {.strike = true});
  EXPECT_EQ(party.site().monsters.at(0).health, 32 - 3);
}

TEST(Heroes, ACharmSoftensAWoundButNeverToNothing) {
  Party party = charmed("padding = 1");
  hurt_hero(party.world(), Who::freya, {.damage = 3});
  hurt_hero(party.world(), Who::benjamin, {.damage = 1, .can_be_guarded = false});
  EXPECT_EQ(party.freya().health, 6);
  EXPECT_EQ(party.benjamin().health, 7);
}

TEST(Heroes, ACharmGivesLongerToParry) {
  for (const bool has_it : {false, true}) {
    Party party = charmed("parry = 0.2");
    party.state.flags.set("seal", has_it);
    party.hold(0.3F, {.guard = true});
    EXPECT_EQ(hurt_hero(party.world(), Who::freya, {by_the_den + north}),
              has_it ? Taken::parried : Taken::on_the_guard);
  }
}

TEST(Heroes, AHeartRaisesTheHealthOfBoth) {
  Party party;
  party.benjamin().health = 1;
  apply(party.world(), {.hearts = 1}, Who::freya);
  EXPECT_EQ(party.freya().health, 10);
  EXPECT_EQ(party.benjamin().health, 10);
}

TEST(Heroes, AFallenOneIsHelpedUpByTheOther) {
  Party party;
  hurt_hero(party.world(), Who::freya, {.damage = 8});
  party.hold(1);
  EXPECT_EQ(party.state.lead, Who::benjamin);
  party.tick({.act = true});
  party.hold(1);
  EXPECT_EQ(party.freya().health, 4);
  EXPECT_EQ(party.freya().task.doing, Doing::free);
}

TEST(Heroes, IfBothFallTheyWakeAtTheEntranceWithAllTheyHadAndTheRoomStartsOver) {
  Party party(
      "cave", 2,
      cave("\n########\n#i@..l.#\n#......#\n########", R"({ mark = "l", kind = "lever", name = "lever" })"));
  party.own({"bow"});
  party.put_before(Who::freya, "lever");
  party.tick({.act = true});
  ASSERT_TRUE(party.has("lever"));
  for (const Who who : both_heroes) hurt_hero(party.world(), who, {.damage = 8});
  party.hold(3);
  EXPECT_TRUE(core::within(party.freya().body.at, {5, 3}, 1));
  EXPECT_EQ(party.freya().health + party.benjamin().health, 16);
  EXPECT_EQ(party.freya().tool, party.tool("bow"));
  EXPECT_EQ(party.state.coins, 10);
  EXPECT_FALSE(party.has("lever"));
}

TEST(Adventure, AShieldTurnsASwordFromInFrontButNotAMalletOrFromBehind) {
  const auto damage = [](const Weapon& weapon, Vec2 side) {
    Party party = facing_a("warden");
    Monster& warden = party.site().monsters[0];
    hit_monster(party.world(), party.site(), warden, weapon, warden.body.at + side);
    return 16 - warden.health;
  };
  EXPECT_EQ(damage({.damage = 2}, south), 0);
  EXPECT_EQ(damage({.damage = 2}, north), 2);
  EXPECT_EQ(damage({.element = Element::blunt, .damage = 2}, south), 4);
}

TEST(Adventure, AShadeIsSolidOnlyInALanternsLight) {
  for (const bool lit : {false, true}) {
    Party party = facing_a("shade");
    if (lit) party.own({"lantern"});
    party.hold(0.2F, {.strike = true});
    EXPECT_EQ(party.site().monsters.at(0).health, lit ? 6 : 8);
  }
}

TEST(Adventure, AGloopSplitsAndItsLairIsClearedOnlyWithTheLastOfIt) {
  Party party = facing_a("gloop");
  party.site().monsters[0].health = 0;
  party.tick();
  ASSERT_EQ(party.site().monsters.size(), 2U);
  EXPECT_FALSE(party.has("den"));
  for (Monster& half : party.site().monsters) half.health = 0;
  party.tick();
  EXPECT_TRUE(party.has("den"));
}

TEST(Adventure, EveryMonsterHurtsAHeroWhoDoesNothingButWindsUpFirst) {
  const Party any;
  for (const std::string& breed : any.content().monster.ids) {
    Party party = facing_a(breed);
    for (int tick = 0; tick < 900 && party.told(EventKind::hurt) == 0; ++tick) party.tick();
    const auto first = [&](EventKind kind) { return std::ranges::find(party.events, kind, &Event::kind); };
    EXPECT_EQ(party.told(EventKind::hurt), 1) << breed;
    EXPECT_LT(first(EventKind::wound_up), first(EventKind::hurt)) << breed;
  }
}

}  // namespace
}  // namespace quest
