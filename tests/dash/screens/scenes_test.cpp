#include "dash/screens/table.hpp"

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
