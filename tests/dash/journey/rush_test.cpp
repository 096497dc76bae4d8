#include "dash/journey/played.hpp"

namespace dash {
namespace {

TEST(InfiniteRush, OnlyDashRunsUntilAFallOrACrashAndKeepsTheRecord) {
  Played game;
  game.clear_story(0);
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_dash}});
  const auto first = game.play_to<Reckoning>(core::BotLevel::novice);
  EXPECT_THAT(first.verdict, testing::AnyOf(Verdict::no_rings, Verdict::deadly));
  EXPECT_TRUE(first.record);
  EXPECT_EQ(game.state.progress.record(Rush::only_dash), first.distance);
  game.command({Verb::retry});
  game.command({Verb::give_up});
  EXPECT_FALSE(game.state.now<Reckoning>()->record);
  EXPECT_EQ(game.state.progress.record(Rush::only_dash), first.distance);
}

TEST(InfiniteRush, OnlyDuelHasASmallPurseAndNoTrack) {
  Played game({Mode::only_duel});
  EXPECT_EQ(game.level().sides.rings, game.content.rush.purse);
  game.play_until(
      [](const State& state) {
        const auto* level = state.now<Level>();
        EXPECT_TRUE(level == nullptr || (level->duel() != nullptr && level->sides.red_rings == 0));
        return level == nullptr;
      },
      core::BotLevel::novice);
  EXPECT_EQ(game.state.outcome, core::Outcome::finished);
  EXPECT_GT(Dash::status(game.state).score, 2);
  EXPECT_EQ(Dash::status(game.state).score, game.state.progress.record(Rush::only_duel));
}

TEST(InfiniteRush, TheStartingPurseCannotBeBanked) {
  Played game({Mode::only_duel});
  game.command({Verb::give_up});
  EXPECT_EQ(game.state.progress.bank, 0);
}

TEST(InfiniteRush, APassivesGiftCannotBeBankedByLeavingAtOnce) {
  Played game({Mode::career});
  game.clear_story(0);
  game.state.progress.owned = game.cards({"tansy", "mags"});
  game.command({.verb = Verb::save_team, .grids = {game.cards({"tansy"}), game.cards({"mags"})}});
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_duel}});
  while (game.level().duel()->beat != Beat::choosing) game.step();
  ASSERT_GT(game.level().sides.rings_gathered, 0);
  game.command({Verb::give_up});
  EXPECT_EQ(game.state.progress.bank, 0);

  game.command({Verb::retry});
  game.play_until([](const State& state) { return state.now<Level>()->duels_won == 1; });
  game.command({Verb::give_up});
  EXPECT_GT(game.state.progress.bank, 0);
}

TEST(InfiniteRush, AModsEnemyStaysOffTheLadderUnlessItHasARank) {
  const auto rules = rules_with("[enemy.ogre]\nname = 'Ogre'\nforms = [{ models = ['knight'] }]");
  core::Random random;
  for (int won = 0; won < rules.content.enemy.size(); ++won)
    EXPECT_FALSE(has(rush_encounter(rules.content, won, random).enemies, rules.content.enemy.find("ogre")));
}

TEST(InfiniteRush, TheLadderClimbsFromTheWeakestThroughEveryBossAndThenGrowsStronger) {
  const Content& content = rulebook().content;
  const auto rungs = std::ranges::count_if(content.enemy, [](const Enemy& enemy) { return enemy.rank > 0; });
  core::Random random;
  std::vector<Ref<Enemy>> met;
  int might = 0;
  for (int won = 0; won < 2 * rungs; ++won) {
    const Encounter encounter = rush_encounter(content, won, random);
    const Ref<Enemy> leader = encounter.enemies.front();
    if (won > 0 && won < rungs) {
      EXPECT_GE(content.enemy[leader].rank, content.enemy[met.back()].rank);
    }
    EXPECT_GT(encounter.might, std::exchange(might, encounter.might));
    EXPECT_LE(encounter.enemies.size(), most_foes);
    met.push_back(leader);
  }
  for (const Ref<Enemy> enemy : content.enemy.refs()) {
    if (!content.enemy[enemy].boss) continue;
    EXPECT_EQ(std::ranges::count(met, enemy), 2) << content.enemy.id(enemy);
  }
}

TEST(InfiniteRush, DashAndDuelAlternateAndGetHarder) {
  Played game({Mode::dash_and_duel});
  std::vector<int> mights;
  for (int section = 0; section < 6; ++section) {
    game.play_until([&](const State& state) { return state.now<Level>()->sections == section; });
    EXPECT_EQ(game.level().run() != nullptr, section % 2 == 0);
    mights.push_back(game.level().sides.foes.front().might);
  }
  EXPECT_EQ(game.level().duels_won, 2);
  EXPECT_GT(mights.back(), mights.front());
  EXPECT_GE(game.level().metres(), 3 * game.content.rush.leg_length - 100);
}

}  // namespace
}  // namespace dash
