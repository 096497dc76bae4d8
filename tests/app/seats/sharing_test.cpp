#include "app/seats/meadow.hpp"
#include "store/leaderboard.hpp"
#include "ui/cues.hpp"

namespace seats {
namespace {

class OneAndACpu : public testing::Test {
 protected:
  OneAndACpu() { player.start_match({"weather=breezy", "nights=1"}); }

  Playtest player{meadow_desk()};
};
using Computers = OneAndACpu;
using Hurrying = OneAndACpu;
using Standings = OneAndACpu;
using Tutor = OneAndACpu;
using Cues = OneAndACpu;

TEST_F(Computers, PlayTheirSeatsAndLeaveTheHonoursToPeople) {
  player.lose();
  const store::Profile& profile = player.app().data.profile();
  EXPECT_TRUE(profile.trophies.contains("fireflies.dawn"));
  const double own_jar = player.state("/friends/0/jar").number().value_or(0);
  EXPECT_GT(player.state("/friends/1/jar").number(), own_jar);
  EXPECT_EQ(profile.records.at("fireflies.jars"), own_jar);
}

TEST_F(Computers, ABotInAPersonsSeatStillForfeitsThem) {
  player.let_a_bot_play(1);
  player.lose();
  EXPECT_THAT(player.app().data.profile().trophies, IsEmpty());
  EXPECT_THAT(player.app().data.profile().records, IsEmpty());
}

TEST_F(Hurrying, TheMatchAndItsViewRunUpToEightTimesAsFast) {
  seconds_shown() = 0;
  player.hold("F", 11);
  EXPECT_EQ(player.tick(), 1 + 10 * 8);
  EXPECT_NEAR(seconds_shown(), core::to_seconds(player.tick()), 0.001);
  player.wait(10);
  EXPECT_EQ(player.tick(), 1 + 10 * 8 + 10);
}

TEST_F(Standings, ListTheSeatsBestFirstAndKeepNoScore) {
  player.lose();
  const auto jar = [&](const char* seat) {
    return std::to_string(*player.state(std::string("/friends/") + seat + "/jar").get<std::int64_t>());
  };
  EXPECT_THAT(player.text(), HasSubstr("1\nBirch\n" + jar("1") + "\n2\nAsh\n" + jar("0")));
  EXPECT_THAT(player.text(), HasSubstr("Nights: 1"));
  EXPECT_THAT(player.layout_faults(), IsEmpty());
  store::Notices notices;
  EXPECT_THAT(store::read_leaderboard(player.folder(), "fireflies", notices), IsEmpty());
}

TEST_F(Standings, ChangingTheSetupStartsFromTheLastOne) {
  player.lose();
  player.wait(60);
  player.choose("Change the setup");
  EXPECT_THAT(player.text(), Not(HasSubstr("Leaderboard")));
  player.choose("Go out");
  EXPECT_EQ(*player.state("/setup/weather").get<std::string>(), "breezy");
}

TEST(Rematch, IsOnePressAwayAndEveryoneKeepsTheirSeat) {
  Playtest player(meadow_desk());
  player.start_game();
  player.sit_down({pad(1), pad(0)});
  player.lose();
  player.as(pad(0)).press(MenuKey::accept);
  EXPECT_EQ(player.screen(), "results") << "a press that was meant for the match";
  player.wait(60);
  player.press(MenuKey::accept);
  EXPECT_EQ(walk_with(player, {"pad1:leftx+"}), std::pair(1, 0));
  player.save_and_quit();
  player.choose("Continue");
  EXPECT_LT(player.tick(), 60);
}

TEST_F(Tutor, ALessonShowsUntilItIsLearntAndThenNeverAgain) {
  EXPECT_THAT(player.text(), HasSubstr("Space\nWhistle to your friend"));
  player.hold("Space");
  player.relaunch();
  player.start_match({"weather=breezy"});
  EXPECT_THAT(player.text(), Not(HasSubstr("Whistle to your friend")));
}

TEST_F(Cues, ABannerIsFilledInAndLeavesByItself) {
  player.hold("Space");
  player.hold("Space");
  EXPECT_THAT(player.text(), HasSubstr("Ash whistles"));
  player.wait(4 * core::ticks_per_second);
  EXPECT_THAT(player.text(), Not(HasSubstr("Ash whistles")));
}

TEST_F(Cues, ASoundIsPannedAndFadesFromWhereItIsHeard) {
  std::vector<audio::Cue> heard;
  player.driver().audio().observe(
      [&](std::string_view /*id*/, const audio::Cue& cue) { heard.push_back(cue); });
  gfx::Particles particles(player.game().assets().look.effect);
  ui::Cues cues(player.app().stage_for(player.game()), particles);
  const ui::Cue click{.sound = {"ui_accept"}};
  cues.draw_overlay({{}, player.app().ui.screen().size()});
  cues.play(click, {-5, 0, 0});
  cues.play(click, {-5, 0, 0}, {}, {.listener = core::Vec2(-20, 0)});
  cues.play(click, {-5, 0, 0}, {}, {.listener = core::Vec2(100, 0)});
  player.driver().audio().observe({});
  ASSERT_EQ(heard.size(), 2);
  EXPECT_LT(heard[0].pan, 0);
  EXPECT_EQ(heard[0].gain, 1);
  EXPECT_GT(heard[1].pan, 0);
  EXPECT_LT(heard[1].gain, 1);
}

TEST_F(Cues, AShakeObeysTheSetting) {
  gfx::Particles particles(player.game().assets().look.effect);
  ui::Cues cues(player.app().stage_for(player.game()), particles);
  cues.play({.shake = 1}, {});
  cues.advance(0.05F);
  EXPECT_NE(cues.shake(1), core::Vec3(0));
  player.app().comfort.shake = 0;
  EXPECT_EQ(cues.shake(1), core::Vec3(0));
}

}  // namespace
}  // namespace seats
