#include <fmt/format.h>
#include <gtest/gtest.h>

#include "dash/balance/trials.hpp"

namespace dash {
namespace {

int duels_won_in_only_duel(Skill skill) {
  int won = 0;
  for (core::Seed seed = 1; seed <= 8; ++seed)
    won += play({.mode = Mode::only_duel}, skill, seed).progress.duels_won;
  return won;
}

TEST(Bots, TheExpertFinishesTheStoryWithItsCardsAndFewRetries) {
  for (core::Seed seed = 1; seed <= 4; ++seed) {
    const Trial trial = play({}, expert, seed);
    EXPECT_TRUE(trial.won()) << seed;
    EXPECT_LE(trial.defeats(), 3) << seed;
    for (const Card card : trial.progress.owned) EXPECT_EQ(shipped().unit[card.unit].price, 0);
  }
}

TEST(Bots, TheRegularGetsThroughTheStoryWithSomeRetries) {
  int defeats = 0;
  for (core::Seed seed = 1; seed <= 4; ++seed) {
    const Trial trial = play({}, regular, seed);
    EXPECT_TRUE(trial.won()) << seed;
    defeats += trial.defeats();
  }
  EXPECT_GT(defeats, 0);
}

TEST(Bots, SignsAndAbilitiesGetHalfAsFarAgainInOnlyDuel) {
  const int plain = duels_won_in_only_duel(only_attacks);
  const int scheming = duels_won_in_only_duel(expert);
  fmt::print("Duels won in 8 runs: {} by only attacking, {} by the expert\n", plain, scheming);
  EXPECT_GT(plain, 0);
  EXPECT_GE(2 * scheming, 3 * plain);
}

TEST(Bots, OnlyAttackingLosesToEveryBossOfTheStory) {
  const auto bosses =
      stages_where([](const Stage& stage) { return stage.shelf == Shelf::story && has_boss(stage); });
  ASSERT_EQ(bosses.size(), 5U);
  for (const Ref<Stage> stage : bosses) {
    for (core::Seed seed = 1; seed <= 20; ++seed)
      EXPECT_EQ(play(at_stage(stage), only_attacks, seed).verdict(), Verdict::beaten)
          << shipped().stage.id(stage);
  }
}

TEST(Bots, IgnoringRingsLowersTheShareOfDuelsWon) {
  const auto stages = stages_where([](const Stage& stage) {
    return stage.shelf == Shelf::story && stage.has_track() && !stage.enemies.empty();
  });
  const auto share_won = [&](Skill skill) {
    double fought = 0;
    double won = 0;
    for (const Ref<Stage> stage : stages) {
      for (core::Seed seed = 1; seed <= 4; ++seed) {
        const Trial trial = play(at_stage(stage), skill, seed);
        if (trial.won()) ++won;
        if (trial.won() || trial.verdict() == Verdict::beaten) ++fought;
      }
    }
    return won / fought;
  };
  const double poor = share_won(ignores_rings);
  const double rich = share_won(expert);
  fmt::print("Share of duels won: {:.2f} ignoring rings, {:.2f} gathering them\n", poor, rich);
  EXPECT_LT(poor, rich - 0.1);
}

}  // namespace
}  // namespace dash
