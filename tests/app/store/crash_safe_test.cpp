#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "app/store/faults.hpp"
#include "app/store/player.hpp"
#include "match/playback.hpp"
#include "store/leaderboard.hpp"
#include "store/profile.hpp"
#include "store/settings_file.hpp"
#include "store/shelf.hpp"

namespace store_test {
namespace {

pid_t in_another_process(const std::function<void()>& work) {
  const pid_t child = fork();
  if (child != 0) return child;
  work();
  _exit(0);
}

bool was_killed(pid_t child) {
  int status = 0;
  waitpid(child, &status, 0);
  const bool killed = WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
  EXPECT_TRUE(killed || status == 0) << status;
  return killed;
}

// The slot resumes at one of these ticks, and its one replay leads from the first tick to where play goes on.
void expect_whole(Player& player, const std::vector<core::Tick>& ticks) {
  const auto sitting = player.resume();
  ASSERT_TRUE(sitting);
  EXPECT_THAT(ticks, testing::Contains(sitting->match().tick()));
  play_to(*sitting, 300);
  sitting->save();
  sitting->wait();
  EXPECT_THAT(sitting->take_notices(), testing::IsEmpty());
  match::Playback<Example> playback(player.rules, store::read_replay(sitting->replay_file()));
  EXPECT_EQ(playback.match().tick(), 0);
  while (!playback.finished()) playback.step();
  EXPECT_EQ(playback.match().hash(), sitting->match().hash());
}

TEST(CrashSafe, AKillAtAnyStepOfASaveLosesOnlyThatSave) {
  int step = 0;
  for (bool killed = true; killed; ++step) {
    SCOPED_TRACE(step);
    Player player;
    play_to(*player.start(), 100);
    killed = was_killed(in_another_process([&] {
      arm(Fault::kill, step);
      play_to(*player.resume(), 200);
    }));
    expect_whole(player, killed ? std::vector{100, 200} : std::vector{200});
  }
  EXPECT_GT(step, 8);
}

TEST(CrashSafe, AKillAtAnyStepOfARunsEndLosesNoScoreAndListsNoneTwice) {
  int step = 0;
  for (bool killed = true; killed; ++step) {
    SCOPED_TRACE(step);
    Player player;
    play_to(*player.start(0, {.nights = 1}), 590);
    killed = was_killed(in_another_process([&] {
      arm(Fault::kill, step);
      play_to(*player.resume());
    }));
    if (const auto sitting = player.resume()) play_to(*sitting);
    EXPECT_EQ(store::read_leaderboard(player.folder, Example::id, player.notices).size(), 1);
    EXPECT_EQ(player.slot().state, store::SlotState::empty);
  }
  EXPECT_GT(step, 12);
}

TEST(CrashSafe, AKillAtAnyStepOfAProfileChangeKeepsTheEarlierTrophies) {
  int step = 0;
  for (bool killed = true; killed; ++step) {
    Player player;
    store::change_profile(
        player.folder, [](store::Profile& profile) { profile.award("old"); }, player.notices);
    killed = was_killed(in_another_process([&] {
      arm(Fault::kill, step);
      store::change_profile(
          player.folder, [](store::Profile& profile) { profile.award("new"); }, player.notices);
    }));
    EXPECT_TRUE(store::read_profile(player.folder, player.notices).trophies.contains("old")) << step;
  }
  EXPECT_GT(step, 4);
}

struct Dial {
  int volume = 0;
};
DW_FIELDS(Dial, volume)

TEST(CrashSafe, AKillAtAnyStepOfSavingTheSettingsLeavesTheOldOrTheNew) {
  int step = 0;
  for (bool killed = true; killed; ++step) {
    SCOPED_TRACE(step);
    Player player;
    const platform::Path file = player.folder.settings();
    store::save_settings(file, Dial{1}, player.notices);
    killed = was_killed(in_another_process([&] {
      arm(Fault::kill, step);
      store::save_settings(file, Dial{2}, player.notices);
    }));
    EXPECT_THAT(store::load_settings<Dial>(file, player.notices).volume, testing::AnyOf(killed ? 1 : 2, 2));
    EXPECT_THAT(player.told(), testing::IsEmpty());
  }
  EXPECT_GT(step, 3);
}

TEST(CrashSafe, AFailureAtAnyStepIsToldAndTheNextSaveMendsIt) {
  for (const Fault fault : {Fault::full_once, Fault::full}) {
    int told = 0;
    bool reached = true;
    for (int step = 0; reached; ++step) {
      SCOPED_TRACE(step);
      Player player;
      play_to(*player.start(), 100);
      auto sitting = player.resume();
      play_to(*sitting, 200);
      arm(fault, step);
      sitting->save();
      sitting->wait();
      reached = disarm();
      const store::Notices notices = sitting->take_notices();
      EXPECT_GE(player.slot().header.standing.tick, notices.empty() ? 200 : 100);
      for (const store::Notice& notice : notices) {
        EXPECT_EQ(notice.key, "store.write_failed");
        EXPECT_EQ(notice.arguments.at("cause"), "No space left on device");
        ++told;
      }
      play_to(*sitting, 250);
      sitting.reset();
      expect_whole(player, {250});
    }
    EXPECT_GT(told, 5);
  }
}

TEST(CrashSafe, QuittingOnAFullDiskKeepsTheSaveBefore) {
  Player player;
  play_to(*player.start(), 100);
  auto sitting = player.resume();
  arm(Fault::full, 0);
  play_to(*sitting, 5000);
  sitting.reset();
  disarm();
  expect_whole(player, {100});
}

TEST(CrashSafe, PlayGoesOnWhereNothingCanBeWrittenAndSaysSo) {
  Player player;
  player.temp.write("data", "a file where the folder should be");
  const auto sitting = player.start();
  ASSERT_TRUE(sitting);
  play_to(*sitting, 50);
  sitting->wait();
  EXPECT_THAT(sitting->take_notices(),
              testing::Contains(testing::Field(&store::Notice::key, "store.write_failed")));
}

TEST(CrashSafe, ASecondCopyCanNeitherResumeNorReplaceASlotInPlay) {
  Player player;
  auto first = player.start();
  play_to(*first, 100);
  EXPECT_FALSE(player.resume());
  EXPECT_FALSE(player.start());
  EXPECT_THAT(player.told(), testing::ElementsAre("store.slot_in_use", "store.slot_in_use"));
  EXPECT_TRUE(player.start(1));
  first.reset();
  expect_whole(player, {100});
}

TEST(CrashSafe, TwoCopiesLoseNoneOfEachOthersTrophiesOrScores) {
  constexpr int each = 15;
  Player player;
  const auto work = [&](std::uint64_t copy) {
    for (std::uint64_t at = 0; at < each; ++at) {
      const std::uint64_t id = copy * 100 + at;
      store::change_profile(
          player.folder, [&](store::Profile& profile) { profile.award(std::to_string(id)); }, player.notices);
      store::add_score(player.folder, Example::id, {.run = {.id = id}}, player.notices);
    }
  };
  const pid_t other = in_another_process([&] { work(1); });
  work(2);
  EXPECT_FALSE(was_killed(other));
  EXPECT_EQ(store::read_profile(player.folder, player.notices).trophies.size(), 2 * each);
  EXPECT_EQ(store::read_leaderboard(player.folder, Example::id, player.notices).size(), 2 * each);
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

}  // namespace
}  // namespace store_test
