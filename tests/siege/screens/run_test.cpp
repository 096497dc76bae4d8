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

TEST(Hud, ThePurseShowsWhatWasLastGainedHoweverMuchElseIsCarried) {
  const Content& content = shipped_rules().content;
  const Ref<Service> planks = recipe_for(content, *content.item.find("plank")).value();
  State state = rich_state();
  stand_at(state, content.service[planks].trade);
  Playtest player;
  resume(player, state);
  player.hold("E");
  player.choose(content.service[planks].name);
  player.hold("Escape");
  player.wait(90);
  for (const char* item : {"wood", "plank"}) {
    const int count = count_of(state_on_screen(player).heroes[0], *content.item.find(item));
    EXPECT_NE(count, 500);
    EXPECT_THAT(player.text(), HasSubstr(fmt::format("\n{}\n", count)));
  }
}

TEST(Hud, ASignCountsWhatTheHeroCanAffordThere) {
  const Content& content = shipped_rules().content;
  State state = Siege::start(content, {}, 1);
  state.heroes[0].items.push_back({*content.item.find("wood"), 6});
  state.heroes[0].items.front().count = 4;
  Playtest player;
  resume(player, state);
  player.wait(40);
  EXPECT_THAT(player.text(), HasSubstr("Woodworker: 1 to buy"));
  EXPECT_THAT(player.text(), Not(HasSubstr("Blacksmith:")));
}

TEST(Breaks, TheForecastFoldsByDayAndDuskAndDawnTellOfTheNight) {
  State state = Siege::start(shipped_rules().content, {}, 1);
  state.phase_ticks = 9 * core::ticks_per_second;
  state.plan.arrivals = {{state.plan.arrivals.front().kind, 1}};
  Playtest player;
  resume(player, state);
  EXPECT_THAT(player.text(), HasSubstr("Tonight"));
  player.wait(6 * core::ticks_per_second);
  EXPECT_THAT(player.text(),
              testing::AllOf(Not(HasSubstr("Tonight")), HasSubstr("From the"), HasSubstr("+30% coins")));
  player.hold("R", 20);
  EXPECT_THAT(player.text(), HasSubstr("bring 30% more coins"));
  for (int second = 0; second < 60 && state_on_screen(player).wave == 1; ++second) player.let_a_bot_play(60);
  EXPECT_THAT(player.text(), HasSubstr("1 slain"));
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

TEST(RunEnds, TheLastBlowIsNamedWhetherItWasStruckOrShot) {
  const Content& content = shipped_rules().content;
  for (const auto& [id, epitaph] :
       {std::pair{"gnasher", "Slain by Gnasher (Bite)"}, std::pair{"spitter", "Slain by Spitter (Spit)"}}) {
    State state = Siege::start(content, {}, 1);
    state.plan.arrivals = {{*content.enemy.find(id), 1}};
    state.phase_ticks = state.break_ticks - 1;
    const Input idle;
    core::Events<Event> events;
    while (state.enemies.empty()) Siege::step(content, state, {&idle, 1}, events);
    const Vec2 place = state.enemies.front().body.position;
    state.heroes[0].body.position = place - core::unit(place) * 3.0F;
    state.heroes[0].health = 1;
    Playtest player;
    resume(player, state);
    player.wait_until([&] { return state_on_screen(player).phase == Phase::over; });
    player.wait(30);
    EXPECT_THAT(player.text(), HasSubstr(epitaph));
  }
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
