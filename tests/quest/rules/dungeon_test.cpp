#include "quest/rules/party.hpp"

namespace quest {
namespace {

// A switch `s` beside a gate that it opens.
Party with_switch(std::string_view kind, std::string_view keys = "") {
  Party party(
      "cave", 1,
      cave(
          "\n#######\n#.s...#\n#.....#\n#.....#\n#i@#g##\n#..#..#\n#######",
          R"({ mark = "g", kind = "gate", name = "gate", when = ["switch"] }, { mark = "s", name = "switch", kind = ")" +
              std::string(kind) + "\"" + std::string(keys) + "}"));
  party.put(Who::benjamin, {3, 11});
  party.put_before(Who::freya, "switch", 1.5F);
  return party;
}

bool is_passable(Party& party) {
  party.put(party.state.lead, {9, 7});
  party.hold(0.8F, towards(south));
  return party.state.hero(party.state.lead).body.at.y > 9.5F;
}

TEST(Dungeons, ARuneHoldsAGateOnlyWhileFreyaStaysAtIt) {
  Party party = with_switch("rune");
  party.tick({.act = true});
  party.give({Verb::switch_and_stay});
  party.hold(1);
  EXPECT_TRUE(is_passable(party));
  party.give({Verb::switch_and_stay});
  party.hold(0.3F, towards(south));
  party.hold(1);
  EXPECT_FALSE(is_passable(party));
}

TEST(Dungeons, ATimedSwitchGoesOffAndOneThatKeepsDoesNot) {
  for (const bool keeps : {false, true}) {
    Party party = with_switch("lever", keeps ? ", keeps = true" : ", seconds = 3");
    party.tick({.act = true});
    party.hold(2.9F);
    EXPECT_TRUE(party.has("switch"));
    party.tick({.act = keeps});
    party.hold(0.2F);
    EXPECT_EQ(party.has("switch"), keeps);
  }
}

TEST(Dungeons, EachTargetAnswersToItsOwnToolAndToNoOther) {
  const std::map<std::string, std::string> wanted{
      {"brazier", "lantern"}, {"vane", "bellows"}, {"peg", "mallet"}, {"chime", "flute"},
      {"font", "frost_rod"},  {"mound", "spade"},  {"ripple", "rod"}, {"cracked_rock", "bombs"}};
  for (const auto& [kind, right] : wanted) {
    Party party = with_switch(kind);
    const State before = party.state;
    for (const std::string& tool : party.content().tool.ids) {
      party.state = before;
      party.own({tool});
      party.tick({.use = true});
      party.hold(2.5F);
      EXPECT_EQ(party.has("switch"), tool == right) << tool << " on " << kind;
    }
  }
}

TEST(Dungeons, AToolFindsATargetAtArmsLengthWhicheverWayTheHeroFaces) {
  for (const Vec2 facing : {east, south, west}) {
    Party party = with_switch("brazier");
    party.own({"lantern"});
    party.freya().body.facing = facing;
    party.tick({.use = true});
    party.hold(1);
    EXPECT_TRUE(party.has("switch")) << facing.x << ", " << facing.y;
  }
}

TEST(Dungeons, AnArrowPassesAGatesBarsAndAHookHaulsOverAPit) {
  Party party("cave", 1, cave("\n###########\n#i@..g...e#\n#.._____.a#\n###########", R"(
    { mark = "g", kind = "gate", when = ["done"], turn = 90 }, { mark = "e", kind = "eye", name = "eye" },
    { mark = "a", kind = "anchor" })"));
  party.own({"grapple", "bow"});
  party.put(Who::freya, {5, 3}, east);
  party.tick({.use = true});
  party.hold(1.5F);
  EXPECT_TRUE(party.has("eye"));
  party.give({Verb::select, party.tool("grapple")});
  party.put(Who::freya, {5, 5}, east);
  party.tick({.use = true});
  party.hold(2.5F);
  EXPECT_TRUE(core::within(party.freya().body.at, {19, 5}, 0.6F));
}

TEST(Dungeons, AHeavyPlateNeedsBenjaminOrABlock) {
  Party party("cave", 2, cave("\n########\n#i@.bp.#\n#......#\n########", R"(
    { mark = "b", kind = "crate" }, { mark = "p", kind = "heavy_plate", name = "plate" })"));
  for (const Who who : both_heroes) {
    party.put(who, {11, 3});
    party.tick();
    EXPECT_EQ(party.has("plate"), who == Who::benjamin);
    party.put(who, {7.4F, 3});
  }
  party.hold(0.5F, towards(east));
  party.hold(1);
  EXPECT_TRUE(party.has("plate"));
}

TEST(Dungeons, ALiftCarriesItsPassengerOverAPit) {
  Party party("cave", 1, cave("\n##########\n#i@l___..#\n##########", R"(
    { mark = "l", kind = "lift", by = [3, 0, 1], seconds = 2, when = ["met"] })"));
  party.put(Who::freya, {7, 3});
  party.state.flags.set("met");
  party.hold(2.5F);
  EXPECT_NEAR(party.freya().body.at.x, 13, 0.01);
  EXPECT_EQ(party.freya().body.y, level_height);
}

TEST(NeverStranded, AResetPutsAPuzzleBackAndASolvedRoomStaysOpen) {
  Party party("cave", 1, cave("\n#########\n#i@.b..##\n#...l.g.#\n#########", R"(
    { mark = "b", kind = "crate", name = "crate" }, { mark = "l", kind = "lever", name = "lever", keeps = true },
    { mark = "g", kind = "gate", name = "gate", when = ["lever", "met"] })"));
  party.put(Who::freya, {7.6F, 5}, east);
  party.tick({.act = true});
  party.put(Who::freya, {7.4F, 3});
  party.hold(2, towards(east));
  ASSERT_TRUE(party.has("lever") && party.thing("crate").at.x > 11);
  party.hold(1);
  party.give({Verb::reset});
  EXPECT_FALSE(party.has("lever"));
  EXPECT_EQ(party.thing("crate").at.x, 9);
  EXPECT_FALSE(party.thing("gate").on);
  party.state.flags.set("done");
  party.tick();
  party.give({Verb::reset});
  EXPECT_EQ(party.thing("gate").open, 1);
}

TEST(NeverStranded, SlippingIntoALaterRoomDoesNotMoveTheEntrancePastAnUnsolvedOne) {
  Party party("cave", 1,
              cave("\n######\n#i@...\n######", "") +
                  "[[map.cave.rooms]]\nid = 'next'\nat = [5, 0]\ngrid = '''\n#####\n..@.#\n#####'''");
  party.hold(2, towards(east));
  party.give({Verb::reset});
  EXPECT_LT(party.freya().body.at.x, 7);
  party.state.flags.set("done");
  party.hold(2, towards(east));
  party.give({Verb::reset});
  EXPECT_GT(party.freya().body.at.x, 14);
}

TEST(Dungeons, ABossIsHurtOnlyWhileDazedAndLosesOnePhaseEachTime) {
  Party party("cave", 2,
              cave("\n########\n#..m...#\n#......#\n#i@...p#\n########", R"(
    { mark = "m", kind = "lair", monster = "ogre", name = "ogre" }, { mark = "p", kind = "plate", name = "plate", keeps = true })") +
                  R"(
    [monster.ogre]
    health = 8
    speed = 0
    heft = 100
    daze = 20
    phases = [{ dazed_by = ["plate"], attacks = [{ range = 0.2 }] }, { dazed_by = ["plate"], attacks = [{ range = 0.2 }] }])");
  const auto belabour = [&] {
    party.put(Who::freya, {7, 4.8F});
    party.hold(1.4F, {.strike = true});
    party.hold(0.6F);
  };
  const auto tread = [&] {
    party.put(Who::benjamin, {13, 7});
    party.tick();
    party.put(Who::benjamin, {3, 7});
  };
  belabour();
  EXPECT_EQ(party.site().monsters.at(0).health, 8);
  tread();
  belabour();
  EXPECT_EQ(party.site().monsters.at(0).health, 4);
  EXPECT_FALSE(party.has("plate"));
  tread();
  belabour();
  EXPECT_TRUE(party.has("ogre"));
  EXPECT_EQ(Quest::status(party.state).summary.bosses_defeated, 1);
}

std::string mistakes_in(const std::string& mod) {
  core::Problems problems;
  Quest::load(small_library(mod), problems);
  return core::to_string(problems);
}

TEST(ContentErrors, CheckNamesWhatLeadsOrRefersToNothingWithItsFileAndLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"(map.port.exits = [{ to = "wilds", at = [0, 112] }, { to = "town", at = [112, 0] }])",
       "leads nowhere: 'town' is not beyond"},
      {R"(map.port.exits = [{ to = "wilds", at = [0, 112] }, { to = "wilds", at = [0, 100] }])",
       "'wilds' has no exit back at [224, 100]"},
      {R"(map.port.exits = [{ to = "atlantis", at = [0, 112] }])", "atlantis"},
      {R"(map.isle = { tile = [5, 5], vales = [{ points = [[9, 9, 0]] }] })",
       "no exit or door leads to this map"},
      {R"(person.host.topics = [{ when = ["a_dragon"], lines = ["Oh."] }, { lines = ["So."] }])",
       "nothing sets the flag 'a_dragon'"},
      {R"(person.host.topics = [{ lines = ["nobody: Hello."] }])", "there is nobody called 'nobody'"},
      {R"(person.host.topics = [{ when = ["night"], lines = ["Oh."] }])",
       "the last topic must have no `when`"},
      {R"(quest.errand.goals = [{ done = ["never"], map = "town" }])", "nothing sets the flag 'never'"},
      {R"(quest.errand.goals = [{ done = ["met"], map = "town", steps = [{ on = "thin_air" }] }])",
       "no thing is named 'thin_air'"},
      {R"(cinematic.sinkhole.moves = [{ to = "the_moon" }])", "no thing is named 'the_moon'"},
      {R"(map.port.things = [{ kind = "chest", name = "box", at = [9, 112] }])",
       "another thing or room is named 'box'"},
      {R"(map.port.things = [{ kind = "lair", at = [9, 112] }])", "has a `monster`"},
      {cave("\n####\n#i@x\n####", ""), "row 2, column 4: no thing has this mark"}};
  EXPECT_EQ(mistakes_in(""), "");
  for (const auto& [mod, cause] : cases)
    EXPECT_THAT(mistakes_in(mod), testing::AllOf(testing::HasSubstr(cause),
                                                 testing::ContainsRegex("mod/quest/rules.toml:[0-9]")));
}

TEST(InputLimits, TooManyMapsPropsOrThingsAreRefusedBeforeAnyIsLaidOut) {
  std::string maps;
  for (int index = 0; index < 200; ++index)
    maps += "map.m" + std::to_string(index) + " = { tile = [9, 9], vales = [{ points = [[9, 9, 0]] }] }\n";
  EXPECT_THAT(mistakes_in(maps), testing::HasSubstr("at most 200 maps"));
  std::string props;
  for (int index = 0; index < 21; ++index) props += "{ count = 200, spread = 99 },";
  EXPECT_THAT(mistakes_in("map.port.props = [" + props + "]"), testing::HasSubstr("4200 copies in all"));
  std::string grid = "\ni@";
  for (int row = 0; row < 6; ++row) grid += "\n" + std::string(100, 'p');
  EXPECT_THAT(mistakes_in(cave(grid, R"({ mark = "p", kind = "pot" })")),
              testing::HasSubstr("at most 500 things"));
}

}  // namespace
}  // namespace quest
