#include "dash/duel/rig.hpp"

namespace dash {
namespace {

using testing::ElementsAre;

Sketch doing(const std::string& effects, const std::string& aim = "foe") {
  return {.move = "aim = '" + aim + "', effects = [" + effects + "]"};
}

TEST(Abilities, TheMenuHasAFreeAttackAndGuardThenTheRestAndTheLimit) {
  const Rig rig({.heroes = {{.move = "rings = 5"}}});
  std::vector<std::pair<std::string, bool>> lines;
  for (const Option& option : options(rig.content, rig.duel, rig.sides))
    lines.emplace_back(rig.content.ability.id(*option.order.ability), !option.refusal);
  using testing::Pair;
  EXPECT_THAT(lines, ElementsAre(Pair("attack", true), Pair("guard", true), Pair("pass", true),
                                 Pair("hero0", false), Pair("limit", false)));
}

TEST(Abilities, GuardHalvesDamageUntilTheNextTurn) {
  Rig rig({.foes = {{}, {}}});
  rig.guard();
  EXPECT_EQ(rig.hp(hero()), 80);
  rig.pass();
  EXPECT_EQ(rig.hp(hero()), 40);
}

TEST(Abilities, ARefusalSaysWhy) {
  Rig rig(
      {.heroes = {{.move = "needs = 'Hurt it.', when = [{ of = 'health', on = 'target', at_most = 80 }]"}},
       .foes = {idler, idler}});
  EXPECT_EQ(order_refusal(rig.content, rig.duel, rig.sides, rig.move_order())->subject, "Hurt it.");
  EXPECT_EQ(rig.refusal(rig.use("attack", 2)), "refusal.bad_target");
  EXPECT_EQ(rig.refusal(rig.use("foe0")), "refusal.not_on_card");
  EXPECT_EQ(rig.refusal({}), "refusal.not_on_card");
  EXPECT_EQ(rig.refusal({.kind = OrderKind::exchange}), "refusal.not_on_card");
  rig.attack(1);
  EXPECT_EQ(rig.refusal(rig.move_order(0)), "refusal.bad_target");
  EXPECT_EQ(rig.refusal(rig.move_order(1)), "");
}

TEST(Abilities, EachWhomReachesItsOwn) {
  const std::vector<std::pair<std::string, std::vector<Who>>> cases{
      {"target", {foe(1)}},           {"self", {hero(0)}},
      {"allies", {hero(0), hero(1)}}, {"other_allies", {hero(1)}},
      {"weakest_ally", {hero(1)}},    {"foes", {foe(0), foe(1), foe(2)}},
      {"weakest_foe", {foe(2)}},      {"other_foes", {foe(0), foe(2)}}};
  for (const auto& [whom, reached] : cases) {
    Rig rig({.heroes = {doing("{ does = 'shield', on = '" + whom + "' }"), {}, {}}, .foes = {{}, {}, {}}});
    rig.sides[hero(1)].hp = 50;
    rig.sides[hero(2)].hp = 0;
    rig.sides[foe(2)].hp = 50;
    rig.move(1);
    EXPECT_EQ(rig.whose(EventKind::shielded), reached) << whom;
  }
}

TEST(Deeds, StrikeCanPierceAndDrain) {
  Rig rig({.heroes = {doing("{ does = 'strike', power = 200, pierce = true, drain = 50 }")},
           .foes = {{.stats = "def = 30", .move = idler.move}}});
  rig.sides[hero()].hp = 10;
  rig.move();
  EXPECT_EQ(rig.hp(foe()), 60);
  EXPECT_EQ(rig.hp(hero()), 30);
}

TEST(Deeds, WoundIgnoresStatsAndSigns) {
  Rig rig({.heroes = {doing("{ does = 'wound', power = 12 }")},
           .foes = {{.stats = "def = 50, eva = 100", .sign = "paper"}}});
  rig.move();
  EXPECT_EQ(rig.hp(foe()), 88);
}

TEST(Deeds, HealStopsAtTheMost) {
  Rig rig({.heroes = {doing("{ does = 'heal', power = 30 }", "ally")}});
  rig.sides[hero()].hp = 50;
  rig.move();
  EXPECT_EQ(rig.hp(hero()), 80);
  rig.move();
  EXPECT_EQ(rig.hp(hero()), 100);
}

TEST(Deeds, ReviveNeedsSomebodyFallen) {
  Rig rig({.heroes = {doing("{ does = 'revive', power = 40 }", "fallen_ally"), {}}});
  EXPECT_EQ(rig.refusal(rig.move_order(1)), "refusal.nobody_fallen");
  rig.sides[hero(1)].hp = 0;
  rig.move(1);
  EXPECT_EQ(rig.hp(hero(1)), 40);
  EXPECT_EQ(rig.duel.actor, hero(1));
}

TEST(Deeds, ShieldTakesWhatAGuardLetsThrough) {
  Rig rig(
      {.heroes = {doing("{ does = 'shield', power = 14 }, { does = 'guard' }", "nobody")}, .foes = {{}, {}}});
  rig.move();
  EXPECT_EQ(rig.hp(hero()), 94);
  EXPECT_EQ(rig.seen(EventKind::struck).back().absorbed, 4);
}

TEST(Deeds, InflictStacksUpToTheMost) {
  Rig rig({.heroes = {doing("{ does = 'inflict', status = 'bold', power = 2 }", "ally")}});
  rig.move();
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 40);
  rig.move();
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 50);
}

