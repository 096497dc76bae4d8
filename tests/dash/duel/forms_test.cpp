#include "dash/duel/rig.hpp"

namespace dash {
namespace {

const Sketch partners{.form = "exchange = { to = 1 }",
                      .more = {"name = 'Partner', stats = { hp = 200, atk = 30 }, exchange = { to = 0 }"}};

TEST(Units, CharactersJoinedByAnAmpersandAreOneFighter) {
  const Ref<Unit> twins = shipped().unit.find("nib_nub").value();
  const Sides sides = muster(shipped(), {twins}, {});
  ASSERT_EQ(sides.heroes.size(), 1U);
  EXPECT_EQ(form_of(shipped(), sides[hero()]).models.size(), 2U);
}

TEST(Units, TwoMayShareANameAndDifferInAllElse) {
  const Rig rig({.heroes = {{}, {.stats = "atk = 33", .sign = "paper"}}});
  EXPECT_EQ(name_of(rig.content, rig.sides[hero(0)]), name_of(rig.content, rig.sides[hero(1)]));
  EXPECT_EQ(rig.stat(hero(1), Stat::atk), 33);
  EXPECT_EQ(sign_of(rig.content, rig.sides[hero(1)]), Sign::paper);
}

TEST(Units, TheyNeverImprove) {
  Rig rig({.heroes = {{.move = "effects = [{ does = 'inflict', on = 'self', status = 'bold' }, "
                               "{ does = 'wound', power = 100 }]"}}});
  rig.move();
  EXPECT_EQ(rig.duel.result, DuelResult::won);
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 20);
}

TEST(Exchangeable, ItTakesNoTurnAndHealthCarriesOverAsAShare) {
  Rig rig({.heroes = {partners}});
  rig.sides[hero()].hp = 40;
  rig.exchange();
  EXPECT_EQ(name_of(rig.content, rig.sides[hero()]), "Partner");
  EXPECT_EQ(rig.hp(hero()), 80);
  EXPECT_EQ(rig.sides.round, 1);
  rig.attack();
  EXPECT_EQ(rig.hp(foe()), 70);
}

TEST(Exchangeable, AtMostOnceATurn) {
  Rig rig({.heroes = {partners}});
  rig.exchange();
  EXPECT_EQ(rig.refusal({.kind = OrderKind::exchange}), "refusal.exchanged_already");
  rig.guard();
  EXPECT_EQ(rig.refusal({.kind = OrderKind::exchange}), "");
}

TEST(Exchangeable, ItMayHaveACondition) {
  Rig rig(
      {.heroes =
           {{.form =
                 "exchange = { to = 1, about = 'Once hit.', when = [{ of = 'hits_taken', at_least = 1 }] }",
             .more = {""}}},
       .foes = {{}}});
  EXPECT_EQ(rig.refusal({.kind = OrderKind::exchange}), "refusal.condition");
  rig.pass();
  rig.exchange();
  EXPECT_EQ(rig.sides[hero()].hits_taken, 0);
}

TEST(Exchangeable, WhenOneFallsTheUnitDoesUntilRevived) {
  Rig rig({.heroes = {partners,
                      {.stats = "att = 0",
                       .move = "aim = 'fallen_ally', effects = [{ does = 'revive', power = 50 }]"}},
           .foes = {{.stats = "atk = 100", .form = "abilities = ['attack', 'pass']"}}});
  rig.pass();
  rig.pass();
  EXPECT_EQ(rig.duel.actor, hero(1));
  rig.move(0);
  rig.exchange();
  EXPECT_EQ(rig.hp(hero(0)), 100);
}

TEST(Transformable, ItHasAConditionAndAPriceAndMayComeAgain) {
  Rig rig({.heroes = {{.form = "transform = { to = 1, rings = 5, about = 'A', when = [{ of = 'hits_dealt', "
                               "at_least = 1 }] }",
                       .more = {"transform = { to = 2, rings = 3 }", "stats = { atk = 50 }"}}},
           .rings = 7});
  const Order transform{.kind = OrderKind::transform};
  EXPECT_EQ(rig.refusal(transform), "refusal.condition");
  rig.attack();
  rig.transform();
  EXPECT_EQ(rig.refusal(transform), "refusal.transformed_already");
  rig.guard();
  EXPECT_EQ(rig.refusal(transform), "refusal.rings_short");
  gain_rings(rig.content, rig.sides, 1);
  rig.transform();
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 50);
  EXPECT_EQ(rig.sides.rings, 0);
}

TEST(Transformable, AUnitMayDoBothInATurnAndKeepsItsFormThroughTheLevel) {
  Rig rig({.heroes = {{.form = "exchange = { to = 1 }", .more = {"transform = { to = 2 }", ""}}},
           .rules = "rounds_to_bolt = 1",
           .fleeing = true});
  EXPECT_EQ(rig.content.unit[*rig.sides[hero()].unit].kind(), Kind::both);
  rig.exchange();
  rig.transform();
  rig.guard();
  rig.start_again();
  EXPECT_EQ(rig.sides[hero()].form, 2);
}

TEST(Transformable, AFoeDoesAsSoonAsItCanAndKeepsTheIntentThatItShowed) {
  Rig rig({.heroes = {{}, {}},
           .foes = {{.move = idler.move,
                     .form = "transform = { to = 1, when = [{ of = 'health', at_most = 80 }] }",
                     .more = {"stats = { hp = 200 }"}}}});
  rig.attack();
  EXPECT_EQ(rig.hp(foe()), 160);
  EXPECT_EQ(rig.duel.actor, hero(1));
  rig.pass();
  EXPECT_EQ(rig.count(EventKind::struck), 1);
  EXPECT_EQ(rig.duel.intents[0].ability, rig.content.duel.attack);
}

TEST(Transformable, AFoeThatChangesBackAndForthStillLetsTheDuelGoOn) {
  Rig rig({.foes = {{.form = "transform = { to = 1 }", .more = {"transform = { to = 0 }"}}}});
  rig.attack();
  EXPECT_EQ(rig.sides.round, 2);
}

}  // namespace
}  // namespace dash
