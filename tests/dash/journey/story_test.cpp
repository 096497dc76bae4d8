#include "dash/journey/played.hpp"
#include "games/dash/rules/run/itinerary.hpp"

namespace dash {
namespace {

TEST(Story, OpensOnAScenePlayedLineByLine) {
  Played game;
  const Talk opening = *game.state.now<Talk>();
  for (int line = 0; line < std::ssize(lines_of(game.content, opening)); ++line) {
    ASSERT_EQ(game.state.now<Talk>()->line, line);
    game.command({Verb::next});
  }
  EXPECT_EQ(game.level().outing.stage, opening.stage);
  EXPECT_NE(game.level().run(), nullptr);
}

TEST(Story, AFirstWinFreesCardsAndEndsInAScene) {
  Played game;
  const auto reckoning = game.play_to<Reckoning>();
  const Stage& first = game.content.stage[*reckoning.outing.stage];
  EXPECT_EQ(reckoning.freed, game.cards({"pell"}));
  EXPECT_EQ(game.state.progress.grids().main, game.cards({"tansy", "pell"}));
  EXPECT_EQ(game.state.progress.bank, reckoning.banked + first.prize);
  EXPECT_EQ(game.command({Verb::retry}), "refusal.not_now");
  game.command({Verb::next});
  EXPECT_TRUE(game.state.now<Talk>()->closing);
  game.command({Verb::skip});
  EXPECT_NE(game.state.now<Camp>(), nullptr);
}

TEST(Story, ASecondWinHasNoSceneNoPrizeAndNoCard) {
  Played game;
  const Outing first = game.play_to<Camp>().last;
  game.command({.verb = Verb::set_out, .outing = first});
  ASSERT_NE(game.state.now<Level>(), nullptr);
  const auto again = game.play_to<Reckoning>();
  EXPECT_EQ(again.verdict, Verdict::won);
  EXPECT_EQ(again.prize, 0);
  EXPECT_TRUE(again.freed.empty());
  EXPECT_EQ(game.state.progress.cleared.size(), 1);
}

TEST(Story, StagesOpenOneByOne) {
  Played game;
  game.clear_story(1);
  const auto story = stages_on(game.content, Shelf::story);
  EXPECT_EQ(game.command({.verb = Verb::set_out, .outing = {story[2]}}), "refusal.locked");
  EXPECT_EQ(game.command({.verb = Verb::set_out, .outing = {story[1]}}), "");
}

TEST(Story, ALostStageCanBeTriedAgainAtOnce) {
  Played game;
  game.command({Verb::skip});
  game.command({Verb::give_up});
  EXPECT_EQ(game.state.now<Reckoning>()->verdict, Verdict::gave_up);
  EXPECT_TRUE(game.state.progress.cleared.empty());
  EXPECT_EQ(game.command({Verb::give_up}), "refusal.not_now");
  game.command({Verb::retry});
  EXPECT_EQ(game.level().metres(), 0);
}

TEST(Story, OnlyACareerGoesOnAfterTheLastStage) {
  for (const Mode mode : {Mode::story, Mode::career}) {
    Played game({mode});
    game.clear_story(1000);
    game.state.activity = Talk{stages_on(game.content, Shelf::story).back(), true};
    game.command({Verb::skip});
    EXPECT_EQ(game.state.outcome, mode == Mode::story ? core::Outcome::won : core::Outcome::playing);
  }
}

TEST(Story, StarsFromDifferentWinsAddUp) {
  Played game;
  game.command({Verb::skip});
  Progress progress;
  Level level = game.level();
  level.sides.stumbles = 1;
  EXPECT_FALSE(reckon(game.content, progress, level, Verdict::won).medals.clean);
  level.sides.stumbles = 0;
  level.sides.heroes.front().hp = 0;
  EXPECT_FALSE(reckon(game.content, progress, level, Verdict::won).medals.unbeaten);
  EXPECT_TRUE(progress.cleared.front().medals.clean && progress.cleared.front().medals.unbeaten);
}

TEST(Rings, ThoseFromTheTrackAreTheDuelsAndWhatIsLeftIsBanked) {
  Played game;
  game.clear_story(1);
  game.play_to_a_duel();
  const int gathered = game.level().sides.rings_gathered;
  EXPECT_GT(gathered, 10);
  EXPECT_EQ(game.level().sides.rings, gathered);
  game.level().sides.rings -= 7;
  game.command({Verb::give_up});
  EXPECT_EQ(game.state.progress.bank, gathered - 7);
}

TEST(Types, AStageCannotBeStartedWithoutWhatItNeeds) {
  const auto rules = rules_with("[stage.gap]\nname = 'Gap'\nzone = 'downs'\ncourse = { needs = ['fly'] }");
  Played game({Mode::career}, rules);
  game.clear_story(0);
  const Command start{.verb = Verb::set_out, .outing = {game.stage("gap")}};
  game.state.progress.owned = game.cards({"tansy", "skye"});
  game.command({.verb = Verb::save_team, .grids = {game.cards({"tansy"}), game.cards({"skye"})}});
  EXPECT_EQ(game.command(start), "refusal.needs_fly");
  game.command({.verb = Verb::save_team, .grids = {game.cards({"tansy", "skye"})}});
  EXPECT_EQ(game.command(start), "");
}

TEST(FleeingEnemies, WhenTheyBoltTheChaseGoesOnOverFreshTrack) {
  Played game({.mode = Mode::stage, .stage = rulebook().content.stage.find("stop_thief")});
  game.play_to_a_duel();
  const int distance = game.level().metres();
  const Command guard{.verb = Verb::order, .order = {.ability = game.content.duel.guard}};
  for (int tick = 0; tick < 10'000 && game.level().duel() != nullptr; ++tick) game.command(guard);
  ASSERT_NE(game.level().run(), nullptr);
  EXPECT_EQ(game.level().run()->finish, Finish::chase);
  EXPECT_GT(game.level().run()->gap, 0);
  EXPECT_EQ(game.level().sides.escapes, 1);
  EXPECT_FALSE(running::has_offers_after(game.level().run()->itinerary, 0)) << "a red ring pays for stalling";
  EXPECT_EQ(game.level().metres(), distance);
  EXPECT_EQ(game.play_to<Reckoning>().verdict, Verdict::won);
}

TEST(FreePlay, AnEventOpensWithItsStage) {
  const auto rules = rules_with("[stage.late]\nname = 'Late'\nzone = 'downs'\nafter = 'under_the_wheel'");
  Played game({Mode::career}, rules);
  const Command start{.verb = Verb::set_out, .outing = {game.stage("late")}};
  game.clear_story(0);
  EXPECT_EQ(game.command(start), "refusal.locked");
  game.clear_story(1);
  EXPECT_EQ(game.command(start), "");
  EXPECT_EQ(game.content.stage[game.stage("late")].shelf, Shelf::fan);
}

TEST(FreePlay, AStageThatCouldNeverBePlayedIsRefusedWithItsCause) {
  const auto cause = [](const std::string& keys) {
    try {
      rules_with("[stage.odd]\nname = 'Odd'\nzone = 'downs'\n" + keys);
    } catch (const core::Error& error) {
      return std::string(error.what());
    }
    return std::string();
  };
  EXPECT_THAT(cause("after = 'odd'"), testing::HasSubstr("rules.toml:4: a cycle"));
  EXPECT_THAT(cause("head_start = 30"), testing::HasSubstr("a chase needs a track and enemies"));
  EXPECT_THAT(cause("course = { length = 0 }"), testing::HasSubstr("a stage with no track needs some"));
  EXPECT_THAT(cause("opening = [{ who = 'tansy', says = 'Hi', does = 'chear' }]"),
              testing::HasSubstr("did you mean 'cheer'"));
}

TEST(Story, TheFirstStageForgivesThreeStumbles) {
  Played game;
  game.command({Verb::skip});
  while (game.level().run()->phase < RunPhase::ending && game.level().sides.stumbles < 3) game.step();
  EXPECT_EQ(game.level().run()->phase, RunPhase::running);
}

TEST(FreePlay, BothShelvesHaveAnEventOpenByTheEndOfTheFirstZone) {
  Played game;
  game.clear_story(5);
  const auto is_open = [&](Ref<Stage> stage) { return !locked_by(game.content, game.state.progress, stage); };
  for (const Shelf shelf : {Shelf::original, Shelf::classics})
    EXPECT_TRUE(std::ranges::any_of(stages_on(game.content, shelf), is_open)) << core::name_of(shelf);
}

}  // namespace
}  // namespace dash