TEST(Deeds, InflictLastsItsBearersTurnsWithoutTheOneThatGaveIt) {
  Rig rig({.heroes = {doing("{ does = 'inflict', status = 'bold', turns = 2 }", "ally")}});
  rig.move();
  for (int turn = 0; turn < 3; ++turn) rig.attack();
  EXPECT_EQ(rig.hp(foe()), 100 - 30 - 30 - 20);
}

TEST(Deeds, InflictBelowZeroTakesStacks) {
  Rig rig({.heroes = {doing("{ does = 'inflict', status = 'mark', power = 3 }, "
                            "{ does = 'inflict', status = 'mark', power = -2 }")}});
  rig.move();
  EXPECT_EQ(rig.stacks(foe(), "mark"), 1);
}

TEST(Deeds, LiftTakesWhatHarmsAnAllyOrHelpsAFoe) {
  std::string effects;
  for (const std::string whom : {"self", "target"}) {
    for (const char* deed : {"'inflict', status = 'mark'", "'inflict', status = 'bold'", "'lift'"})
      effects += "{ on = '" + whom + "', does = " + deed + " },";
  }
  Rig rig({.heroes = {doing(effects)}});
  rig.move();
  EXPECT_EQ(rig.stacks(hero(), "mark"), 0);
  EXPECT_EQ(rig.stacks(hero(), "bold"), 1);
  EXPECT_EQ(rig.stacks(foe(), "mark"), 1);
  EXPECT_EQ(rig.stacks(foe(), "bold"), 0);
}

TEST(Deeds, RingsFillOrEmptyThePurse) {
  Rig rig({.heroes = {doing("{ does = 'rings', power = 9 }")},
           .foes = {doing("{ does = 'rings', power = -5 }")}});
  rig.move();
  EXPECT_EQ(rig.sides.rings, 4);
  rig.pass();
  EXPECT_EQ(rig.sides.rings, 0);
}

TEST(Deeds, DelayHoldsFleeingFoes) {
  Rig rig({.heroes = {doing("{ does = 'delay', power = 2 }")}, .fleeing = true});
  rig.move();
  EXPECT_EQ(rig.duel.rounds_left, 4);
}

TEST(Deeds, SummonFillsFallenThenFreeSlotsAndNewcomersWaitARound) {
  Rig rig({.foes = {doing("{ does = 'summon', enemy = 'foe1', power = 9 }", "nobody"), {.stats = "hp = 1"}}});
  rig.attack(1);
  EXPECT_THAT(rig.whose(EventKind::summoned), ElementsAre(foe(1), foe(2), foe(3)));
  EXPECT_EQ(rig.hp(hero()), 100);
  EXPECT_EQ(rig.duel.intents[0].ability, rig.content.duel.attack);
}

TEST(Deeds, AgainGivesOneMoreActionInATurn) {
  Rig rig({.heroes = {doing("{ does = 'again' }")}});
  rig.move();
  rig.move();
  EXPECT_THAT(rig.whose(EventKind::acted), ElementsAre(hero(), hero(), foe()));
}

TEST(Deeds, GuardForAnotherLastsUntilTheGiversTurn) {
  Rig rig({.heroes = {doing("{ does = 'guard' }", "ally"), {.stats = "att = 100000"}}, .foes = {{}}});
  rig.move(1);
  rig.pass();
  EXPECT_EQ(rig.hp(hero(1)), 90);
  EXPECT_FALSE(rig.sides[hero(1)].guarding);
}

TEST(Stuns, OneSkipsATurnAndClearsTheIntent) {
  Rig rig({.heroes = {doing("{ does = 'inflict', status = 'stun' }"), {.stats = "att = 0"}}, .foes = {{}}});
  rig.move();
  EXPECT_FALSE(rig.duel.intents[0].ability);
  for (int turn = 0; turn < 3; ++turn) rig.pass();
  EXPECT_EQ(rig.count(EventKind::stunned), 1);
  EXPECT_EQ(rig.hp(hero()), 80);
}

TEST(Stuns, ABossLosesAtMostOneTurnInThree) {
  Rig rig({.heroes = {doing("{ does = 'inflict', status = 'stun', turns = 5 }")},
           .foes = {{.move = "effects = [{ does = 'strike', lock_on = true }]", .boss = true}}});
  for (int round = 0; round < 9; ++round) rig.move();
  EXPECT_EQ(rig.count(EventKind::stunned), 3);
  EXPECT_EQ(rig.count(EventKind::struck), 6);
}

}  // namespace
}  // namespace dash
