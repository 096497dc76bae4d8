#include <map>
#include <set>

#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Rig holding(std::string_view id, core::Seed seed = 1) {
  Rig rig(ring_with(), 0, seed);
  rig.me().bag = items({id});
  return rig;
}

Rig passing(Kind kind, int coins, core::Seed seed = 1) {
  Rig rig(ring_with({kind}), 0, seed);
  rig.me().coins = coins;
  return rig;
}

TEST(Items, AShopSellsInPassingAtThesePrices) {
  Rig rig = passing(Kind::shop, 12);
  rig.roll(1);
  std::map<std::string, int> prices;
  for (const Choice& choice : rig.offered()) {
    if (choice.command.item) prices[rig.content.item.id(*choice.command.item)] = choice.price;
  }
  const std::map<std::string, int> expected{{"twin_dice", 7},   {"triple_dice", 12}, {"backspring", 5},
                                            {"lead_boots", 5},  {"gate_key", 7},     {"swap_stone", 7},
                                            {"gauntlet", 10},   {"magpie", 10},      {"ghost_ward", 10},
                                            {"ghost_bell", 15}, {"star_lantern", 20}};
  EXPECT_EQ(prices, expected);
  EXPECT_EQ(Party::refusal(rig.content, rig.state, 0, {Verb::buy, item("ghost_bell")})->amount, 3);
  rig.answer({Verb::buy, item("triple_dice")});
  EXPECT_EQ(rig.me().bag, items({"triple_dice"}));
  EXPECT_EQ(rig.me().coins, 3);
  EXPECT_EQ(rig.me().place, 2);
}

TEST(Items, TheLanternIsSoldOnlyByNight) {
  const Command buy{Verb::buy, item("star_lantern")};
  Rig rig = passing(Kind::shop, 19);
  rig.roll(1);
  EXPECT_EQ(rig.refusal(buy), "refusal.sold_by_night");
  rig.state.clock.hour = Hour::night;
  EXPECT_EQ(rig.refusal(buy), "refusal.needs_coin");
  rig.me().coins = 20;
  rig.answer(buy);
  EXPECT_EQ(rig.me().bag, items({"star_lantern"}));
}

TEST(Items, ContentMayKeepAnyItemToTheDay) {
  const Command buy{Verb::buy, item("magpie")};
  Rig rig = passing(Kind::shop, 10);
  rig.content.item.entries[item("magpie").index].sold_by = Hour::day;
  rig.roll(1);
  EXPECT_EQ(rig.refusal(buy), "");
  rig.state.clock.hour = Hour::night;
  EXPECT_EQ(rig.refusal(buy), "refusal.sold_by_day");
}

TEST(Items, AShopDoesNotStopSomeoneWhoCanAffordNothing) {
  Rig rig = passing(Kind::shop, 4);
  rig.roll(1);
  EXPECT_EQ(rig.count(Topic::shop), 0);
}

TEST(Items, AFullBagOfThreeOffersADiscard) {
  for (const bool keeps_new : {false, true}) {
    Rig rig = passing(Kind::shop, 10);
    rig.me().bag = items({"gate_key", "magpie", "gate_key"});
    rig.roll(1);
    rig.answer({Verb::buy, item("twin_dice")});
    ASSERT_EQ(rig.topic(), Topic::discard);
    EXPECT_EQ(rig.offered().size(), 3U);
    rig.answer(keeps_new ? Command{Verb::discard, item("magpie")} : Command{Verb::decline});
    EXPECT_EQ(rig.me().bag, keeps_new ? items({"gate_key", "gate_key", "twin_dice"})
                                      : items({"gate_key", "magpie", "gate_key"}));
  }
}

TEST(Items, TwinAndTripleDiceAddUpForOneMove) {
  for (const auto& [id, dice] : {std::pair{"twin_dice", 2U}, {"triple_dice", 3U}}) {
    Rig rig = holding(id);
    rig.use(id);
    EXPECT_THAT(rig.me().bag, IsEmpty());
    rig.answer({Verb::roll});
    const std::vector<int> faces = rig.seen<Roll>().at(0).faces;
    ASSERT_EQ(faces.size(), dice);
    EXPECT_EQ(rig.me().place, faces[0] + faces[1] + (dice == 3 ? faces[2] : 0));
    rig.idle_to(2, 1);
    EXPECT_EQ(rig.seen<Roll>().back().faces.size(), 1U);
  }
}

