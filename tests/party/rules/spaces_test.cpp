#include <numeric>
#include <set>

#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::Each;
using testing::ElementsAre;

int sum_of(const BySeat<int>& coins) {
  return std::accumulate(coins.begin(), coins.end(), 0);
}

int coins_after_landing_on(Kind kind, int coins, int turn = 1) {
  Rig rig(ring_with({kind}));
  rig.state.turn = turn;
  rig.me().coins = coins;
  rig.roll(1);
  return rig.me().coins;
}

TEST(Spaces, BlueGivesThreeAndRedTakesThreeOrWhatThereIs) {
  EXPECT_EQ(coins_after_landing_on(Kind::blue, 10), 13);
  EXPECT_EQ(coins_after_landing_on(Kind::red, 10), 7);
  EXPECT_EQ(coins_after_landing_on(Kind::red, 2), 0);
  EXPECT_EQ(coins_after_landing_on(Kind::red, 0), 0);
}

TEST(Spaces, CoinsChangeHandsHalfWayThroughTheirMoment) {
  Rig rig(ring_with());
  rig.send(0, {.command = Command{Verb::roll}});
  while (rig.me().coins == 10) rig.tick();
  ASSERT_NE(rig.state.now<Transfer>(), nullptr);
  EXPECT_EQ(rig.state.age, rig.state.length / 2);
  EXPECT_EQ(rig.events.back().kind, EventKind::coins);
  EXPECT_EQ(rig.events.back().amount, 3);
}

TEST(Spaces, AnItemSpaceGivesAnItem) {
  Rig rig(ring_with({Kind::item}));
  rig.roll(1);
  EXPECT_EQ(rig.me().bag.size(), 1U);
}

TEST(Spaces, PassingTheBankCostsUpToFiveAndLandingWinsThePot) {
  Rig rig(ring_with({Kind::bank}));
  rig.player(1).place = rig.player(2).place = 0;
  rig.player(1).coins = 2;
  rig.roll(2);
  rig.roll(2);
  EXPECT_EQ(rig.state.bank, 7);
  rig.roll(1);
  EXPECT_THAT(rig.coins(), ElementsAre(10 - 5 + 3, 3, 17, 10));
  EXPECT_EQ(rig.state.bank, 0);
}

BySeat<int> coins_after_battle(const BySeat<int>& coins, const BySeat<int>& scores) {
  Rig rig(ring_with({Kind::battle}));
  rig.content.wagers.battle_stakes = {10};
  rig.set_coins(coins);
  rig.roll(1);
  EXPECT_EQ(rig.state.now<Playing>()->purpose, Purpose::battle);
  EXPECT_EQ(rig.content.minigame[rig.state.contest->game].group(), Group::free_for_all);
  rig.end_minigame(scores);
  EXPECT_EQ(rig.state.tally.battle, 1);
  return rig.coins();
}

TEST(Spaces, ABattleTakesAStakeFromEveryoneAndPaysTheBestTwo) {
  EXPECT_THAT(coins_after_battle({10, 10, 10, 15}, {1, 4, 3, 2}), ElementsAre(0, 28, 12, 5));
  EXPECT_THAT(coins_after_battle({10, 10, 0, 10}, {1, 2, 4, 3}), ElementsAre(0, 0, 21, 9));
}

TEST(Spaces, TiesInABattleShareAndNoCoinIsLost) {
  EXPECT_THAT(coins_after_battle({10, 10, 10, 10}, {5, 5, 1, 0}), ElementsAre(20, 20, 0, 0));
  EXPECT_THAT(coins_after_battle({10, 10, 10, 10}, {5, 2, 2, 0}), ElementsAre(28, 6, 6, 0));
  EXPECT_THAT(coins_after_battle({10, 10, 10, 3}, {0, 1, 1, 1}), ElementsAre(0, 11, 11, 11));
  EXPECT_THAT(coins_after_battle({10, 10, 10, 1}, {0, 1, 2, 3}), ElementsAre(0, 0, 9, 22));
}

