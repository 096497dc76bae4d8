#include <set>

#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::IsEmpty;

TEST(TurnOrder, AnOpeningRollSetsTheOrderAndAllStartWithTenCoins) {
  std::set<Seat> firsts;
  for (core::Seed seed = 1; seed <= 20; ++seed) {
    Rig rig(party::Setup{}, seed);
    EXPECT_THAT(rig.coins(), Each(10));
    for (const Seat seat : all_seats) {
      EXPECT_EQ(rig.state.length, 0);
      rig.send(seat, {.command = Command{Verb::roll}});
      EXPECT_THAT(choices(rig.content, rig.state, seat), IsEmpty());
    }
    const BySeat<int> faces = rig.state.now<RollOff>()->faces;
    rig.settle();
    const BySeat<Seat> order = rig.state.order;
    for (int index = 1; index < seat_count; ++index) EXPECT_GT(faces[order[index - 1]], faces[order[index]]);
    firsts.insert(order.front());

    rig.idle_to<Playing>();
    std::vector<Seat> rolled;
    for (const Question& question : rig.seen<Question>()) rolled.push_back(question.seat);
    EXPECT_THAT(rolled, testing::ElementsAreArray(order));
  }
  EXPECT_EQ(firsts.size(), 4U);
}

TEST(TurnOrder, ADieShowsOneToTenAndThePlayerWalksThatFar) {
  std::set<Place> reached;
  for (core::Seed seed = 1; seed <= 60; ++seed) {
    Rig rig(ring_with(), 0, seed);
    rig.answer({Verb::roll});
    EXPECT_THAT(rig.seen<Roll>().at(0).faces, ElementsAre(rig.me().place));
    reached.insert(rig.me().place);
  }
  EXPECT_THAT(reached, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

TEST(TurnOrder, OneItemMayBeUsedBeforeTheRoll) {
  Rig rig(ring_with());
  rig.me().bag = items({"lead_boots", "twin_dice"});
  rig.use("lead_boots", 1);
  EXPECT_EQ(rig.refusal({Verb::use, item("twin_dice")}), "refusal.one_item");
  rig.roll(1);
  rig.idle_to(2);
  EXPECT_EQ(rig.refusal({Verb::use, item("twin_dice")}), "");
}

TEST(TurnOrder, OnlyTheMoverIsHeard) {
  Rig rig(ring_with());
  EXPECT_EQ(Party::refusal(rig.content, rig.state, 1, {Verb::roll})->reason, "refusal.not_now");
  EXPECT_EQ(rig.refusal({Verb::accept}), "refusal.not_offered");
  rig.send(1, {.command = Command{Verb::roll}});
  rig.send(0, {.command = Command{Verb::accept}});
  EXPECT_THAT(rig.moments, IsEmpty());
}

TEST(TurnOrder, OnlySpacesUseUpAStep) {
  Rig rig(ring_with({Kind::waypoint, Kind::blue, Kind::plate, Kind::start, Kind::coach, Kind::blue}));
  rig.roll(2);
  EXPECT_EQ(rig.me().place, 6);
  EXPECT_EQ(rig.count(EventKind::stepped), 2);
}

TEST(TurnOrder, AJunctionAsksAndEachPathEndsWhereItWasShownTo) {
  for (const Place way : {2, fork}) {
    Rig rig(ring_with_fork(Kind::blue));
    rig.roll(4);
    ASSERT_EQ(rig.topic(), Topic::path);
    EXPECT_EQ(rig.offered().size(), 2U);
    const std::vector<Place> shown = endings(rig.state.board, Hour::day, {way}, rig.state.go.steps, false);
    rig.go(way);
    EXPECT_EQ(rig.me().place, way == fork ? 10 : 4);
    EXPECT_THAT(shown, ElementsAre(rig.me().place));
  }
}

TEST(TurnOrder, AMoveThatEndsOnAJunctionAsksNothing) {
  Rig rig(ring_with_fork(Kind::blue));
  rig.roll(1);
  EXPECT_EQ(rig.count(Topic::path), 0);
}

TEST(TurnOrder, AStrideLastsInProportionToItsLength) {
  for (const int stretch : {1, 2}) {
    Rig rig(ring_with());
    rig.state.board.places[1].at = rig.state.board[0].at + Vec2(0, 2.6F * core::to_float(stretch));
    rig.send(0, {.command = Command{Verb::roll}});
    while (rig.state.now<Stride>() == nullptr) rig.tick();
    EXPECT_NEAR(core::to_seconds(rig.state.length), 0.25 * stretch, 0.05);
  }
}

TEST(Stars, OneIsOfferedInPassingForTwentyAndThenMoves) {
  std::set<Place> sites;
  for (core::Seed seed = 1; seed <= 12; ++seed) {
    Rig rig(ring_with(), 76, seed);
    rig.state.star = 77;
    rig.me().coins = 20;
    rig.roll(2);
    ASSERT_EQ(rig.topic(), Topic::star);
    EXPECT_EQ(rig.offered().front().price, 20);
    rig.answer({Verb::accept});
    EXPECT_EQ(rig.me().worth(), (Worth{1, 3}));
    EXPECT_EQ(rig.me().place, 78);
    EXPECT_EQ(rig.count(News::star_moves), 1);
    sites.insert(rig.state.star);
  }
  EXPECT_THAT(sites, ElementsAre(78, 79));
}

TEST(Stars, OneMayBeDeclinedAndThePoorAreNotAsked) {
  for (const int coins : {19, 20}) {
    Rig rig(ring_with(), 76);
    rig.state.star = 77;
    rig.me().coins = coins;
    rig.roll(1);
    if (coins == 20) rig.answer({Verb::decline});
    EXPECT_EQ(rig.count(News::too_poor), coins == 19 ? 1 : 0);
    EXPECT_EQ(rig.me().worth(), (Worth{0, coins + 3}));
    EXPECT_EQ(rig.state.star, 77);
  }
}

TEST(Stars, TheFirstStandsOnASite) {
  const Rig rig(party::Setup{});
  EXPECT_TRUE(rig.state.board[rig.state.star].star_site);
}

TEST(Stars, RankGoesByStarsAndThenCoins) {
  Rig rig(ring_with());
  rig.set_coins({90, 0, 30, 30});
  rig.player(1).stars = 1;
  const auto rank = [&](Seat seat) { return rank_of(rig.state, seat); };
  EXPECT_THAT((std::array{rank(0), rank(1), rank(2), rank(3)}), ElementsAre(1, 0, 2, 2));
}

// The last minigame of a match is on, and nobody has any merit yet but for the peak of seat 3's coins.
Rig last_minigame(core::Seed seed = 1) {
  Rig rig(ring_with(), 0, seed);
  rig.state.turn = rig.state.turns;
  rig.idle_to<Playing>();
  rig.player(3).peak_coins = 50;
  return rig;
}

TEST(Finale, BonusStarsGoToMinigameCoinsPeakCoinsAndHappenings) {
  Rig rig = last_minigame();
  rig.player(1).happenings = rig.player(2).happenings = 4;
  rig.player(3).happenings = 3;
  rig.end_minigame({0, 1, 0, 0});
  const std::vector<Bonus> bonuses = rig.seen<Bonus>();
  ASSERT_EQ(bonuses.size(), 3U);
  EXPECT_THAT(bonuses[0].winners, ElementsAre(false, true, false, false));
  EXPECT_THAT(bonuses[1].winners, ElementsAre(false, false, false, true));
  EXPECT_THAT(bonuses[2].winners, ElementsAre(false, true, true, false));
  EXPECT_THAT(Party::status(rig.state).summary.stars, ElementsAre(0, 2, 1, 1));
  EXPECT_EQ(rig.state.winner, 1);
  EXPECT_THAT(rig.seen<RollOff>(), IsEmpty());
}

TEST(Finale, NobodyIsRewardedForNothing) {
  Rig rig = last_minigame();
  rig.end_minigame();
  ASSERT_EQ(rig.seen<Bonus>().size(), 1U);
  EXPECT_EQ(rig.seen<Bonus>()[0].award, Award::peak_coins);
}

TEST(Finale, ThePeakOfCoinsOutlastsSpendingThem) {
  Rig rig(ring_with({Kind::blue, Kind::red}));
  rig.roll(1);
  rig.idle_to(3);
  EXPECT_EQ(rig.me().coins, 10);
  EXPECT_EQ(rig.me().peak_coins, 13);
}

TEST(Finale, ATieIsRolledOff) {
  std::set<Seat> winners;
  for (core::Seed seed = 1; seed <= 8; ++seed) {
    Rig rig = last_minigame(seed);
    rig.player(2).stars = 1;
    rig.end_minigame();
    ASSERT_NE(rig.state.now<RollOff>(), nullptr);
    EXPECT_THAT(choices(rig.content, rig.state, 0), IsEmpty());
    for (const Seat seat : all_seats) rig.send(seat, {.command = Command{Verb::roll}});
    const BySeat<int> faces = rig.state.now<RollOff>()->faces;
    EXPECT_EQ(faces[0] + faces[1], 0);
    rig.settle();
    const Seat winner = faces[2] > faces[3] ? 2 : 3;
    EXPECT_EQ(rig.state.winner, winner);
    EXPECT_EQ(rank_of(rig.state, 5 - winner), 1);
    winners.insert(winner);
  }
  EXPECT_EQ(winners.size(), 2U);
}

TEST(Finale, TheCeremonyHasTheWholeMatchToGraphAndWaitsForEveryone) {
  Rig rig(ring_with());
  rig.state.turns = 10;
  rig.idle_to<Ceremony>();
  const std::vector<Worth>& history = rig.me().history;
  ASSERT_EQ(history.size(), 12U);
  EXPECT_EQ(history[0], (Worth{0, 10}));
  EXPECT_EQ(history[1], (Worth{0, 13}));
  EXPECT_EQ(history[10], (Worth{0, 55}));
  EXPECT_EQ(history[11], (Worth{1, 55}));
  for (const Seat seat : all_seats) {
    EXPECT_EQ(Party::status(rig.state).outcome, core::Outcome::playing);
    rig.send(seat, {.command = Command{Verb::ready}});
  }
  EXPECT_EQ(Party::status(rig.state).outcome, core::Outcome::finished);
  EXPECT_EQ(Party::status(rig.state).summary.turns, 10);
}

}  // namespace
}  // namespace party
