#include "match/setup.hpp"
#include "dash/journey/played.hpp"

namespace dash {
namespace {

dash::Setup set(const std::vector<std::string>& assignments) {
  return match::parse_setup(rulebook(), assignments);
}

TEST(DashSetup, TheStageModeAlonePlaysTheFirstStageUnranked) {
  Played game(set({"mode=stage"}));
  EXPECT_EQ(game.level().outing.stage, game.stage("under_the_wheel"));
  EXPECT_FALSE(Dash::ranked(set({"mode=stage"})));
  EXPECT_TRUE(Dash::ranked(set({"mode=story"})));
}

TEST(DashSetup, AGridThatLacksANeededTypeLosesForThatReason) {
  const auto rules = rules_with("[stage.gap]\nname = 'Gap'\nzone = 'downs'\ncourse = { needs = ['fly'] }");
  Played game(match::parse_setup(rules, {"stage=gap", "grid=tansy"}), rules);
  EXPECT_EQ(game.play_to<Reckoning>().verdict, Verdict::lacked_type);
  EXPECT_EQ(game.state.outcome, core::Outcome::lost);
}

TEST(DashSetup, AStoryBeginsWithTheNamedGridAndIsUnranked) {
  const dash::Setup setup = set({"mode=story", "grid=wren,mags", "support=bix"});
  const Played game(setup);
  EXPECT_EQ(game.state.progress.grids(), (Grids{game.cards({"wren", "mags"}), game.cards({"bix"})}));
  EXPECT_THAT(Dash::validate(game.content, game.state), testing::IsEmpty());
  EXPECT_FALSE(Dash::ranked(setup));
}

TEST(Units, OneNamedForAPoweredFormStaysInItAtNoCost) {
  Played game(set({"mode=only_duel", "grid=radiant_pell"}));
  const Command guard{.verb = Verb::order, .order = {.ability = game.content.duel.guard}};
  while (game.level().sides.round < 4) game.command(guard);
  EXPECT_EQ(game.level().sides.rings, game.content.rush.purse);
  EXPECT_EQ(game.content.unit[game.unit("radiant_pell")].kind(), Kind::normal);
}

}  // namespace
}  // namespace dash
