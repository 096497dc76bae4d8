#include "dash/screens/table.hpp"
#include "games/dash/rules/level.hpp"

namespace dash {
namespace {

TEST(Story, APressFinishesALineAndTheNextGoesOn) {
  Table table;
  table.start_game();
  ASSERT_EQ(table.screen(), "scene");
  table.wait(300);
  table.press(ui::MenuKey::accept);
  table.wait(3);
  table.press(ui::MenuKey::accept);
  table.wait(3);
  EXPECT_EQ(table.now().now<Talk>()->line, 1);
  table.choose("Skip", ui::MenuKey::extra);
  table.wait_for_page("play");
}

TEST(Story, TheFinaleEndsOnAPageThatSaysWhatIsLeft) {
  for (const ui::Device hands : {ui::Device::keyboard, ui::Device::mouse, ui::Device::pad}) {
    Played game;
    game.clear_story(25);
    game.state.activity = Talk{.stage = game.stage("the_last_hand"), .closing = true};
    Table table(game.state, hands, {640, 360});
    table.wait_for_page("scene");
    table.choose("Skip", ui::MenuKey::extra);
    table.wait_for_page("ending");
    table.wait(90);
    EXPECT_THAT(table.text(), testing::AllOf(HasSubstr("The End"), HasSubstr("Infinite Rush")));
    EXPECT_THAT(table.layout_faults(), IsEmpty());
    table.choose("Continue");
    table.wait_for_page("map");
  }
}

TEST(Story, AStageOffersOnlyTheStarsThatCanBeMissed) {
  for (const auto& [id, clean, red_rings] : {std::tuple{"all_aboard", false, false},
                                             {"under_the_wheel", true, false},
                                             {"old_thatch", true, true}}) {
    Played game;
    Level level = start_level(game.content, game.state.progress.grids(), {game.stage(id)}, game.state.random);
    level.sides.red_rings_gathered = 9;
    const Reckoning reckoning = reckon(game.content, game.state.progress, level, Verdict::won);
    EXPECT_EQ(reckoning.medals.clean, clean) << id;
    EXPECT_EQ(reckoning.medals.red_rings, red_rings) << id;
    game.state.activity = reckoning;
    Table table(game.state);
    table.wait_for_page("reckoning");
    EXPECT_EQ(table.shows("No stumbles"), clean) << id;
    EXPECT_EQ(table.shows("Every red ring"), red_rings) << id;
  }
}

TEST(AnyScreen, EveryLineOfEverySceneFitsItsBox) {
  Table table;
  const gfx::Font& font = table.app().ui.canvas.font();
  for (const Stage& stage : rulebook().content.stage) {
    for (const auto* lines : {&stage.opening, &stage.closing}) {
      for (const Line& line : *lines)
        EXPECT_GE(ui::fit_text(font, line.says, 24, {896, 72}).size, 20) << line.says;
    }
  }
}

TEST(Story, TheReckoningShowsEachFreedCardBeforeItGoesOn) {
  for (const Ref<Unit> unit : rulebook().content.unit.refs()) {
    Played game;
    game.state.activity =
        Reckoning{.outing = {game.stage("under_the_wheel")}, .first_win = true, .freed = {{unit}}};
    Table table(game.state);
    table.wait_for_page("reckoning");
    table.choose("Continue");
    table.wait(60);
    EXPECT_THAT(table.text(), HasSubstr(game.content.unit[unit].support.about));
    EXPECT_THAT(table.layout_faults(), IsEmpty());
    table.choose("Continue");
    table.wait_for_page("scene");
  }
}

TEST(Story, ASaveThatOpensOnAWinPlaysItsFanfare) {
  Played game;
  game.state.activity = Reckoning{.outing = {game.stage("under_the_wheel")}, .verdict = Verdict::won};
  int fanfares = 0;
  Table table(game.state);
  table.relaunch();
  table.app().audio.observe(
      [&](std::string_view id, const audio::Cue& /*cue*/) { fanfares += id == "victory" ? 1 : 0; });
  table.choose("Continue");
  table.wait_for_page("reckoning");
  EXPECT_EQ(fanfares, 1);
}

TEST(Story, EachWayOfLosingIsExplained) {
  for (const Verdict verdict : core::enum_values<Verdict>) {
    if (verdict == Verdict::won) continue;
    Played game;
    game.state.activity = Reckoning{.outing = {game.stage("under_the_wheel")}, .verdict = verdict};
    Table table(game.state);
    table.wait_for_page("reckoning");
    EXPECT_THAT(table.text(), Not(HasSubstr("verdict.")));
    EXPECT_THAT(table.layout_faults(), IsEmpty());
    EXPECT_EQ(table.focused(), "Try again");
  }
}

TEST(Rematch, IsTheFirstWayOnFromALostDuel) {
  Played game;
  game.play_to_a_duel();
  game.lose_the_duel();
  Table table(game.state);
  table.wait_for_page("reckoning");
  EXPECT_THAT(table.text(), testing::AllOf(HasSubstr("of their HP"), HasSubstr("more to recruit")));
  EXPECT_EQ(table.focused(), "Duel again");
  table.choose("Duel again");
  table.wait_for_page("duel_orders");
}

TEST(Story, OpensWithItsHeroesOnStage) {
  const Line& first = lines_of(rulebook().content, *Played().state.now<Talk>()).front();
  EXPECT_THAT(first.enter, Not(IsEmpty()));
}

TEST(InfiniteRush, ALossInOnlyDuelIsNotBlamedOnTheTrack) {
  Played game;
  game.state.activity = Reckoning{.outing = {.rush = Rush::only_duel}, .verdict = Verdict::beaten};
  Table table(game.state);
  table.wait_for_page("reckoning");
  EXPECT_THAT(table.text(), HasSubstr("With no track"));
  EXPECT_THAT(table.layout_faults(), IsEmpty());
}

TEST(InfiniteRush, LeavingAsksFirstAndTheRecordReachesTheProfile) {
  Played game;
  game.clear_story(0);
  game.command({.verb = Verb::set_out, .outing = {.rush = Rush::only_dash}});
  game.play_until([](const State& state) { return state.now<Level>()->metres() >= 40; });
  Table table(game.state);
  table.hold("G");
  table.wait_for_page("leave_level");
  const core::Tick asked = table.tick();
  table.wait(60);
  EXPECT_EQ(table.tick(), asked);
  table.choose("Leave");
  table.wait_for_page("reckoning");
  EXPECT_THAT(table.text(), HasSubstr("A new record!"));
  EXPECT_EQ(table.app().data.profile().records.at("dash.only_dash"), 40);
}

TEST(Pausing, ARunWaitsAMomentAfterThePause) {
  Played game;
  game.play_until(
      [](const State& state) { return state.now<Level>() != nullptr && state.now<Level>()->metres() > 5; });
  Table table(game.state);
  table.wait(90);
  table.pause();
  table.choose("Resume");
  table.wait(3);
  const core::Tick resumed = table.tick();
  table.wait(40);
  EXPECT_EQ(table.tick(), resumed);
  table.wait(60);
  EXPECT_GT(table.tick(), resumed);
}

}  // namespace
}  // namespace dash
