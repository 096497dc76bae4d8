#include "dash/duel/rig.hpp"

namespace dash {
namespace {

// The HP that one Attack takes.
int damage(const Sketch& attacker, Sketch victim) {
  victim.move = idler.move;
  Rig rig({.heroes = {attacker}, .foes = {victim}});
  rig.attack();
  return 100 - rig.hp(foe());
}

TEST(DuelStats, AtkScalesEveryStrikeAndDefReducesEachHit) {
  EXPECT_EQ(damage({.stats = "atk = 35"}, {}), 35);
  Rig rig({.heroes = {{.stats = "atk = 40", .move = "effects = [{ does = 'strike', power = 50, hits = 3 }]"}},
           .foes = {{.stats = "def = 5"}}});
  rig.move();
  EXPECT_EQ(rig.hp(foe()), 55);
}

TEST(DuelStats, AHitTakesAtLeastOne) {
  EXPECT_EQ(damage({}, {.stats = "def = 999", .sign = "paper"}), 1);
}

TEST(DuelStats, AChanceComesUpNeverAtZeroAlwaysAtAHundredAndOtherwiseAsOftenAsItSays) {
  for (const int chance : {0, 30, 100}) {
    const std::string percent = std::to_string(chance);
    const std::string flurry = "effects = [{ does = 'strike', hits = 20 }]";
    Rig dodging({.heroes = {{.move = flurry}}, .foes = {{.stats = "hp = 9999, atk = 0, eva = " + percent}}});
    Rig crits({.heroes = {{.stats = "cri = " + percent, .move = flurry}},
               .foes = {{.stats = "hp = 9999, atk = 0"}}});
    for (int round = 0; round < 20; ++round) {
      dodging.move();
      crits.move();
    }
    const int slack = chance == 30 ? 30 : 0;
    EXPECT_NEAR(dodging.count(EventKind::dodged), 4 * chance, slack);
    EXPECT_NEAR(static_cast<int>(std::ranges::count(crits.events, true, &Event::critical)), 4 * chance,
                slack);
  }
}

TEST(DuelStats, ADodgeBeatsACritical) {
  EXPECT_EQ(damage({.stats = "cri = 100"}, {.stats = "eva = 100"}), 0);
}

TEST(DuelStats, ADodgeEscapesTheRestOfTheAbility) {
  Rig rig({.heroes = {{.move = "effects = [{ does = 'strike' }, { does = 'inflict', status = 'mark' }, "
                               "{ does = 'inflict', on = 'self', status = 'bold' }]"}},
           .foes = {{.stats = "eva = 100"}}});
  rig.move();
  EXPECT_EQ(rig.stacks(foe(), "mark"), 0);
  EXPECT_EQ(rig.stacks(hero(), "bold"), 1);
}

TEST(DuelStats, PlusComesBeforeTheSumOfThePercents) {
  const Rig rig(
      {.heroes = {{.passive = "modifiers = [{ stat = 'atk', percent = 30 }, { stat = 'atk', plus = 10 }]"}},
       .support = "modifiers = [{ stat = 'atk', percent = 20 }]"});
  EXPECT_EQ(rig.stat(hero(), Stat::atk), 45);
}

TEST(DuelStats, AModifierCanAskAboutTheOtherPartyToAStrike) {
  const Sketch bully{
      .passive = "modifiers = [{ stat = 'atk', plus = 20, when = [{ of = 'advantage', at_least = 1 }] }]"};
  EXPECT_EQ(damage(bully, {.sign = "scissors"}), 60);
  EXPECT_EQ(damage(bully, {}), 20);
}

TEST(DuelStats, HealthDropsWithTheMostButFellsNobody) {
  Rig rig({.heroes = {{.move = "effects = [{ does = 'inflict', status = 'frail' }]"}},
           .tables = "[status.frail]\nname = 'Frail'\nmodifiers = [{ stat = 'hp', percent = -500 }]"});
  rig.move();
  EXPECT_EQ(rig.hp(foe()), 1);
}

TEST(DuelStats, MightScalesHpAndAtk) {
  Rig rig({.foes = {{.stats = "def = 4"}}});
  face(rig.content, rig.sides, rig.content.enemy.refs(), 250);
  EXPECT_EQ(rig.hp(foe()), 250);
  EXPECT_EQ(rig.stat(foe(), Stat::atk), 50);
  EXPECT_EQ(rig.stat(foe(), Stat::def), 4);
}

TEST(Signs, EachBeatsOneAndLosesToAnother) {
  const std::array<std::string, 3> ring{"rock", "scissors", "paper"};
  for (int at = 0; at < 3; ++at) {
    EXPECT_EQ(damage({.sign = ring[at]}, {.sign = ring[at]}), 20);
    EXPECT_EQ(damage({.sign = ring[at]}, {.sign = ring[(at + 1) % 3]}), 30);
    EXPECT_EQ(damage({.sign = ring[at]}, {.sign = ring[(at + 2) % 3]}), 10);
  }
}

TEST(Signs, FoesHaveThemToo) {
  Rig rig({.foes = {{.sign = "paper"}}});
  rig.pass();
  EXPECT_EQ(rig.hp(hero()), 70);
}

TEST(Criticals, TheyDoubleAndAddToASign) {
  EXPECT_EQ(damage({.stats = "cri = 100"}, {}), 40);
  EXPECT_EQ(damage({.stats = "cri = 100"}, {.sign = "scissors"}), 50);
  EXPECT_EQ(damage({.stats = "cri = 100"}, {.sign = "paper"}), 30);
}

TEST(Criticals, TheMenuPreviewsTheDamage) {
  const Rig rig({.heroes = {{.stats = "cri = 25"}}, .foes = {{.stats = "eva = 10", .sign = "scissors"}}});
  const auto told = forecast(rig.content, rig.sides, hero(), {rig.content.duel.attack, foe()});
  ASSERT_EQ(told.size(), 1U);
  EXPECT_EQ(told[0].who, foe());
  EXPECT_EQ(told[0].damage, 30);
  EXPECT_EQ(told[0].critical_damage, 50);
  EXPECT_EQ(told[0].edge, 1);
  EXPECT_EQ(told[0].critical_chance, 25);
  EXPECT_EQ(told[0].dodge_chance, 10);
}

TEST(Criticals, ARandomStrikeIsPreviewedForEachWhoMayBePicked) {
  const Rig rig({.heroes = {{.move = "aim = 'nobody', effects = [{ does = 'strike', on = 'random_foe', power "
                                     "= 100, hits = 2 }]"}},
                 .foes = {{}, {.sign = "paper"}}});
  const auto told = forecast(rig.content, rig.sides, hero(), {rig.move_order().ability});
  ASSERT_EQ(told.size(), 2U);
  EXPECT_TRUE(told[0].by_chance);
  EXPECT_EQ(told[0].damage, 40);
  EXPECT_EQ(told[1].damage, 20);
}

TEST(LockOn, ItCannotBeDodged) {
  Rig rig({.heroes = {{.stats = "eva = 100"}},
           .foes = {{.move = "effects = [{ does = 'strike', power = 100, lock_on = true }]"}}});
  const Forecast told = forecast(rig.content, rig.sides, foe(), rig.duel.intents[0]).at(0);
  EXPECT_TRUE(told.locks_on);
  EXPECT_EQ(told.dodge_chance, 0);
  rig.pass();
  EXPECT_EQ(rig.hp(hero()), 80);
}

TEST(LockOn, EveryBossMustHaveOne) {
  EXPECT_THAT(mistakes_in({.foes = {{.boss = true}}}),
              testing::HasSubstr("a boss needs a strike with lock_on"));
}

TEST(Rings, EachHealsTheHeroesWhoStandUpToTheirMost) {
  Rig rig({.heroes = {{}, {}, {}}});
  rig.sides[hero(0)].hp = 50;
  rig.sides[hero(1)].hp = 0;
  rig.sides[hero(2)].hp = 98;
  gain_rings(rig.content, rig.sides, 5);
  EXPECT_EQ(rig.sides.rings, 5);
  EXPECT_EQ(rig.hp(hero(0)), 55);
  EXPECT_EQ(rig.hp(hero(1)), 0);
  EXPECT_EQ(rig.hp(hero(2)), 100);
}

TEST(Rings, FractionsOfHealingAddUp) {
  Rig rig({.support = "modifiers = [{ stat = 'healing', percent = 50 }]"});
  rig.sides[hero()].hp = 50;
  for (int ring = 0; ring < 10; ++ring) gain_rings(rig.content, rig.sides, 1);
  EXPECT_EQ(rig.hp(hero()), 65);
}

TEST(Rings, FoesShedThemForEachHitThatLands) {
  Rig rig({.heroes = {{.move = "effects = [{ does = 'strike', hits = 4 }]"}},
           .foes = {{}, {.stats = "eva = 100"}},
           .support = "modifiers = [{ stat = 'shed', percent = 50 }]",
           .rules = ""});
  rig.move(1);
  EXPECT_EQ(rig.sides.rings, 0);
  rig.move(0);
  EXPECT_EQ(rig.sides.rings, 6);
}

TEST(Rings, TheTeamSharesThemForAbilities) {
  const Sketch spender{.move = "rings = 10"};
  Rig rig({.heroes = {spender, spender},
           .support = "modifiers = [{ stat = 'cost', percent = -20 }]",
           .rings = 15});
  rig.move();
  EXPECT_EQ(rig.sides.rings, 7);
  EXPECT_EQ(rig.refusal(rig.move_order()), "refusal.rings_short");
  EXPECT_EQ(order_refusal(rig.content, rig.duel, rig.sides, rig.move_order())->amount, 1);
}

TEST(RedRings, TheyAlonePayForLimits) {
  Rig rig({.rings = 99, .red_rings = 1});
  rig.order(rig.use("limit"));
  EXPECT_EQ(rig.hp(foe()), 40);
  EXPECT_EQ(rig.sides.rings, 99);
  EXPECT_EQ(rig.refusal(rig.use("limit")), "refusal.red_rings_short");
}

}  // namespace
}  // namespace dash
