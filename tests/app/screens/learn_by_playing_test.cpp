#include "siege/screens/common.hpp"

namespace siege {
namespace {

TEST(LearnByPlaying, APromptNamesThePlayersOwnControlsAndLeavesOnceObeyed) {
  Playtest player;
  player.start_game();
  EXPECT_THAT(player.text(), HasSubstr("W\nA\nS\nD\nMove\n"));
  player.hold("pad:leftstick");
  EXPECT_THAT(player.text(),
              HasSubstr(player.app().ui.label_of(platform::control_named("pad:leftx-")) + "\nMove\n"));
  for (const char* key : {"D", "A", "D", "A"}) player.hold(key, 40);
  EXPECT_THAT(player.text(), Not(HasSubstr("\nMove\n")));

  player.relaunch();
  player.start_game();
  EXPECT_THAT(player.text(), Not(HasSubstr("\nMove\n")));
  player.pause();
  player.choose("Settings");
  player.choose("Online", ui::MenuKey::previous_tab);
  player.choose("Controls", ui::MenuKey::previous_tab);
  player.choose("Show the tips again");
  player.back();
  player.choose("Resume");
  EXPECT_THAT(player.text(), HasSubstr("\nMove\n"));
}

TEST(LearnByPlaying, FightingIsTaughtOnlyOnceThereIsSomethingToFight) {
  Playtest player;
  player.start_match();
  for (const char* key : {"D", "A", "D", "A"}) player.hold(key, 40);
  player.wait_until(
      [&] { return player.text().find(shipped_assets().texts("lesson.attack")) != std::string::npos; });
  EXPECT_FALSE(state_on_screen(player).enemies.empty());
}

}  // namespace
}  // namespace siege