TEST(Spaces, ChanceMovesCoinsOrAStarBetweenTwoPlayers) {
  constexpr BySeat<int> before{40, 50, 60, 70};
  std::set<Deal> deals;
  for (core::Seed seed = 1; seed <= 30; ++seed) {
    Rig rig(ring_with({Kind::chance}), 0, seed);
    rig.set_coins(before);
    for (Player& player : rig.state.players) player.stars = 1;
    rig.roll(1);
    const Chance chance = rig.seen<Chance>().at(0);
    deals.insert(chance.deal);
    BySeat<int> expected = before;
    if (chance.deal == Deal::swap_coins) std::swap(expected[chance.giver], expected[chance.taker]);
    if (chance.deal == Deal::give_coins) {
      EXPECT_GT(chance.amount, 0);
      expected[chance.giver] -= chance.amount;
      expected[chance.taker] += chance.amount;
    }
    EXPECT_EQ(rig.coins(), expected);
    EXPECT_EQ(rig.player(chance.giver).stars, chance.deal == Deal::give_star ? 0 : 1);
    EXPECT_EQ(rig.player(chance.taker).stars, chance.deal == Deal::give_star ? 2 : 1);
  }
  EXPECT_EQ(deals.size(), 3U);
}

// Seat 0 has just met the Baron, with 41 coins and an item.
Rig after_misfortune(Misfortune wanted) {
  for (core::Seed seed = 1; seed < 200; ++seed) {
    Rig rig(ring_with({Kind::baron}), 0, seed);
    rig.me().coins = 41;
    rig.me().bag = items({"twin_dice"});
    rig.roll(1);
    if (rig.seen<BaronsWheel>().at(0).misfortune == wanted) return rig;
  }
  throw std::logic_error("the wheel never stops there");
}

TEST(Spaces, TheBaronFinesOrSeizesOrSharesOut) {
  EXPECT_THAT(41 - after_misfortune(Misfortune::fine).me().coins, testing::AnyOf(10, 15, 20));
  EXPECT_TRUE(after_misfortune(Misfortune::lost_item).me().bag.empty());
  EXPECT_THAT(after_misfortune(Misfortune::share_out).coins(), Each(17));
}

TEST(Spaces, TheBaronShufflesEveryonesPlaces) {
  Rig rig = after_misfortune(Misfortune::shuffle);
  constexpr BySeat<Place> before{1, 18, 36, 54};
  BySeat<Place> after{};
  for (const Seat seat : all_seats) {
    after[seat] = rig.player(seat).place;
    EXPECT_NE(after[seat], before[seat]);
  }
  EXPECT_TRUE(std::ranges::is_permutation(before, after));
}

TEST(Spaces, TheBackwardCurseReversesEveryonesNextMove) {
  Rig rig = after_misfortune(Misfortune::curse);
  rig.idle_to(2, 1);
  const auto place = [&](Seat seat) { return rig.player(seat).place; };
  EXPECT_THAT((std::array{place(0), place(1), place(2), place(3)}), ElementsAre(0, 17, 35, 53));
  rig.roll(1);
  EXPECT_EQ(place(1), 18);
}

TEST(Spaces, AStockHappeningIsASmallWindfallOrLoss) {
  std::set<bool> gains;
  for (core::Seed seed = 1; seed <= 12; ++seed) {
    Rig rig(ring_with({Kind::happening}), 0, seed);
    rig.roll(1);
    EXPECT_THAT(std::abs(rig.me().coins - 10), testing::AllOf(testing::Gt(0), testing::Lt(10)));
    EXPECT_EQ(rig.me().happenings, 1);
    gains.insert(rig.me().coins > 10);
  }
  EXPECT_EQ(gains.size(), 2U);
}

TEST(LastFiveTurns, BlueAndRedDouble) {
  EXPECT_EQ(coins_after_landing_on(Kind::blue, 10, 15), 13);
  EXPECT_EQ(coins_after_landing_on(Kind::blue, 10, 16), 16);
  EXPECT_EQ(coins_after_landing_on(Kind::red, 10, 15), 7);
  EXPECT_EQ(coins_after_landing_on(Kind::red, 10, 20), 4);
}

TEST(LastFiveTurns, TheyAreAnnouncedOnce) {
  Rig rig(ring_with());
  rig.state.turn = 14;
  rig.idle_to(15);
  EXPECT_EQ(rig.count(News::last_five), 0);
  rig.idle_to(16);
  EXPECT_EQ(rig.count(News::last_five), 1);
  rig.idle_to(20);
  EXPECT_EQ(rig.count(News::last_five), 1);
}

