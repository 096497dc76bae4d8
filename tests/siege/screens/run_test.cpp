#include <fmt/format.h>

#include "siege/screens/common.hpp"
#include "store/leaderboard.hpp"
#include "store/slots.hpp"

namespace siege {
namespace {

TEST(Hud, ShowsTheHeroTheHourTheBaseTheMapAndThreatsOutOfSight) {
  Playtest player;
  player.start_match({"round=2"});
  player.wait(120);
  const State state = state_on_screen(player);
  const Hero& hero = state.heroes[0];
  const std::string coins = std::to_string(count_of(hero, shipped_rules().content.heroes.coin));
  for (const std::string& part : {fmt::format("{} / ", core::ceil_to_int(hero.health)),
                                  fmt::format("level {}", hero.level), "\n" + coins + "\n"}) {
    EXPECT_THAT(player.text(), HasSubstr(part));
  }
  for (const char* part : {"Round 2", "Wave 1", "Base\n", "Map\n"})
    EXPECT_THAT(player.text(), HasSubstr(part));
  player.hold("R");
  player.wait_until([&] { return !state_on_screen(player).enemies.empty(); });
  EXPECT_THAT(player.text(), HasSubstr("Threat\n"));
}

// Opens the panel that a control opens, and looks at each of its tabs.
void look_at_panel(Playtest& player, std::string_view control, const std::function<void()>& look) {
  player.hold(control);
  for (int tab = 0; tab < 5 && player.screen() != "play"; ++tab) {
    for (int row = 0; row < 12 && player.screen() != "play"; ++row) {
      look();
      player.hold("pad:dpdown");
    }
    player.hold("pad:rightshoulder");
  }
  if (player.screen() != "play") player.hold("pad:b");
}

TEST(Hud, AndThePanelsFitEveryScreenThroughPlay) {
  Playtest player;
  player.start_match({"round=5"});
  const std::array<core::Vec2, 5> sizes{{{640, 360}, {1280, 720}, {1024, 768}, {3840, 1080}, {3840, 2160}}};
  std::set<std::string> faults;
  std::set<std::string> seen;
  const auto look = [&] {
    seen.insert(player.screen());
    add_layout_faults(player, faults);
  };
  for (int moment = 0; moment < 30 && state_on_screen(player).heroes[0].alive(); ++moment) {
    player.driver().platform().size = sizes[moment % sizes.size()];
    look();
    if (moment % 16 == 0) look_at_panel(player, "pad:back", look);
    look_at_panel(player, "pad:a", look);
    player.let_a_bot_play(480);
  }
  EXPECT_THAT(faults, IsEmpty());
  EXPECT_GE(seen.size(), 3);
}

TEST(Hud, EveryStationsPanelFits) {
  const Content& content = shipped_rules().content;
  const siege::Setup setup{.round = 5};
  std::set<std::string> faults;
  for (const Trade& trade : content.trade) {
    State state = Siege::start(content, setup, 1);
    state.heroes[0].body.position = trade.position;
    Playtest player;
    continue_from(player, Played(shipped_rules(), state, 0));
    player.wait(10);
    bool opened = false;
    look_at_panel(player, "pad:a", [&] {
      opened = true;
      add_layout_faults(player, faults);
    });
    EXPECT_TRUE(opened) << trade.name;
  }
  EXPECT_THAT(faults, IsEmpty());
}

TEST(OpenAllHours, TheBagOpensInAWaveAndTheWorldKeepsMoving) {
  Playtest player;
  player.start_match();
  player.hold("R");
  player.wait_until([&] { return state_on_screen(player).phase == Phase::wave; });
  player.hold("Tab");
  const core::Tick opened = player.tick();
  player.wait(30);
  EXPECT_THAT(player.screen(), testing::AllOf(Not("play"), Not("pause")));
  EXPECT_EQ(player.tick(), opened + 30);
}

TEST(RunEnds, DeathShowsASummaryAndClosesTheSlot) {
  Playtest player;
  player.start_game();
  player.lose();
  player.wait(90);
  const std::string round = std::to_string(state_on_screen(player).round);
  EXPECT_THAT(player.text(), HasSubstr(round + "\nRound reached\n"));
  player.choose("Title screen");
  EXPECT_THAT(player.text(), HasSubstr("Nothing is saved yet"));
}

TEST(Leaderboard, ListsNamesAndRoundsBestFirstAndSetsTheUnrankedApart) {
  Playtest player;
  store::Notices notices;
  const store::Score best{{.id = 1, .names = {"Ада"}}, 99, core::Value::Object{{"round", 99}, {"wave", 2}}};
  ASSERT_TRUE(store::add_score(player.folder(), "siege", best, notices));
  player.start_match({"round=12"});
  player.lose();
  player.choose("Title screen");
  player.start_game();
  player.lose();
  player.choose("Sign your name");
  player.ask({{"text", "Zoë"}});
  player.hold("Return");
  player.relaunch();
  player.choose("Siege");
  player.choose("Leaderboard");
  EXPECT_THAT(player.text(), testing::ContainsRegex("1\nRound 99, wave 2\nАда\n2\nRound [^\n]*\nZoë\n"
                                                    "Round 12[^\n]*\nUnranked: settings\nWanderer\n"));
}

}  // namespace
}  // namespace siege