TEST(Items, ABackspringReversesTheNextMoveOfAnyChosenPlayer) {
  for (const Seat target : {0, 2}) {
    Rig rig = holding("backspring");
    rig.use("backspring", target);
    rig.idle_to(2);
    EXPECT_EQ(rig.me().place, target == 0 ? 79 : 1);
    EXPECT_EQ(rig.player(2).place, target == 2 ? 35 : 37);
  }
}

TEST(Items, LeadBootsMakeTheChosenPlayerRollOneToThreeOnce) {
  std::set<int> rolls;
  for (core::Seed seed = 1; seed <= 20; ++seed) {
    Rig rig = holding("lead_boots", seed);
    rig.use("lead_boots", 1);
    rig.roll(10);
    rig.answer({Verb::roll});
    rolls.insert(rig.player(1).place - 18);
    EXPECT_EQ(highest_face(rig.content, rig.player(1)), 10);
  }
  EXPECT_THAT(rolls, ElementsAre(1, 2, 3));
}

TEST(Items, AGateKeyOpensAGateAndIsKeptOnTheOtherWay) {
  for (const Place way : {2, fork}) {
    Rig rig(ring_with_fork(Kind::gate));
    rig.me().bag = items({"gate_key"});
    EXPECT_EQ(rig.refusal({Verb::use, item("gate_key")}), "refusal.at_a_gate");
    rig.roll(2);
    rig.go(way);
    EXPECT_EQ(rig.me().place, way == fork ? fork + 1 : 2);
    EXPECT_EQ(rig.me().bag.empty(), way == fork);
    EXPECT_EQ(rig.count(EventKind::gate_opened), way == fork ? 1 : 0);
  }
}

TEST(Items, WithoutAKeyAGateIsNoChoice) {
  Rig rig(ring_with_fork(Kind::gate));
  rig.roll(2);
  EXPECT_EQ(rig.count(Topic::path), 0);
  EXPECT_EQ(rig.me().place, 2);

  Rig three_ways(ring_with_fork(Kind::gate));
  three_ways.state.board.places[1].next.push_back(5);
  three_ways.roll(2);
  EXPECT_EQ(three_ways.refusal({.verb = Verb::go, .place = fork}), "refusal.locked");
}

TEST(Items, ASwapStoneTradesPlacesWithARandomRivalBeforeTheRoll) {
  std::set<Seat> rivals;
  for (core::Seed seed = 1; seed <= 15; ++seed) {
    Rig rig = holding("swap_stone", seed);
    rig.use("swap_stone");
    const Seat rival = rig.seen<ItemUse>().at(0).rival;
    rivals.insert(rival);
    EXPECT_EQ(rig.player(rival).place, 0);
    rig.roll(2);
    EXPECT_EQ(rig.me().place, 18 * rival + 2);
  }
  EXPECT_THAT(rivals, ElementsAre(1, 2, 3));
}

TEST(Items, AGauntletDuelsAChosenRivalBeforeTheRoll) {
  Rig rig = holding("gauntlet");
  rig.player(1).coins = 0;
  EXPECT_EQ(rig.refusal({Verb::use, item("gauntlet"), 1}), "refusal.no_coins");
  EXPECT_NE(rig.refusal({Verb::use, item("gauntlet"), 0}), "");
  rig.use("gauntlet", 3);
  rig.answer({.verb = Verb::stake, .coins = 5});
  rig.end_minigame({1, 0});
  EXPECT_THAT(rig.coins(), ElementsAre(15, 0, 10, 5));
  EXPECT_EQ(rig.topic(), Topic::turn);
  EXPECT_EQ(rig.state.go.seat, 0);
}

TEST(Items, AMagpieStealsAnItem) {
  Rig rig = holding("magpie");
  rig.player(2).bag = items({"star_lantern"});
  EXPECT_EQ(rig.refusal({Verb::use, item("magpie"), 1}), "refusal.no_items");
  rig.use("magpie", 2);
  EXPECT_EQ(rig.me().bag, items({"star_lantern"}));
  EXPECT_THAT(rig.player(2).bag, IsEmpty());
}

TEST(Items, AGhostWardFoilsOneTheft) {
  Rig rig = passing(Kind::ghost, 60);
  rig.player(1).place = 0;
  rig.player(3).stars = 1;
  rig.player(3).bag = items({"ghost_ward"});
  rig.roll(1);
  rig.answer({.verb = Verb::steal_star, .rival = 3});
  EXPECT_EQ(rig.me().worth(), (Worth{0, 13}));
  EXPECT_EQ(rig.player(3).stars, 1);
  EXPECT_EQ(rig.count(News::foiled), 1);
  rig.roll(1);
  rig.answer({.verb = Verb::steal_coins, .rival = 3});
  EXPECT_EQ(rig.player(3).coins, 0);
}

