#include "dash/journey/played.hpp"
#include "match/setup.hpp"
#include "support/random_fields.hpp"

namespace dash {
namespace {

Played with_seven_cards() {
  Played game;
  game.clear_story(0);
  game.state.progress.owned =
      game.cards({"tansy", "pell", "skye", "wren", "orrin", "mallow", "tansy_aviator"});
  return game;
}

TEST(Grids, AnIllegalOneIsRefusedWithItsReasonAndChangesNothing) {
  Played game = with_seven_cards();
  const Grids before = game.state.progress.grids();
  const auto save = [&](const Grids& grids) {
    return game.command({.verb = Verb::save_team, .grids = grids});
  };
  EXPECT_EQ(save({{}, game.cards({"pell"})}), "refusal.empty_grid");
  EXPECT_EQ(save({game.cards({"tansy", "pell", "skye", "wren"})}), "refusal.main_full");
  EXPECT_EQ(save({game.cards({"tansy"}), game.cards({"pell", "skye", "wren", "orrin"})}),
            "refusal.support_full");
  EXPECT_EQ(save({game.cards({"pell", "pell"})}), "refusal.twice");
  EXPECT_EQ(save({game.cards({"pell"}), game.cards({"pell"})}), "refusal.twice");
  EXPECT_EQ(save({game.cards({"bix"})}), "refusal.not_owned");
  EXPECT_EQ(game.state.progress.grids(), before);
}

TEST(Grids, TheMainGridPlaysInItsOrderAndTheSupportNever) {
  Played game = with_seven_cards();
  const Grids grids{game.cards({"skye", "tansy_aviator", "tansy"}), game.cards({"pell", "wren", "orrin"})};
  EXPECT_EQ(game.command({.verb = Verb::save_team, .grids = grids}), "");
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_duel}});
  const Sides& sides = game.level().sides;
  ASSERT_EQ(sides.heroes.size(), 3);
  for (int slot = 0; slot < 3; ++slot) EXPECT_EQ(sides.heroes[slot].unit, grids.main[slot].unit);
  EXPECT_EQ(sides.support, units_of(grids.support));
  EXPECT_EQ(game.command({.verb = Verb::save_team, .grids = grids}), "refusal.not_now");
}

TEST(Grids, NoCommandsLeaveAnIllegalTeam) {
  Played game = with_seven_cards();
  core::Random random;
  int obeyed = 0;
  for (int left = 3000; left > 0; --left) {
    Command command;
    support::randomise(command, random, rulebook().catalog);
    command.verb = random.chance(0.8F) ? Verb::save_team : Verb::pick_team;
    command.team = random.between(-1, saved_teams);
    for (Card& card : command.grids.main) card = random.pick(game.state.progress.owned);
    obeyed += int{game.command(command).empty()};
    ASSERT_FALSE(team_refusal(game.content, game.state.progress, game.state.progress.grids()));
  }
  EXPECT_GT(obeyed, 20);
}

TEST(Grids, TheSuggestedTeamIsLegalAndHasWhatEachStageNeeds) {
  for (int done = 0; done < std::ssize(stages_on(rulebook().content, Shelf::story)); ++done) {
    Played game;
    game.clear_story(done);
    const Outing next{next_in_story(game.content, game.state.progress)};
    EXPECT_EQ(game.command(
                  {.verb = Verb::save_team, .grids = suggest_team(game.content, game.state.progress, next)}),
              "");
    EXPECT_EQ(game.command({.verb = Verb::set_out, .outing = next}), "") << done;
  }
}

TEST(Grids, SetRefusesAnIllegalOne) {
  const auto cause = [](const std::vector<std::string>& assignments) {
    core::Decoder decoder(rulebook().catalog, core::Decoder::Source::authored);
    dash::Setup setup;
    decoder.read(match::with_assignments(core::encode(setup, rulebook().catalog), assignments), setup);
    return core::to_string(decoder.problems);
  };
  EXPECT_EQ(cause({"grid=Tansy, pell", "support=skye"}), "");
  EXPECT_THAT(cause({"grid=tansy,pell,skye,wren"}), testing::HasSubstr("at most three"));
  EXPECT_THAT(cause({"grid=tansy", "support=tansy"}), testing::HasSubstr("only once"));
  EXPECT_THAT(cause({"grid=tansi"}), testing::HasSubstr("tansy"));
  EXPECT_THAT(cause({"mode=only_dash", "stage=stop_thief"}), testing::HasSubstr("mode=stage"));
}

TEST(Collection, SeveralTeamsAreKept) {
  Played game = with_seven_cards();
  game.command({.verb = Verb::save_team, .team = 3, .grids = {game.cards({"wren"})}});
  EXPECT_EQ(game.state.progress.grids().main, game.cards({"wren"}));
  EXPECT_EQ(game.command({.verb = Verb::pick_team, .team = 1}), "refusal.empty_grid");
  game.command({.verb = Verb::pick_team, .team = 0});
  EXPECT_EQ(game.state.progress.grids().main, game.cards({"tansy"}));
  EXPECT_EQ(game.state.progress.teams[3].main, game.cards({"wren"}));
}

TEST(Collection, RecruitingCostsExactlyThePriceAndGivesExactlyThatCard) {
  for (const Ref<Unit> unit : rulebook().content.unit.refs()) {
    Played game;
    game.clear_story(0);
    if (owns(game.state.progress, unit)) continue;
    const int price = game.content.unit[unit].price;
    const Command recruit{.verb = Verb::recruit, .unit = unit};
    game.state.progress.bank = std::max(price - 1, 0);
    EXPECT_EQ(game.command(recruit), price > 0 ? "refusal.bank_short" : "refusal.not_for_hire");
    if (price == 0) continue;
    game.state.progress.bank = price + 5;
    EXPECT_EQ(game.command(recruit), "");
    EXPECT_EQ(game.state.progress.bank, 5);
    EXPECT_EQ(game.state.progress.owned, (std::vector<Card>{{game.unit("tansy")}, {unit}}));
    EXPECT_EQ(game.command(recruit), "refusal.owned");
  }
}

}  // namespace
}  // namespace dash
