#include "dash/camp_view/camper.hpp"

namespace dash {
namespace {

TEST(Story, TwoPressesAfterAWinPlayTheNextStage) {
  for (const ui::Device hands : all_hands) {
    Played game = camped(2);
    game.state.activity = Camp{{game.stage("hedges_and_hay")}};
    Camper camper(game.state, hands);
    ASSERT_EQ(camper.screen(), "map");
    camper.pick(camper.focused());
    ASSERT_EQ(camper.focused(), "Start");
    camper.pick("Start");
    EXPECT_EQ(camper.now().now<Talk>()->stage, game.stage("the_red_ring"));
  }
}

TEST(Story, TheMapIsWalkedByKeysPadAndPointer) {
  for (const ui::Device hands : all_hands) {
    Camper camper(camped(2).state, hands);
    camper.pick("2", MenuKey::left);
    EXPECT_EQ(camper.focused(), "Hedges and Hay");
    camper.pick("2", MenuKey::accept);
    EXPECT_EQ(camper.screen(), "stage");
  }
}

TEST(Story, ALockedStageSaysWhatOpensItAndCannotBeStarted) {
  Camper camper(camped(2).state);
  camper.pick("Next zone", MenuKey::up);
  EXPECT_EQ(camper.focused(), "Stop, Thief!");
  camper.pick("Stop, Thief!");
  camper.pick("Start");
  EXPECT_EQ(camper.screen(), "stage");
  EXPECT_THAT(camper.text(), HasSubstr("Clear The Red Ring first."));
  EXPECT_THAT(camper.text(), HasSubstr("Velocity: foes"));
}

TEST(Story, AMissingTypeIsNamedAndTheSuggestedTeamHasIt) {
  for (const ui::Device hands : all_hands) {
    Played game = camped(3);
    game.state.progress.teams[0] = {game.cards({"tansy"})};
    Camper camper(game.state, hands);
    camper.pick("Three Ways Over");
    camper.pick("Start");
    EXPECT_THAT(camper.text(), HasSubstr("Your main grid needs a card with Fly."));
    EXPECT_THAT(camper.text(), HasSubstr("This track needs a type"));
    camper.pick("Suggest a team");
    camper.pick("Start");
    EXPECT_EQ(camper.screen(), "scene");
  }
}

TEST(Story, NoPartOfTheMapHasMoreTrianglesThanLowCanDraw) {
  const Played game = camped(0);
  Camper camper(game.state);
  std::size_t most = 0;
  for (auto left = stages_on(game.content, Shelf::story).size(); left > 0; --left) {
    camper.press(MenuKey::right);
    camper.wait(20);
    std::size_t triangles = 0;
    for (const gfx::Batch& batch : camper.app().compose(gfx::Preset::low).batches())
      triangles += batch.instances.size() * batch.mesh->indices.size() / 3;
    most = std::max(most, triangles);
  }
  RecordProperty("triangles", static_cast<int>(most));
  EXPECT_GT(most, 5'000U);
  EXPECT_LT(most, 25'000U);
}

TEST(Story, EscapeLeavesAPageAndAtTheTopPauses) {
  Camper camper(camped(1).state);
  camper.pick("Hedges and Hay");
  camper.leave();
  ASSERT_EQ(camper.screen(), "map");
  camper.press(MenuKey::back);
  EXPECT_EQ(camper.screen(), "pause");
}

TEST(Story, FromTheTitleToANewGridThatOutlastsQuitting) {
  Table table;
  table.start_game();
  table.wait_for_page("scene");
  table.choose("Skip", MenuKey::extra);
  table.wait_for_page("reckoning", true);
  ASSERT_EQ(table.now().now<Reckoning>()->duels_won, 1);
  for (const char* page : {"card_freed", "scene"}) {
    table.choose("Continue");
    table.wait_for_page(page);
  }
  table.choose("Skip", MenuKey::extra);
  table.wait_for_page("map");
  table.choose("Collection", MenuKey::previous_tab);
  for (const char* choice : {"Support 1", "Sir Pell"}) {
    table.choose(choice);
    table.wait(3);
  }
  const Progress before = table.now().progress;
  table.save_and_quit();
  table.relaunch();
  table.choose("Continue");
  table.wait_for_page("map");

  const Played game;
  const Progress after = table.now().progress;
  EXPECT_EQ(after.grids(), (Grids{game.cards({"tansy"}), game.cards({"pell"})}));
  EXPECT_EQ(after.bank, before.bank);
  EXPECT_GT(after.bank, 0);
  EXPECT_EQ(table.focused(), "Hedges and Hay");
}

}  // namespace
}  // namespace dash
