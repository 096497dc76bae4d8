#include "dash/journey/played.hpp"
#include "match/saving.hpp"

namespace dash {
namespace {

const match::Rulebook<Dash>& modded() {
  static const auto rules = rules_with(R"(
    [unit.guest]
    name = "Guest"
    support = { name = "Cheer", about = "ATK +5%.", modifiers = [{ stat = "atk", percent = 5 }] }
    forms = [{ models = ["knight"], limit = "guest_limit" }]
    [ability.guest_limit]
    name = "Flourish"
    about = "Strikes."
    red_rings = 1
    effects = [{ does = "strike", power = 200 }]
    [stage.visit]
    name = "Visit"
    zone = "downs"
    frees = ["guest"])");
  return rules;
}

// In the mod's stage, with the mod's unit alone in the only team.
core::Value saved_with_the_mod() {
  Played game({Mode::career}, modded());
  game.state.progress.cleared.push_back({game.stage("visit")});
  game.clear_story(2);
  game.state.progress.bank = 77;
  game.command({.verb = Verb::save_team, .grids = {game.cards({"guest"}), game.cards({"pell"})}});
  game.command({.verb = Verb::set_out, .outing = {game.stage("visit")}});
  return core::encode(game.state, modded().catalog);
}

TEST(DamagedSave, WithoutItsModADashSaveResumesAtTheCampWithItsProgress) {
  const auto loaded = match::load_state(rulebook(), saved_with_the_mod(), 0, modded().stamp);
  const State& state = loaded.match.state();
  EXPECT_NE(state.now<Camp>(), nullptr);
  EXPECT_EQ(state.progress.bank, 77);
  EXPECT_EQ(state.progress.cleared.size(), 2);
  EXPECT_FALSE(team_refusal(rulebook().content, state.progress, state.progress.grids()));
}

TEST(DamagedSave, AModsCardsStagesAndTeamsComeBackWithIt) {
  const auto without = match::load_state(rulebook(), saved_with_the_mod(), 0, modded().stamp);
  const auto with =
      match::load_state(modded(), match::save_state(without.match, without.dormant), 0, rulebook().stamp);
  const Played ids({Mode::career}, modded());
  const Progress& progress = with.match.state().progress;
  EXPECT_TRUE(owns(progress, ids.unit("guest")));
  EXPECT_NE(cleared(progress, ids.stage("visit")), nullptr);
  EXPECT_EQ(progress.teams[0], (Grids{ids.cards({"guest"}), ids.cards({"pell"})}));
}

TEST(DamagedSave, ALevelThatNeedsAMissingModKeepsItsRingsAndItsRecord) {
  Played game({Mode::career}, modded());
  game.clear_story(0);
  take_cards(game.state.progress, {game.unit("guest")});
  game.command({.verb = Verb::save_team, .grids = {game.cards({"guest"})}});
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_dash}});
  game.play_until([](const State& state) { return state.now<Level>()->metres() == 100; });
  ASSERT_GT(game.level().sides.rings, 0);
  const auto loaded =
      match::load_state(rulebook(), core::encode(game.state, modded().catalog), 0, modded().stamp);
  EXPECT_EQ(loaded.match.state().progress.bank, game.level().sides.rings);
  EXPECT_EQ(loaded.match.state().progress.record(Rush::only_dash), 100);
}

TEST(DamagedSave, AStoryThatAModBeganWithOtherCardsGetsItsOwn) {
  const auto rules = rules_with("[camp]\nfirst_units = ['radiant_pell']");
  const Played game({Mode::career}, rules);
  const auto loaded = match::load_state(rulebook(), core::encode(game.state, rules.catalog), 0, rules.stamp);
  EXPECT_EQ(loaded.match.state().progress.owned, game.cards({"radiant_pell", "tansy"}));
}

}  // namespace
}  // namespace dash
