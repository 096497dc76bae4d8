#include "games/dash/bot/duel/tactician.hpp"
#include "dash/duel/rig.hpp"

namespace dash {
namespace {

Order choice(const Rig& rig, Skill skill = {}) {
  core::Random random = core::Random::from(3);
  return choose_order(rig.content, rig.duel, rig.sides, skill, random);
}

const Sketch brute{.stats = "hp = 400, atk = 25"};

TEST(Tactician, WithoutSchemesItAttacksTheFirstWhoStands) {
  Rig rig({.foes = {{}, {.sign = "paper"}, {.sign = "scissors"}}, .red_rings = 3});
  rig.sides[foe(0)].hp = 0;
  EXPECT_EQ(choice(rig, {.schemes = false}), rig.use("attack", 1));
}

TEST(Tactician, ItPlaysTheSigns) {
  const Rig rig({.heroes = {{.stats = "hp = 500"}},
                 .foes = {{.sign = "paper"}, {.stats = "atk = 40", .sign = "scissors"}}});
  EXPECT_EQ(choice(rig), rig.use("attack", 1));
}

TEST(Tactician, ItSpendsOnAHardFightAndNotOnAnEasyOne) {
  const Sketch spender{.stats = "hp = 500",
                       .move = "rings = 10, effects = [{ does = 'strike', power = 250 }]"};
  const Rig hard({.heroes = {spender}, .foes = {brute}, .rings = 30});
  EXPECT_EQ(choice(hard), hard.move_order());
  const Rig easy({.heroes = {spender}, .foes = {{.stats = "hp = 20"}}, .rings = 30, .red_rings = 1});
  EXPECT_EQ(choice(easy), easy.use("attack"));
}

TEST(Tactician, ItGuardsAgainstABlowThatItIsShown) {
  const Rig rig({.foes = {{.move = "effects = [{ does = 'strike', power = 600 }]",
                           .form = "abilities = ['foe0', 'pass', 'pass', 'pass']"}}});
  EXPECT_EQ(choice(rig), rig.use("guard"));
}

TEST(Tactician, ItRevives) {
  Rig rig(
      {.heroes = {{.move = "aim = 'fallen_ally', rings = 20, effects = [{ does = 'revive', power = 50 }]"},
                  {}},
       .foes = {brute},
       .rings = 20});
  rig.sides[hero(1)].hp = 0;
  EXPECT_EQ(choice(rig), rig.move_order(1));
}

TEST(Tactician, ItChangesOnlyIntoABetterForm) {
  const auto changes = [](const std::string& stats) {
    const Rig rig({.heroes = {{.stats = "hp = 300",
                               .form = "exchange = { to = 1 }",
                               .more = {"stats = { hp = 300, " + stats + " }"}}},
                   .foes = {brute}});
    return choice(rig).kind == OrderKind::exchange;
  };
  EXPECT_TRUE(changes("atk = 30"));
  EXPECT_FALSE(changes("atk = 10"));
}

TEST(Tactician, SlipsAreLegalOrdersOfEveryKind) {
  const Rig rig({.foes = {{}, {}}});
  core::Random random = core::Random::from(1);
  std::vector<Order> seen;
  for (int trial = 0; trial < 50; ++trial) {
    const Order order = choose_order(rig.content, rig.duel, rig.sides, {.slips = 1}, random);
    EXPECT_EQ(rig.refusal(order), "");
    if (!has(seen, order)) seen.push_back(order);
  }
  EXPECT_EQ(seen.size(), 4U);
}

}  // namespace
}  // namespace dash
