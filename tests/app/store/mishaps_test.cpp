// Real kills and a really full disk, where crash_safe_test.cpp stages each step's failure.
#include <sched.h>
#include <sys/mount.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "app/store/player.hpp"
#include "match/playback.hpp"
#include "store/leaderboard.hpp"
#include "store/profile.hpp"
#include "store/shelf.hpp"

namespace store_test {
namespace {

constexpr core::Tick ticks_between_saves = 5;

void expect_replay_leads_to(Sitting& sitting, const Rules& rules) {
  sitting.wait();
  match::Playback<Example> playback(rules, store::read_replay(sitting.replay_file()));
  while (!playback.finished()) playback.step();
  EXPECT_EQ(playback.match().hash(), sitting.match().hash());
}

// Writes each tick to `told` once it is saved, and is a record in the profile too.
[[noreturn]] void save_for_ever(Player& player, int told) {
  const auto sitting = player.resume();
  while (sitting) {
    play_to(*sitting, sitting->match().tick() + ticks_between_saves);
    const core::Tick tick = sitting->match().tick();
    sitting->save();
    sitting->wait();
    store::change_profile(
        player.folder, [&](store::Profile& profile) { profile.raise_record("tick", tick); }, player.notices);
    if (::write(told, &tick, sizeof tick) != sizeof tick) break;
  }
  _exit(1);
}

// Returns the last tick that it had saved. The kill comes after that share of the time that a save has taken.
core::Tick kill_while_saving(Player& player, float share) {
  std::array<int, 2> ends{};
  EXPECT_EQ(pipe(ends.data()), 0);
  const pid_t child = fork();
  if (child < 0) throw core::Error("cannot fork");
  if (child == 0) save_for_ever(player, ends[1]);
  close(ends[1]);
  core::Tick saved = 0;
  const auto hear = [&] { return ::read(ends[0], &saved, sizeof saved) == sizeof saved; };
  EXPECT_TRUE(hear());
  const auto began = std::chrono::steady_clock::now();
  EXPECT_TRUE(hear());
  std::this_thread::sleep_for((std::chrono::steady_clock::now() - began) * share);
  ::kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
  while (hear()) continue;
  close(ends[0]);
  return saved;
}

TEST(CrashSafe, KillsAtRandomMomentsLoseOnlyTheNewestSave) {
  const char* wanted = std::getenv("DUSKWHEEL_KILLS");
  const int kills = wanted != nullptr ? std::stoi(wanted) : 5;
  auto random = core::Random::from(1);
  std::optional<Player> player;
  int half_done = 0;
  for (int count = 0; count < kills; ++count) {
    SCOPED_TRACE(count);
    // What one kill leaves behind is there for the next few.
    if (count % 10 == 0) player.emplace().start();
    const core::Tick saved = kill_while_saving(*player, random.fraction());
    half_done += int{platform::is_there(platform::with_suffix(player->save_path(), ".new")) ||
                     platform::is_there(platform::with_suffix(player->folder.profile(), ".new"))};
    EXPECT_GE(store::read_profile(player->folder, player->notices).records["tick"], saved);
    const auto sitting = player->resume();
    ASSERT_TRUE(sitting);
    EXPECT_THAT(sitting->match().tick(), testing::AnyOf(saved, saved + ticks_between_saves));
    EXPECT_TRUE(sitting->run().marks.ranked());
    EXPECT_THAT(player->told(), testing::Each("store.used_backup"));
    expect_replay_leads_to(*sitting, player->rules);
  }
  if (wanted != nullptr) std::cout << kills << " kills, " << half_done << " with a file half written\n";
}

// Only this process sees it.
bool mount_small_disk(const platform::Path& folder) {
  const std::string user = "0 " + std::to_string(getuid()) + " 1";
  const std::string group = "0 " + std::to_string(getgid()) + " 1";
  if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0) return false;
  std::ofstream("/proc/self/setgroups") << "deny";
  std::ofstream("/proc/self/uid_map") << user;
  std::ofstream("/proc/self/gid_map") << group;
  std::filesystem::create_directories(folder);
  return mount("none", folder.c_str(), "tmpfs", 0, "size=512k") == 0;
}

void fill_disk(const platform::Path& filler, std::uintmax_t room) {
  std::ofstream(filler) << std::string(1U << 20U, 'x');
  std::filesystem::resize_file(filler, std::filesystem::file_size(filler) - room);
}

// Saves, wins a trophy and lists a score with that much room. Returns how many of the three failed.
int play_with_room(Player& player, std::uintmax_t room) {
  const auto award = [&](const char* trophy) {
    store::change_profile(
        player.folder, [&](store::Profile& profile) { profile.award(trophy); }, player.notices);
  };
  const auto failed = [&] {
    const store::Notices notices = std::exchange(player.notices, {});
    for (const store::Notice& notice : notices) {
      EXPECT_EQ(notice.key, "store.write_failed");
      EXPECT_EQ(notice.arguments.at("cause"), "No space left on device");
    }
    return !notices.empty();
  };
  for (const platform::Path& old : platform::list_folder(player.folder.root()))
    std::filesystem::remove_all(old);
  play_to(*player.start(), 100);
  award("old");
  store::add_score(player.folder, Example::id, {.run = {.id = 1}}, player.notices);

  auto sitting = player.resume();
  fill_disk(player.folder.root() / "filler", room);
  play_to(*sitting, 200);
  sitting->save();
  sitting->wait();
  player.notices = sitting->take_notices();
  const bool save_failed = failed();
  award("new");
  const bool trophy_failed = failed();
  store::add_score(player.folder, Example::id, {.run = {.id = 2}}, player.notices);
  const bool score_failed = failed();
  sitting.reset();

  std::filesystem::remove(player.folder.root() / "filler");
  EXPECT_EQ(store::read_profile(player.folder, player.notices).trophies.size(), trophy_failed ? 1 : 2);
  EXPECT_EQ(store::read_leaderboard(player.folder, Example::id, player.notices).size(), score_failed ? 1 : 2);
  sitting = player.resume();
  EXPECT_THAT(sitting->match().tick(), testing::AnyOf(200, save_failed ? 100 : 200));
  expect_replay_leads_to(*sitting, player.rules);
  EXPECT_THAT(player.told(), testing::IsEmpty());
  return int{save_failed} + int{trophy_failed} + int{score_failed};
}

TEST(CrashSafe, AReallyFullDiskLosesOnlyWhatIsNewAndSaysSo) {
  constexpr int cannot_mount = 77;
  Player player;
  const pid_t child = fork();
  if (child == 0) {
    if (!mount_small_disk(player.folder.root())) _exit(cannot_mount);
    const auto page = static_cast<std::uintmax_t>(sysconf(_SC_PAGESIZE));
    EXPECT_EQ(play_with_room(player, 0), 3);
    for (std::uintmax_t pages = 1; pages < 5; ++pages) play_with_room(player, pages * page);
    EXPECT_EQ(play_with_room(player, 5 * page), 0);
    _exit(int{HasFailure()});
  }
  int status = 0;
  ASSERT_EQ(waitpid(child, &status, 0), child);
  if (WEXITSTATUS(status) == cannot_mount) GTEST_SKIP() << "this system allows no user namespace";
  EXPECT_EQ(status, 0);
}

}  // namespace
}  // namespace store_test
