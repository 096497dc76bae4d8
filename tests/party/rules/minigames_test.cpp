#include <set>

#include "party/rules/rig.hpp"

namespace party {
namespace {

using testing::ElementsAre;

constexpr Kind blue = Kind::blue;
constexpr Kind red = Kind::red;

// The turn's minigame is on, after each seat has landed on its kind of space.
Rig after_landing_on(const BySeat<Kind>& kinds, core::Seed seed = 1) {
  Rig rig(ring_with(), 0, seed);
  std::ranges::fill(rig.content.spaces.misfortunes.entries, 0);
  for (const Seat seat : all_seats) rig.state.board.places[rig.player(seat).place + 1].kind = kinds[seat];
  rig.idle_to<Playing>();
  return rig;
}

Group group_of(const Rig& rig) {
  return rig.content.minigame[rig.state.contest->game].group();
}

TEST(Minigames, SidesGoByBlueAgainstRedOrTheBaron) {
  const auto expect = [](const BySeat<Kind>& kinds, Group group, const Sides& sides) {
    const Rig rig = after_landing_on(kinds);
    EXPECT_EQ(group_of(rig), group);
    EXPECT_EQ(rig.state.contest->round.sides, sides);
  };
  expect({blue, blue, blue, blue}, Group::free_for_all, {0, 1, 2, 3});
  expect({red, Kind::baron, red, red}, Group::free_for_all, {0, 1, 2, 3});
  expect({blue, blue, Kind::baron, blue}, Group::one_against_three, {1, 1, 0, 1});
  expect({red, blue, red, red}, Group::one_against_three, {1, 0, 1, 1});
  expect({red, blue, blue, red}, Group::two_against_two, {1, 0, 0, 1});
}

TEST(Minigames, OtherSpacesTakeASideAtRandom) {
  std::set<Group> groups;
  for (core::Seed seed = 1; seed <= 10; ++seed) {
    groups.insert(group_of(after_landing_on({blue, blue, blue, Kind::item}, seed)));
  }
  EXPECT_THAT(groups, ElementsAre(Group::free_for_all, Group::one_against_three));
}

TEST(Minigames, EachWinnerGetsTenCoins) {
  const auto paid = [](const BySeat<Kind>& kinds, const BySeat<int>& scores) {
    Rig rig = after_landing_on(kinds);
    rig.set_coins({});
    rig.end_minigame(scores);
    EXPECT_EQ(rig.seen<Payout>().at(0).coins, rig.coins());
    EXPECT_EQ(rig.player(1).minigame_coins, rig.player(1).coins);
    EXPECT_EQ(rig.state.turn, 2);
    return rig.coins();
  };
  EXPECT_THAT(paid({blue, blue, blue, blue}, {1, 3, 2, 3}), ElementsAre(0, 10, 0, 10));
  EXPECT_THAT(paid({red, blue, blue, blue}, {0, 1}), ElementsAre(0, 10, 10, 10));
  EXPECT_THAT(paid({red, blue, blue, blue}, {1, 0}), ElementsAre(10, 0, 0, 0));
  EXPECT_THAT(paid({red, blue, red, blue}, {1, 0}), ElementsAre(0, 10, 0, 10));
  EXPECT_THAT(paid({red, blue, red, blue}, {1, 1}), ElementsAre(0, 0, 0, 0));
}

TEST(Minigames, EveryTurnEndsInOneAndNoneRepeatsUntilItsGroupIsUsedUp) {
  Rig rig(ring_with());
  const auto in_group = std::ranges::count(rig.content.minigame, Group::free_for_all, &Minigame::group);
  std::set<Ref<Minigame>> cycle;
  std::optional<Ref<Minigame>> last;
  for (int turn = 1; turn <= rig.state.turns; ++turn) {
    rig.idle_to<Playing>();
    ASSERT_EQ(rig.state.turn, turn);
    EXPECT_EQ(rig.state.contest->round.hour, rig.state.clock.hour);
    EXPECT_NE(rig.state.contest->game, last);
    last = rig.state.contest->game;
    EXPECT_TRUE(cycle.insert(*last).second);
    if (std::ssize(cycle) == in_group) cycle.clear();
    rig.end_minigame();
  }
}

TEST(Minigames, TheCardWaitsForEveryoneAndPracticePaysNothing) {
  Rig rig = after_landing_on({blue, blue, blue, blue});
  const auto phase = [&] { return rig.state.contest->phase; };
  const BySeat<int> coins = rig.coins();
  for (const Seat seat : {0, 1, 2}) rig.send(seat, {.command = Command{Verb::ready}});
  for (int left = 600; left > 0; --left) rig.tick();
  EXPECT_EQ(phase(), Phase::card);

  rig.send(3, {.command = Command{Verb::practise}});
  EXPECT_EQ(phase(), Phase::playing);
  while (rig.state.contest->practice) rig.tick();
  EXPECT_EQ(phase(), Phase::card);
  EXPECT_EQ(rig.coins(), coins);

  rig.send(3, {.command = Command{Verb::ready}});
  while (phase() == Phase::card) rig.tick();
  EXPECT_EQ(phase(), Phase::countdown);
  while (rig.state.now<Playing>() != nullptr) rig.tick();
  EXPECT_NE(rig.state.now<Payout>(), nullptr);
}

TEST(Minigames, EachCanBePlayedOnItsOwnAndEndsWithItsPayout) {
  for (const Ref<Minigame> game : shipped_games().minigame.refs()) {
    Rig rig(party::Setup{.minigame = game, .night = true});
    EXPECT_EQ(rig.faults(), "");
    EXPECT_EQ(rig.state.contest->game, game);
    EXPECT_TRUE(rig.state.contest->round.night());
    const Seat winner = rig.state.contest->round.member(1);
    rig.end_minigame({0, 1});
    EXPECT_TRUE(rig.over());
    EXPECT_EQ(rig.moments.size(), 1U);
    EXPECT_EQ(rig.state.winner, winner);
    EXPECT_EQ(rig.player(winner).coins, 10);
  }
}

}  // namespace
}  // namespace party
