#include <fmt/format.h>

#include "siege/screens/common.hpp"

namespace siege {
namespace {

// The last moment of a first night that ends even if the hero does nothing more.
Played moment_before_dawn() {
  for (core::Seed seed = 1; seed <= 10; ++seed) {
    Bots bots(core::BotLevel::expert, seed);
    for (Played played(shipped_rules(), {}, seed); !played.over() && played.state().wave == 1;
         played.step(bots.play(played))) {
      if (played.state().phase != Phase::wave || played.state().enemies.size() > 1) continue;
      Played idle = played;
      idle.step(std::array<Input, 1>{});
      if (idle.state().phase == Phase::break_) return played;
    }
  }
  throw core::Error("no bot lived through a night");
}

TEST(Trophies, OneIsWonInPlayAnnouncedAndKept) {
  EXPECT_GE(shipped_assets().look.trophy.size(), 5);
  Playtest player;
  continue_from(player, moment_before_dawn());
  player.wait(5);
  EXPECT_THAT(player.text(), HasSubstr("Trophy: First Dawn"));
  player.relaunch();
  player.choose("Trophies");
  EXPECT_THAT(player.text(), HasSubstr("Won\nFirst Dawn\n"));
  EXPECT_THAT(player.text(),
              HasSubstr(fmt::format("\n{} of {} won\n", player.app().data.profile().trophies.size(),
                                    shipped_assets().look.trophy.size())));
}

TEST(Trophies, ARunThatEndsSetsRecords) {
  Playtest player;
  player.start_game();
  player.lose();
  const int round = state_on_screen(player).round;
  player.relaunch();
  player.choose("Trophies");
  EXPECT_THAT(player.text(), HasSubstr(fmt::format("\n{}\nBest round\n", round)));
}

TEST(Trophies, TheResultsMarkOnlyAFigureThatIsTheRecord) {
  Playtest player;
  player.app().data.change_profile([](store::Profile& profile) { profile.raise_record("siege.level", 50); });
  player.start_game();
  player.lose();
  player.wait(60);
  EXPECT_THAT(player.text(), HasSubstr("\nRound reached\nBest\n"));
  EXPECT_THAT(player.text(), testing::AllOf(HasSubstr("\nLevel\n"), Not(HasSubstr("\nLevel\nBest\n"))));
}

TEST(Trophies, ARunThatABotHasTouchedEarnsNothing) {
  Playtest player;
  player.start_game();
  player.let_a_bot_play(1);
  player.save_and_quit();
  player.choose("Continue");
  player.app().autopilot = core::BotLevel::expert;
  player.wait_until([&] { return state_on_screen(player).wave > 1; });
  player.app().autopilot.reset();
  player.lose();
  EXPECT_THAT(player.text(), HasSubstr("Unranked: bot"));
  player.relaunch();
  EXPECT_THAT(player.app().data.profile().trophies, IsEmpty());
  EXPECT_THAT(player.app().data.profile().records, IsEmpty());
}

}  // namespace
}  // namespace siege