TEST(Items, AGhostBellCallsTheGhostFromAnywhere) {
  Rig rig = holding("ghost_bell");
  rig.me().coins = 4;
  EXPECT_EQ(rig.refusal({Verb::use, item("ghost_bell")}), "refusal.needs_coin");
  rig.me().coins = 5;
  rig.use("ghost_bell");
  rig.answer({.verb = Verb::steal_coins, .rival = 1});
  EXPECT_THAT(rig.coins(), ElementsAre(10, 0, 10, 10));
  EXPECT_EQ(rig.me().place, 0);
  EXPECT_EQ(rig.topic(), Topic::turn);
}

TEST(Items, AStarLanternGoesToTheStar) {
  Rig rig = holding("star_lantern");
  rig.state.star = 78;
  rig.me().coins = 20;
  rig.use("star_lantern");
  EXPECT_EQ(rig.me().place, 78);
  rig.answer({Verb::accept});
  EXPECT_EQ(rig.me().worth(), (Worth{1, 0}));
  EXPECT_EQ(rig.topic(), Topic::turn);
}

TEST(Items, TheOddWatchIsFoundOnceAndOnlyInTheLastEightTurns) {
  for (const int turn : {12, 13}) {
    Rig rig(ring_with({Kind::item}));
    rig.content.item.entries[item("odd_watch").index].found = 1e6;
    rig.state.turn = turn;
    rig.player(1).place = 0;
    rig.roll(1);
    rig.roll(1);
    EXPECT_EQ(rig.me().bag == items({"odd_watch"}), turn == 13);
    EXPECT_NE(rig.player(1).bag.at(0), item("odd_watch"));
  }
}

TEST(Items, ExactlyFiveTurnsRemainAfterTheOddWatch) {
  for (const int turn : {13, 17, 20}) {
    Rig rig = holding("odd_watch");
    rig.state.turn = turn;
    rig.use("odd_watch");
    rig.idle_to<Ceremony>();
    EXPECT_EQ(rig.state.turn, turn + 5);
    EXPECT_EQ(rig.count(News::new_turn), 5);
  }
}

TEST(Ghost, FiveCoinsStealTenToTwentyFive) {
  std::set<int> hauls;
  for (core::Seed seed = 1; seed <= 80; ++seed) {
    Rig rig = passing(Kind::ghost, 5, seed);
    rig.player(2).coins = 100;
    rig.roll(1);
    rig.answer({.verb = Verb::steal_coins, .rival = 2});
    hauls.insert(100 - rig.player(2).coins);
    EXPECT_EQ(rig.me().coins, 100 - rig.player(2).coins + 3);
    EXPECT_EQ(rig.state.tally.ghost, 1);
  }
  EXPECT_EQ(*hauls.begin(), 10);
  EXPECT_EQ(*hauls.rbegin(), 25);
}

TEST(Ghost, FiftyCoinsStealAStar) {
  Rig rig = passing(Kind::ghost, 49);
  rig.player(1).stars = 2;
  rig.roll(1);
  EXPECT_EQ(rig.refusal({.verb = Verb::steal_star, .rival = 1}), "refusal.needs_coin");
  rig.me().coins = 50;
  EXPECT_EQ(rig.refusal({.verb = Verb::steal_star, .rival = 2}), "refusal.no_stars");
  rig.answer({.verb = Verb::steal_star, .rival = 1});
  EXPECT_EQ(rig.me().worth(), (Worth{1, 3}));
  EXPECT_EQ(rig.player(1).stars, 1);
}

TEST(Ghost, HeMayBeDeclinedAndIsSilentWhenThereCanBeNoDeal) {
  Rig rig = passing(Kind::ghost, 5);
  rig.roll(1);
  rig.answer({Verb::decline});
  EXPECT_THAT(rig.coins(), ElementsAre(8, 10, 10, 10));
  for (const BySeat<int>& coins : {BySeat<int>{4, 10, 10, 10}, BySeat<int>{90, 0, 0, 0}}) {
    Rig silent = passing(Kind::ghost, 0);
    silent.set_coins(coins);
    silent.roll(1);
    EXPECT_EQ(silent.count(Topic::ghost), 0);
  }
}

}  // namespace
}  // namespace party
