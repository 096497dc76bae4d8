#include <fstream>

#include "app/screens/common.hpp"
#include "store/shelf.hpp"

namespace screens {
namespace {

// Plays a little, and returns the state that was saved.
core::Value play_and_quit(Playtest& player) {
  player.hold("D", 40);
  player.pause();
  core::Value state = player.state();
  player.choose("Save and quit");
  return state;
}

std::vector<core::Value> fill_the_slots(Playtest& player) {
  std::vector<core::Value> states;
  for (int slot = 0; slot < store::slots_per_game; ++slot) {
    player.start_game();
    states.push_back(play_and_quit(player));
  }
  return states;
}

TEST(SaveAnywhere, ClosingTheWindowSavesAndContinueResumesExactly) {
  Playtest player;
  player.start_game();
  player.let_a_bot_play(900);
  const core::Value state = player.state();
  player.driver().platform().queued.emplace_back(platform::CloseRequested{});
  player.ask({{"ticks", 0}});
  ASSERT_EQ(player.screen(), "title");
  player.hold("Return");
  EXPECT_TRUE(player.state() == state);
}

TEST(SaveAnywhere, TheSlotsMarkTheLatestAndOfferNothingOnAnEmptyOne) {
  Playtest player;
  for (int slot = 0; slot < 2; ++slot) {
    player.start_game();
    player.save_and_quit();
  }
  player.choose("Siege");
  player.choose("Saved games");
  EXPECT_EQ(player.focused(), "Slot 2");
  EXPECT_THAT(player.text(), testing::ContainsRegex("Latest\n[^\n]*\nSlot 2 · "));
  EXPECT_THAT(player.text(), HasSubstr("\nContinue\n"));
  player.reach("Slot 3");
  EXPECT_THAT(player.text(), Not(HasSubstr("\nContinue\n")));
}

TEST(SaveAnywhere, EachSlotKeepsItsOwnRun) {
  Playtest player;
  const auto states = fill_the_slots(player);
  for (int slot = 0; slot < store::slots_per_game; ++slot) {
    player.relaunch();
    player.choose("Siege");
    player.choose("Saved games");
    player.choose("Slot " + std::to_string(slot + 1));
    EXPECT_TRUE(player.state() == states[slot]) << slot;
  }
}

TEST(SaveAnywhere, ReplacingAsksFirstAndContinueTakesTheLatest) {
  Playtest player;
  fill_the_slots(player);
  const platform::Path first = player.folder().save("siege", 0);
  const std::string before = bytes_of(first);
  player.start_game();
  player.choose("Slot 1");
  EXPECT_THAT(player.text(), HasSubstr("Replace slot 1?"));
  player.hold("Return");
  EXPECT_EQ(player.screen(), "slots");
  EXPECT_TRUE(bytes_of(first) == before);

  player.choose("Slot 1");
  player.choose("Replace");
  const core::Value state = play_and_quit(player);
  EXPECT_FALSE(bytes_of(first) == before);
  player.choose("Continue");
  EXPECT_TRUE(player.state() == state);
}

TEST(SaveAnywhere, QuittingAsksFirstIfTheSaveFails) {
  Playtest player;
  player.start_game();
  player.pause();
  player.app().shut_down();
  const platform::Path games = player.folder().save("siege", 0).parent_path();
  std::filesystem::remove_all(games);
  std::ofstream(games) << "a file where the folder was";
  player.choose("Save and quit");
  EXPECT_THAT(player.text(), HasSubstr("could not be saved"));
  player.choose("Cancel");
  std::filesystem::remove(games);
  player.choose("Save and quit");
  player.choose("Continue");
  EXPECT_EQ(player.screen(), "play");
}

TEST(DamagedSave, ContinueFallsBackOnTheBackupAndSaysSo) {
  Playtest player;
  player.start_game();
  play_and_quit(player);
  player.relaunch([&] { std::ofstream(player.folder().save("siege", 0)) << "scribble"; });
  EXPECT_THAT(player.text(), HasSubstr("backup"));
  player.choose("Continue");
  EXPECT_EQ(player.screen(), "play");
}

TEST(DamagedSave, WithNoBackupTheSlotSaysWhyAndANewRunLeavesItAlone) {
  Playtest player;
  const platform::Path file = player.folder().save("siege", 0);
  std::filesystem::create_directories(file.parent_path());
  player.relaunch([&] { std::ofstream(file) << "scribble"; });
  player.choose("Siege");
  player.choose("Saved games");
  player.choose("Slot 1");
  EXPECT_EQ(player.screen(), "slots");
  EXPECT_THAT(player.text(), HasSubstr("slot-1.save could not be used"));
  player.relaunch();
  player.start_game();
  play_and_quit(player);
  EXPECT_EQ(bytes_of(file), "scribble");
}

class Replays : public testing::Test {
 protected:
  static constexpr int length = 2400;

  Replays() {
    player.start_game();
    player.let_a_bot_play(length - 1);
    player.pause();
    last = player.state();
    player.choose("Save and quit");
    player.choose("Replays");
  }

  int ticks_in_a_second() {
    const core::Tick before = player.tick();
    player.wait(60);
    return player.tick() - before;
  }

  Playtest player;
  core::Value last;
};

TEST_F(Replays, TheViewerPausesAndChangesSpeed) {
  player.choose("Round");
  EXPECT_EQ(ticks_in_a_second(), 60);
  player.choose("Pause");
  EXPECT_EQ(ticks_in_a_second(), 0);
  player.choose("Play");
  player.choose("Speed");
  EXPECT_EQ(ticks_in_a_second(), 120);
}

TEST_F(Replays, SeekingGoesBothWaysAndEndsOnWhatWasPlayed) {
  player.choose("Round");
  player.choose("Timeline");
  const auto skip = [&](const char* key) {
    player.hold(key);
    player.wait(10);
    return player.tick();
  };
  const core::Tick once = skip("Right");
  const core::Value state = player.state();
  EXPECT_GT(skip("Right"), once);
  EXPECT_EQ(skip("Left"), once);
  EXPECT_TRUE(player.state() == state);
  skip("Right");
  EXPECT_EQ(skip("Right"), length);
  EXPECT_TRUE(player.state() == last);
}

TEST_F(Replays, OneThatHasEndedStartsAgainWithOnePress) {
  player.choose("Round");
  player.wait(length + 1);
  player.choose("Restart");
  player.wait(10);
  EXPECT_LT(player.tick(), 20);
  EXPECT_EQ(ticks_in_a_second(), 60);
}

TEST_F(Replays, OneSaysWhenItWasPlayedAndHowItEnded) {
  EXPECT_THAT(player.text(), testing::ContainsRegex("Under way\n.* · (Today|Yesterday), "));
  player.back();
  player.choose("Continue");
  player.lose();
  player.choose("Title screen");
  player.choose("Replays");
  EXPECT_THAT(player.text(), HasSubstr("\nLost\n"));
}

TEST_F(Replays, OneCanBeKeptForGood) {
  player.choose("Keep for good", MenuKey::extra);
  EXPECT_TRUE(store::read_shelf(player.folder(), "siege").at(0).pinned);
  player.choose("Stop keeping", MenuKey::extra);
  EXPECT_FALSE(store::read_shelf(player.folder(), "siege").at(0).pinned);
}

TEST_F(Replays, OneThatHasGoneIsReported) {
  std::filesystem::remove(store::read_shelf(player.folder(), "siege").at(0).path);
  player.choose("Round");
  EXPECT_EQ(player.screen(), "replays");
  EXPECT_THAT(player.text(), HasSubstr("could not be used"));
}

}  // namespace
}  // namespace screens
