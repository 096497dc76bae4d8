// What every minigame is held to. Each test prints its figures.
#include <fmt/format.h>

#include "core/audit.hpp"
#include "core/pack.hpp"
#include "party/minigames/rig.hpp"
#include "support/random_fields.hpp"

namespace party {
namespace {

using core::BotLevel;

struct Results {
  BySeat<float> won{};  // shares of the rounds
  float drawn = 0;
  float shortest = 1000;
  float mean_seconds = 0;
};

class EveryMinigame : public testing::TestWithParam<std::string> {
 protected:
  static const Minigame& game() {
    return shipped_games().minigame[*shipped_games().minigame.find(GetParam())];
  }

  // Half of the rounds are by night.
  static Results play_rounds(const Lineup& lineup, int rounds) {
    Results results;
    const float share = 1 / core::to_float(rounds);
    for (int seed = 0; seed < rounds; ++seed) {
      Bout bout(GetParam(), seed % 2 == 0 ? Hour::day : Hour::night, seed);
      bout.cpus = lineup;
      bout.finish();
      const auto won = [&](Seat seat) { return wins(bout.round(), seat); };
      for (const Seat seat : all_seats) results.won[seat] += won(seat) ? share : 0;
      if (std::ranges::none_of(all_seats, won)) results.drawn += share;
      results.shortest = std::min(results.shortest, bout.round().seconds());
      results.mean_seconds += bout.round().seconds() * share;
    }
    fmt::print(
        "{}: won {:.2f} {:.2f} {:.2f} {:.2f}, drawn {:.2f}, {:.0f} s on average and {:.0f} s at least\n",
        GetParam(), results.won[0], results.won[1], results.won[2], results.won[3], results.drawn,
        results.mean_seconds, results.shortest);
    return results;
  }

  // `ours` plays the side that `seat` is on.
  static Lineup sided(Seat seat, std::optional<BotLevel> ours, BotLevel theirs) {
    const Sides sides = Bout(GetParam()).round().sides;
    Lineup lineup;
    for (const Seat each : all_seats) lineup[each] = sides[each] == sides[seat] ? ours : theirs;
    return lineup;
  }

  // A seat of each side whose task differs.
  static std::vector<Seat> roles() {
    return game().group() == Group::one_against_three ? std::vector{0, 1} : std::vector{0};
  }
};

TEST_P(EveryMinigame, IsEvenAmongEqualsAndLastsTwentyToSixtySeconds) {
  const Results results = play_rounds(sided(0, BotLevel::regular, BotLevel::regular), 80);
  EXPECT_GE(results.shortest, 20);
  EXPECT_LE(results.drawn, 0.15);
  if (game().group() == Group::free_for_all) {
    EXPECT_GE(std::ranges::min(results.won), 0.12);
    EXPECT_LE(std::ranges::max(results.won), 0.45);
  } else {
    EXPECT_NEAR(results.won[0] / (1 - results.drawn), 0.5, 0.15);
  }
}

TEST_P(EveryMinigame, IsAlmostNeverWonByAnIdleSide) {
  for (const Seat seat : roles()) {
    const Results results = play_rounds(sided(seat, std::nullopt, BotLevel::novice), 30);
    EXPECT_LT(results.won[seat], 0.05);
    EXPECT_GE(results.shortest, 20);
  }
}

TEST_P(EveryMinigame, IsMostlyWonByExpertsAgainstNovices) {
  for (const Seat seat : roles()) {
    const Results results = play_rounds(sided(seat, BotLevel::expert, BotLevel::novice), 24);
    EXPECT_GE(results.won[seat], 0.7);
    EXPECT_GE(results.shortest, 20);
  }
}

TEST_P(EveryMinigame, ChangesAtNightExactlyIfItsCardSaysSo) {
  const auto played_at = [](Hour hour) {
    Bout bout(GetParam(), hour);
    bout.cpus.fill(BotLevel::regular);
    bout.finish();
    return core::hash_of(bout.contest.play);
  };
  EXPECT_EQ(played_at(Hour::day) != played_at(Hour::night), !game().at_night.empty());
}

TEST_P(EveryMinigame, StaysValidAndEndsUnderAnyInput) {
  const core::Catalog catalog = core::catalog_of(shipped_games());
  for (const Hour hour : core::enum_values<Hour>) {
    Bout bout(GetParam(), hour);
    core::Random random;
    for (Tick tick = 0; tick < 60 * core::ticks_per_second; tick += 10) {
      for (Input& input : bout.inputs) support::randomise(input, random, catalog);
      bout.tick(10);
      core::Problems problems;
      core::audit(bout.contest, "contest", catalog, problems);
      ASSERT_EQ(core::to_string(problems), "");
    }
    EXPECT_TRUE(bout.over());
  }
}

INSTANTIATE_TEST_SUITE_P(Minigames, EveryMinigame, testing::ValuesIn(shipped_games().minigame.ids),
                         [](const auto& named) { return named.param; });

TEST(Minigames, FillEveryGroupAndAtLeastFourChangeAtNight) {
  const auto& games = shipped_games().minigame;
  EXPECT_GE(std::ranges::count(games, Group::free_for_all, &Minigame::group), 6);
  EXPECT_GE(std::ranges::count(games, Group::one_against_three, &Minigame::group), 3);
  EXPECT_GE(std::ranges::count(games, Group::two_against_two, &Minigame::group), 3);
  EXPECT_GE(std::ranges::count(games, Group::duel, &Minigame::group), 2);
  EXPECT_GE(std::ranges::count_if(games, [](const Minigame& game) { return !game.at_night.empty(); }), 4);
}

}  // namespace
}  // namespace party
