#include "dash/duel/rig.hpp"

namespace dash {
namespace {

using testing::Each;
using testing::ElementsAre;

TEST(DuelOrder, HeroesActInGridOrderAndThenTheFoes) {
  Rig rig({.heroes = {{}, {}, {}}, .foes = {{}, {}}});
  for (int turn = 0; turn < 4; ++turn) rig.pass();
  EXPECT_THAT(rig.whose(EventKind::acted), ElementsAre(hero(0), hero(1), hero(2), foe(0), foe(1), hero(0)));
  EXPECT_EQ(rig.sides.round, 2);
}

TEST(DuelOrder, TheFallenArePassedOver) {
  Rig rig({.heroes = {{.stats = "hp = 1"}, {.stats = "att = 0"}}, .foes = {{}}});
  for (int turn = 0; turn < 3; ++turn) rig.pass();
  EXPECT_THAT(rig.whose(EventKind::acted), ElementsAre(hero(0), hero(1), foe(), hero(1), foe()));
}

TEST(DuelOrder, ItEndsAsSoonAsASideIsDown) {
  Rig won({.heroes = {{}, {}}, .foes = {{.stats = "hp = 20"}}});
  won.attack();
  EXPECT_EQ(won.duel.result, DuelResult::won);
  EXPECT_EQ(won.count(EventKind::acted), 1);
  Rig lost({.foes = {{.stats = "atk = 100"}, {}}});
  lost.pass();
  EXPECT_EQ(lost.duel.result, DuelResult::lost);
  EXPECT_THAT(lost.whose(EventKind::acted), ElementsAre(hero(), foe(0)));
}

TEST(DuelOrder, NothingButHealthOutlastsTheDuel) {
  Rig rig(
      {.heroes = {
           {.move = "effects = [{ does = 'inflict', on = 'self', status = 'bold' }, { does = 'guard', "
                    "on = 'self' }, { does = 'shield', on = 'self' }, { does = 'wound', power = 100 }]"}}});
  rig.move();
  EXPECT_EQ(rig.duel.beat, Beat::over);
  EXPECT_EQ(rig.sides.round, 0);
  EXPECT_TRUE(rig.sides[hero()].statuses.empty());
  EXPECT_EQ(rig.sides[hero()].shield, 0);
  EXPECT_FALSE(rig.sides[hero()].guarding);
}

TEST(DuelOrder, FoesDoWhatTheyShowed) {
  Rig rig({.heroes = {{}, {}, {}}, .foes = {{.stats = "atk = 1"}}});
  for (int round = 0; round < 12; ++round) {
    const Intent shown = rig.duel.intents[0];
    for (int turn = 0; turn < 3; ++turn) rig.pass();
    EXPECT_EQ(rig.seen(EventKind::struck).back().who, shown.target);
    EXPECT_EQ(rig.seen(EventKind::acted).back().ability, shown.ability);
  }
}

TEST(DuelOrder, AFoeTakesItsAbilitiesInTurnAndPassesOverThoseThatItCannotUse) {
  Rig rig({.foes = {{.move = "when = [{ of = 'round', at_least = 4 }], effects = [{ does = 'wound' }]",
                     .form = "abilities = ['pass', 'foe0', 'guard']"}}});
  std::vector<std::string> shown;
  for (; rig.sides.round <= 5; rig.pass())
    shown.push_back(rig.content.ability.id(*rig.duel.intents[0].ability));
  EXPECT_THAT(shown, ElementsAre("pass", "guard", "pass", "foe0", "guard"));
}

TEST(DuelOrder, EffectsLandAtTheImpact) {
  Rig rig({});
  step_duel(rig.content, rig.duel, rig.sides, rig.use("attack"), rig.events);
  while (rig.hp(foe()) == 100) step_duel(rig.content, rig.duel, rig.sides, {}, rig.events);
  EXPECT_NEAR(rig.duel.age, core::to_float(rig.duel.length) * impact_share, 0.5);
  EXPECT_EQ(rig.refusal(rig.use("attack")), "refusal.not_your_turn");
}

TEST(DuelOrder, FoesGrowFierceInALongDuelAndNoneLastsForEver) {
  Rig rig({.rules = "patient_rounds = 2\nfury = 50\nlast_round = 5"});
  std::vector<float> attack;
  for (; rig.duel.beat != Beat::over; rig.pass()) attack.push_back(rig.stat(foe(), Stat::atk));
  EXPECT_THAT(attack, ElementsAre(20, 20, 30, 40, 50));
  EXPECT_EQ(rig.duel.result, DuelResult::lost);
}

TEST(FleeingEnemies, TheyBoltWhenTheCounterRunsOut) {
  Rig rig({.fleeing = true});
  std::vector<int> counter;
  for (; rig.duel.beat != Beat::over; rig.pass()) counter.push_back(rig.duel.rounds_left);
  EXPECT_THAT(counter, ElementsAre(3, 2, 1));
  EXPECT_EQ(rig.duel.result, DuelResult::bolted);
}

TEST(FleeingEnemies, WaitingOnesNeverBolt) {
  Rig rig({});
  for (int round = 0; round < 10; ++round) rig.pass();
  EXPECT_EQ(rig.duel.result, DuelResult::none);
}

TEST(FleeingEnemies, EachEscapeHealsTheLivingALittleAndMakesThemFaster) {
  Rig rig({.foes = {idler, {.stats = "hp = 1"}}, .fleeing = true});
  rig.attack(1);
  rig.attack();
  rig.attack();
  EXPECT_EQ(rig.hp(foe(0)), 70);
  EXPECT_EQ(rig.hp(foe(1)), 0);
  EXPECT_FLOAT_EQ(rig.stat(foe(), Stat::velocity), 15.75F);
  rig.start_again();
  for (int round = 0; round < 3; ++round) rig.pass();
  EXPECT_EQ(rig.hp(foe()), 80);
  EXPECT_FLOAT_EQ(rig.stat(foe(), Stat::velocity), 16.5F);
}

// How often each of three heroes is struck, out of 600.
std::array<int, 3> blows_drawn(const std::array<int, 3>& att) {
  Bout bout{.heroes = {}, .foes = std::vector<Sketch>(4, {.stats = "atk = 0"}), .rules = "last_round = 999"};
  for (const int each : att) bout.heroes.push_back({.stats = "hp = 999, att = " + std::to_string(each)});
  Rig rig(bout);
  while (rig.sides.round <= 150) rig.pass();
  return {999 - rig.hp(hero(0)), 999 - rig.hp(hero(1)), 999 - rig.hp(hero(2))};
}

TEST(Attention, TargetsAreWeightedByAtt) {
  const auto blows = blows_drawn({0, 100, 300});
  EXPECT_EQ(blows[0], 0);
  EXPECT_NEAR(blows[1], 150, 35);
  EXPECT_NEAR(blows[2], 450, 35);
}

TEST(Attention, IfAllAreZeroItPicksEvenly) {
  for (const int blows : blows_drawn({0, 0, 0})) EXPECT_NEAR(blows, 200, 40);
}

TEST(Attention, ATauntDrawsTheBlowsAlreadyShownAndLastsItsTurns) {
  Rig rig(
      {.heroes = {{.stats = "att = 0",
                   .move = "aim = 'nobody', effects = [{ does = 'inflict', status = 'shout', turns = 1 }]"},
                  {.stats = "att = 1"}},
       .foes = {{}, {}},
       .tables = "[status.shout]\nname = 'Shout'\nmodifiers = [{ stat = 'att', plus = 100000 }]"});
  const auto aimed_at = [](Who who) { return Each(testing::Field(&Intent::target, who)); };
  EXPECT_THAT(rig.duel.intents, aimed_at(hero(1)));
  rig.move();
  EXPECT_THAT(rig.duel.intents, aimed_at(hero(0)));
  rig.pass();
  EXPECT_EQ(rig.hp(hero(0)), 60);
  EXPECT_THAT(rig.duel.intents, aimed_at(hero(1)));
}

TEST(Attention, AFoeWhoseTargetFallsPicksAnother) {
  Rig rig({.heroes = {{.stats = "hp = 1"}, {.stats = "att = 0"}}, .foes = {{}, {}}});
  rig.pass();
  rig.pass();
  EXPECT_THAT(rig.whose(EventKind::struck), ElementsAre(hero(0), hero(1)));
}

}  // namespace
}  // namespace dash