// The last five turns have begun, with seat 2 last and seat 1 holding that many stars.
Rig trailing_by(int stars) {
  Rig rig(ring_with());
  rig.state.turn = 15;
  rig.set_coins({30, 30, 0, 30});
  rig.player(1).stars = stars;
  rig.idle_until([&] { return rig.topic() == Topic::favour || rig.state.turn == 17; });
  return rig;
}

TEST(LastFiveTurns, TheOwlOffersWhoeverIsLastOneGiftBeforeTheyRoll) {
  Rig rig = trailing_by(1);
  ASSERT_EQ(rig.topic(), Topic::favour);
  EXPECT_EQ(rig.state.go.seat, 2);
  EXPECT_EQ(rig.state.turn, 16);

  Rig lit = rig;
  lit.answer({Verb::take, item("star_lantern")});
  EXPECT_EQ(lit.player(2).bag, items({"star_lantern"}));
  EXPECT_EQ(lit.topic(), Topic::turn);

  EXPECT_NE(rig.refusal({.verb = Verb::accept, .coins = 21}), "");
  rig.answer({.verb = Verb::accept, .coins = 20});
  EXPECT_EQ(rig.player(2).coins, 23);
  rig.idle_to<Ceremony>();
  EXPECT_EQ(rig.count(Topic::favour), 1);
}

TEST(LastFiveTurns, TheOwlFavoursNobodyWhoIsOnlyCoinsBehind) {
  EXPECT_EQ(trailing_by(0).count(Topic::favour), 0);
}

// Seat 0 has rolled with seat 2 one step ahead.
Rig meeting(int turn, int roll, int rivals_coins = 12) {
  Rig rig(ring_with());
  rig.state.turn = turn;
  rig.player(2).place = 1;
  rig.player(2).coins = rivals_coins;
  rig.roll(roll);
  return rig;
}

TEST(LastFiveTurns, LandingOnARivalStartsADuelForStakedCoins) {
  Rig rig = meeting(16, 1);
  ASSERT_EQ(rig.topic(), Topic::stake);
  EXPECT_EQ(rig.offered().back().command.coins, 12);
  EXPECT_NE(rig.refusal({.verb = Verb::stake, .coins = 16}), "");
  rig.answer({.verb = Verb::stake, .coins = 10});
  EXPECT_EQ(rig.content.minigame[rig.state.contest->game].group(), Group::duel);
  EXPECT_THAT(rig.state.contest->round.sides, ElementsAre(0, benched, 1, benched));
  rig.end_minigame({0, 1});
  EXPECT_THAT(rig.coins(), ElementsAre(6, 10, 22, 10));
  EXPECT_EQ(rig.state.tally.duel, 1);
  EXPECT_EQ(rig.state.go.seat, 1);
}

TEST(LastFiveTurns, ADrawnDuelReturnsTheStakes) {
  Rig rig = meeting(16, 1);
  rig.answer({.verb = Verb::stake, .coins = 5});
  rig.end_minigame();
  EXPECT_EQ(sum_of(rig.coins()), 48);
  EXPECT_EQ(rig.me().coins, 16);
  EXPECT_EQ(rig.me().minigame_coins, 0);
}

TEST(LastFiveTurns, TheDuelIsWithWhoeverWasLandedOnEvenIfTheBaronMovesEveryone) {
  for (const bool lands_on_rival : {false, true}) {
    for (core::Seed seed = 1; seed <= 6; ++seed) {
      Rig rig(ring_with({Kind::baron}), 0, seed);
      ByChoice& misfortunes = rig.content.spaces.misfortunes;
      std::ranges::fill(misfortunes.entries, 0.0F);
      misfortunes.entries[misfortunes.find("shuffle").value().index] = 1;
      rig.state.turn = rig.state.turns;
      for (const Seat rival : rivals_of(0)) rig.player(rival).place = 40;
      if (lands_on_rival) rig.player(2).place = 1;
      rig.roll(1);
      ASSERT_EQ(rig.count(News::duel), lands_on_rival ? 1 : 0);
      EXPECT_EQ(rig.seen<Question>().back().rival, lands_on_rival ? 2 : nobody);
    }
  }
}

TEST(LastFiveTurns, ThereIsNoDuelEarlierOrInPassingOrWithNothingToStake) {
  EXPECT_EQ(meeting(15, 1).count(News::duel), 0);
  EXPECT_EQ(meeting(16, 2).count(News::duel), 0);
  EXPECT_EQ(meeting(16, 1, 0).count(News::duel), 0);
}

}  // namespace
}  // namespace party
