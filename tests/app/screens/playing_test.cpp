#include "app/screens/common.hpp"

namespace screens {
namespace {

TEST(TitleScreen, OffersTheGamesAndTheMenusOverALiveScene) {
  Playtest player;
  for (const char* entry : {"Siege", "Continue", "Trophies", "Replays", "Settings", "Quit"})
    EXPECT_NO_THROW(player.reach(entry));
  const core::Vec3 eye = player.app().compose(gfx::Preset::low).viewpoint().eye;
  player.wait(60);
  EXPECT_NE(player.app().compose(gfx::Preset::low).viewpoint().eye, eye);
}

TEST(TitleScreen, SaysWhatKindEachGameIsAndHowManyPlay) {
  Playtest player;
  for (const auto& game : support::collection().games) {
    const ui::Front& front = game->front();
    EXPECT_THAT(player.text(),
                HasSubstr(front.name() + "\n" + front.poster.players + "\n" + front.poster.kind + "\n"));
  }
}

TEST(TitleScreen, ANewPlayerIsInTheGameWithinThreePresses) {
  for (const char* button : {"Return", "Space", "pad0:a", "pad3:a"}) {
    Playtest player;
    for (int press = 0; press < 3 && player.screen() != "play"; ++press) player.hold(button);
    EXPECT_EQ(player.screen(), "play") << button;
  }
}

TEST(TitleScreen, ContinueDoesNothingUntilThereIsASave) {
  Playtest player;
  player.choose("Continue");
  EXPECT_EQ(player.screen(), "title");
  player.start_game();
  player.save_and_quit();
  EXPECT_EQ(player.focused(), "Continue");
}

TEST(Pausing, StopsTheMatchUntilResumed) {
  for (const char* button : {"Escape", "Pause", "pad:start"}) {
    Playtest player;
    player.start_game();
    player.hold(button);
    ASSERT_EQ(player.screen(), "pause") << button;
    const core::Tick paused = player.tick();
    player.wait(60);
    EXPECT_EQ(player.tick(), paused);
    player.hold(button);
    player.wait(10);
    EXPECT_EQ(player.tick(), paused + 10);
  }
}

TEST(Pausing, OpensOverAGamesOwnPanelAndWhileABotPlays) {
  Playtest player({.hands = Device::pad});
  player.start_game();
  player.hold("pad:back");
  ASSERT_NE(player.screen(), "play");
  player.pause();
  player.choose("Resume");
  player.ask({{"bot", "novice"}, {"hold", core::Value::Array{"pad:start"}}});
  EXPECT_EQ(player.screen(), "pause");
}

TEST(Pausing, LosingTheFocusPausesAndLetsGoOfKeys) {
  Playtest player;
  player.start_game();
  player.send(platform::ControlMoved{platform::control_named("D"), 1});
  player.send(platform::FocusLost{});
  EXPECT_THAT(player.text(), HasSubstr("lost the focus"));
  player.choose("Resume");
  EXPECT_FALSE(walks_east(player, "F12"));
}

TEST(Pausing, ThePressThatResumesDoesNotReachTheHero) {
  const auto after_resuming_with = [](const char* button) {
    Playtest player;
    player.start_match();
    player.pause();
    player.hold(button, 10);
    return player.state();
  };
  EXPECT_TRUE(after_resuming_with("Space") == after_resuming_with("Return"));
  EXPECT_TRUE(after_resuming_with("pad:b") == after_resuming_with("Return"));
}

// The loudest sample of a moment, once what was sounding has had time to die away.
float loudness(Playtest& player) {
  std::vector<float> stereo(4096);
  for (int frame = 0; frame < 120; ++frame) {
    player.app().frame(0.04F);
    player.driver().audio().render(stereo);
  }
  return std::ranges::max(stereo);
}

// Sounds are made in the background, so one may start late.
bool becomes_audible(Playtest& player) {
  for (int attempt = 0; attempt < 200; ++attempt) {
    if (loudness(player) > 0.002F) return true;
  }
  return false;
}

TEST(Pausing, LoopsStopAndResume) {
  Playtest player({.sound = audio::Output::loopback});
  player.relaunch_with_settings("sound.music = 0");
  player.start_match();
  EXPECT_TRUE(becomes_audible(player));
  player.pause();
  EXPECT_LT(loudness(player), 0.0002F);
  player.choose("Resume");
  EXPECT_GT(loudness(player), 0.002F);
}

TEST(Settings, TheVolumeIsHeardAtOnce) {
  Playtest player({.sound = audio::Output::loopback});
  player.choose("Settings");
  EXPECT_TRUE(becomes_audible(player));
  player.hold("Left", 180);
  EXPECT_LT(loudness(player), 0.0002F);
}

TEST(HotPlug, APadJoinsInTheMiddleOfPlay) {
  Playtest player;
  player.start_match();
  player.send(platform::PadChanged{2, true});
  EXPECT_EQ(player.screen(), "play");
  EXPECT_TRUE(walks_east(player, "pad2:leftx+"));
}

TEST(HotPlug, LosingThePlayersPadPausesAndItGetsItsSeatBack) {
  Playtest player;
  player.start_match();
  player.send(platform::ControlMoved{platform::control_named("pad:leftx+"), 1, 1});
  player.send(platform::PadChanged{0, false});
  EXPECT_EQ(player.screen(), "play");
  player.send(platform::PadChanged{1, false});
  EXPECT_THAT(player.text(), HasSubstr("disconnected"));
  player.send(platform::PadChanged{1, true});
  player.hold("pad1:a");
  EXPECT_FALSE(walks_east(player, "F12"));
  EXPECT_TRUE(walks_east(player, "pad1:leftx+"));
}

TEST(SameEverywhere, TheFrameRateChangesNothing) {
  constexpr int seconds = 20;
  const auto played_at = [](int rate, bool by_bot) {
    Playtest player;
    player.start_match({"horde=10"});
    if (by_bot) player.app().autopilot = core::BotLevel::regular;
    for (int second = 0; second < seconds; ++second) {
      const auto key = platform::control_named(std::array{"D", "Space", "W", "J", "A"}[second % 5]);
      player.driver().platform().queued.emplace_back(platform::ControlMoved{key, 1});
      for (int frame = 0; frame < rate; ++frame) player.app().frame(1 / core::to_float(rate));
      player.driver().platform().queued.emplace_back(platform::ControlMoved{key, 0});
    }
    EXPECT_EQ(player.tick(), seconds * core::ticks_per_second) << rate;
    return player.state();
  };
  for (const bool by_bot : {false, true}) {
    const core::Value usual = played_at(60, by_bot);
    for (const int rate : {7, 30, 144})
      EXPECT_TRUE(played_at(rate, by_bot) == usual) << rate << " " << by_bot;
  }
}

}  // namespace
}  // namespace screens
