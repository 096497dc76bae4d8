#include "dash/duel/rig.hpp"

namespace dash {
namespace {

using testing::ElementsAre;

// Pays a ring each time, so that the purse counts them.
std::string counting(const std::string& trigger, const std::string& more = "") {
  return "reactions = [{ at = '" + trigger + "', effects = [{ does = 'rings' }]" + more + " }]";
}

struct TriggerCase {
  std::string trigger;
  int times;
};

class Triggers : public testing::TestWithParam<TriggerCase> {};

// Round 1: three criticals, the last of which fells a foe, and the ally is felled. Round 2: a guard, two
// dodges and two hits taken. Round 3: a transformation, and a fall.
TEST_P(Triggers, GoOffAsOftenAsTheirOccasionComes) {
  const std::string passive = counting(GetParam().trigger);
  Rig rig(
      {.heroes = {{.stats = "cri = 100, eva = 100, att = 0",
                   .move = "effects = [{ does = 'strike', power = 100, hits = 5 }]",
                   .passive = passive,
                   .form = "transform = { to = 1 }",
                   .more = {"abilities = ['pass'], passive = { name = 'P', about = 'P', " + passive + " }"}},
                  {}},
       .foes = {{}, {.form = "abilities = ['slay', 'jabs', 'slay']"}},
       .tables = R"([ability]
             slay = { name = 'Slay', effects = [{ does = 'wound', power = 999 }] }
             jabs = { name = 'Jabs', effects = [{ does = 'strike', hits = 2 },
                                                { does = 'strike', hits = 2, lock_on = true }] })"});
  rig.move();
  rig.pass();
  rig.guard();
  rig.transform();
  rig.pass();
  EXPECT_EQ(rig.duel.result, DuelResult::lost);
  EXPECT_EQ(rig.sides.rings, GetParam().times);
}

INSTANTIATE_TEST_SUITE_P(Each, Triggers,
                         testing::ValuesIn(std::vector<TriggerCase>{{"duel_start", 1},
                                                                    {"round_start", 3},
                                                                    {"turn_start", 3},
                                                                    {"turn_end", 3},
                                                                    {"hitting", 3},
                                                                    {"critical", 3},
                                                                    {"struck", 2},
                                                                    {"dodging", 2},
                                                                    {"guarding", 1},
                                                                    {"felling", 1},
                                                                    {"falling", 1},
                                                                    {"ally_falling", 1},
                                                                    {"changing", 1}}),
                         [](const auto& tested) { return tested.param.trigger; });

struct MeasureCase {
  std::string measure;
  int value;
  std::string more;
};

class Measures : public testing::TestWithParam<MeasureCase> {};

TEST_P(Measures, ReadWhatTheyName) {
  const std::string gauge = "of = '" + GetParam().measure + "'" + GetParam().more;
  const std::string value = std::to_string(GetParam().value);
  Rig rig({.heroes = {{.passive = "modifiers = [{ stat = 'def', plus = 1, per = { " + gauge +
                                  " } }, { stat = 'cri', plus = 7, when = [{ " + gauge +
                                  ", at_least = " + value + ", at_most = " + value + " }] }]"},
                      {},
                      {}},
           .foes = {idler, idler, idler, {.sign = "scissors"}},
           .rings = 11,
           .red_rings = 5,
           .fleeing = true});
  EXPECT_EQ(rig.sides.round, 1);
  rig.sides.round = 6;
  rig.sides.boosts = 12;
  rig.sides.stumbles = 13;
  rig.sides[hero(2)].hp = 0;
  Fighter& fighter = rig.sides[hero()];
  fighter.hp = 42;
  fighter.hits_taken = 7;
  fighter.hits_dealt = 8;
  fighter.guards = 9;
  fighter.statuses = {{rig.content.status.find("mark").value(), 3}};
  EXPECT_EQ(rig.stat(hero(), Stat::def), core::to_float(GetParam().value));
  EXPECT_EQ(rig.stat(hero(), Stat::cri), 7);
}

INSTANTIATE_TEST_SUITE_P(Each, Measures,
                         testing::ValuesIn(std::vector<MeasureCase>{{"health", 42},
                                                                    {"rings", 11},
                                                                    {"red_rings", 5},
                                                                    {"round", 6},
                                                                    {"allies", 2},
                                                                    {"fallen", 1},
                                                                    {"foes", 4},
                                                                    {"hits_taken", 7},
                                                                    {"hits_dealt", 8},
                                                                    {"guards", 9},
                                                                    {"stacks", 3, ", status = 'mark'"},
                                                                    {"advantage", 1, ", on = 'foes'"},
                                                                    {"fleeing", 1},
                                                                    {"boosts", 12},
                                                                    {"stumbles", 13}}),
                         [](const auto& tested) { return tested.param.measure; });

TEST(Reactions, TheyDoNotSetEachOtherOff) {
  const std::string counter = "reactions = [{ at = 'struck', effects = [{ does = 'strike', power = 50 }] }]";
  Rig rig({.heroes = {{.passive = counter}}, .foes = {{.move = idler.move, .passive = counter}}});
  rig.attack();
  EXPECT_EQ(rig.hp(foe()), 80);
  EXPECT_EQ(rig.hp(hero()), 90);
}

TEST(Reactions, AFallIsAnsweredWhateverCausedItAndOnceMeansOnce) {
  Rig rig(
      {.heroes = {{.stats = "hp = 10",
                   .passive =
                       "reactions = [{ at = 'falling', once = true, effects = [{ does = 'revive', on = "
                       "'self', power = 50 }] }]"}},
       .foes = {{.move = idler.move,
                 .passive = "reactions = [{ at = 'struck', effects = [{ does = 'wound', power = 50 }] }]"}}});
  rig.attack();
  EXPECT_EQ(rig.hp(hero()), 5);
  rig.attack();
  EXPECT_EQ(rig.duel.result, DuelResult::lost);
}

TEST(Reactions, OneThatDoesNothingIsNotShown) {
  const Rig rig(
      {.support =
           "reactions = [{ at = 'round_start', effects = [{ does = 'heal', on = 'allies', power = 9 }] }]"});
  EXPECT_EQ(rig.count(EventKind::reacted), 0);
}

TEST(SupportPassives, TheyWorkOnlyFromTheSupportGrid) {
  const Rig rig({.support = "modifiers = [{ stat = 'hp', percent = 20 }]"});
  EXPECT_EQ(rig.hp(hero()), 120);
  EXPECT_EQ(muster(rig.content, rig.sides.support, {}).heroes[0].hp, 100);
}

TEST(SupportPassives, ACardsOwnPassiveWorksOnlyWhileItStandsInTheMainGrid) {
  Rig rig({.heroes = {{.passive = "modifiers = [{ stat = 'atk', plus = 5, on = 'other_allies' }]"}, {}}});
  EXPECT_EQ(rig.stat(hero(0), Stat::atk), 20);
  EXPECT_EQ(rig.stat(hero(1), Stat::atk), 25);
  const Sides benched = muster(rig.content, {*rig.sides[hero(1)].unit}, {*rig.sides[hero(0)].unit});
  EXPECT_EQ(stat(rig.content, benched, hero(), Stat::atk), 20);
  rig.sides[hero(0)].hp = 0;
  EXPECT_EQ(rig.stat(hero(1), Stat::atk), 20);
}

TEST(SupportPassives, AConditionIsAskedOfEachHero) {
  Rig rig(
      {.heroes = {{}, {}},
       .support = "modifiers = [{ stat = 'atk', percent = 50, when = [{ of = 'health', at_most = 50 }] }]"});
  rig.sides[hero(1)].hp = 50;
  EXPECT_EQ(rig.stat(hero(0), Stat::atk), 20);
  EXPECT_EQ(rig.stat(hero(1), Stat::atk), 30);
}

TEST(SupportPassives, OneThatWeakensTheFoesCountsOnce) {
  const Rig rig(
      {.heroes = {{}, {}, {}}, .support = "modifiers = [{ stat = 'atk', plus = -4, on = 'foes' }]"});
  EXPECT_EQ(rig.stat(foe(), Stat::atk), 16);
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 20);
}

TEST(SupportPassives, TheyAnswerEachHerosTurnButARoundOnlyOnce) {
  for (const auto& [trigger, times] :
       std::vector<TriggerCase>{{"duel_start", 1}, {"round_start", 2}, {"turn_end", 3}}) {
    Rig rig({.heroes = {{}, {}, {}}, .support = counting(trigger)});
    for (int turn = 0; turn < 3; ++turn) rig.pass();
    EXPECT_EQ(rig.sides.rings, times) << trigger;
    EXPECT_EQ(rig.seen(EventKind::reacted).at(0).unit, rig.sides.support[0]);
  }
}

TEST(SupportPassives, OnceIsOnceForTheWholeTeam) {
  Rig rig({.heroes = {{}, {}}, .support = counting("guarding", ", once = true")});
  rig.guard();
  rig.guard();
  EXPECT_THAT(rig.whose(EventKind::reacted), ElementsAre(hero(0)));
}

}  // namespace
}  // namespace dash
