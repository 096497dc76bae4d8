#include <set>

#include "app/store/player.hpp"
#include "match/playback.hpp"
#include "store/shelf.hpp"

namespace store_test {
namespace {

using Playback = match::Playback<Example>;

struct Recording {
  core::Bytes file;
  std::vector<core::Hash> hashes;  // by tick
};

Recording record(const Rules& rules, core::Tick ticks) {
  Recording recording;
  support::ExampleMatch played(rules, {.nights = 1000}, 3);
  support::ExampleBots bots(core::BotLevel::novice, 3);
  match::Recorder<Example> recorder(match::sink_into(recording.file));
  recorder.begin({rules.stamp}, played);
  for (recording.hashes.push_back(played.hash()); played.tick() < ticks;
       recording.hashes.push_back(played.hash())) {
    recorder.step(played, bots.play(played));
  }
  recorder.flush(played);
  return recording;
}

Playback played_out(const Rules& rules, match::Replay replay) {
  Playback playback(rules, std::move(replay));
  while (!playback.finished()) playback.step();
  return playback;
}

TEST(Replays, AnHourWithTwoSticksJumpingEveryTickIsUnderFiveMegabytes) {
  EXPECT_LT(record(support::example_rules(), 3600 * core::ticks_per_second).file.size(), 5'000'000);
}

TEST(Replays, SeekingEitherWayReachesTheRecordedStateInSlices) {
  const Rules rules = support::example_rules();
  const Recording recording = record(rules, 2 * match::keyframe_ticks + 700);
  Playback playback(rules, match::Replay(recording.file));
  for (const core::Tick tick :
       {2 * match::keyframe_ticks + 650, 5, match::keyframe_ticks, match::keyframe_ticks + 999, 0}) {
    playback.seek(tick);
    int slices = 0;
    for (; playback.seeking(); ++slices) playback.catch_up(100);
    EXPECT_LE(slices, 10);
    EXPECT_EQ(playback.match().hash(), recording.hashes[tick]) << tick;
  }
  EXPECT_FALSE(playback.approximate());
}

TEST(Replays, UnderChangedRulesItPlaysOnAndSnapsToEachKeyframe) {
  const Recording recording = record(support::example_rules(), match::keyframe_ticks + 100);
  const Rules changed = support::example_rules("night.walk_speed = 3");
  Playback playback(changed, match::Replay(recording.file));
  EXPECT_TRUE(playback.approximate());
  while (playback.match().tick() < match::keyframe_ticks - 1) playback.step();
  EXPECT_NE(playback.match().hash(), recording.hashes[match::keyframe_ticks - 1]);
  playback.step();
  EXPECT_EQ(playback.match().hash(), recording.hashes[match::keyframe_ticks]);
  EXPECT_FALSE(playback.fault());
}

TEST(Replays, InputsAreReadByNameAndAnUnknownCommandIsDropped) {
  using Object = core::Value::Object;
  const Rules rules = support::example_rules();
  const support::ExampleMatch shopping(
      rules, {.friends = {{{.jar = 50}, {.jar = 50}}}, .activity = fireflies::Market{}}, 0);
  const core::Value buy_boots =
      Object{{"command", Object{{"Buy", Object{{"charm", "boots"}}}}}, {"jump", true}};
  const core::Value haggle = Object{{"command", Object{{"Haggle", Object{}}}}};
  core::Bytes file;
  match::Recorder<Example>(match::sink_into(file)).begin({{"fireflies", 0}}, shopping);
  match::sink_into(file)([&] { return match::stretch_record({0, {{buy_boots}, {haggle}}, {.tick = 1}}); });

  const fireflies::State state = played_out(rules, match::Replay(file)).match().state();
  EXPECT_EQ(rules.content.charm.id(state.friends[0].charms.at(0).kind), "boots");
  EXPECT_EQ(state.friends[1].jar, 50);
}

TEST(Replays, AFileCutAnywherePlaysUpToItsLastWholeRecord) {
  const Rules rules = support::example_rules();
  const Recording recording = record(rules, 1900);
  std::set<core::Tick> ends;
  for (auto size = std::ssize(recording.file) - 1; size > 1000; size -= 401) {
    const Playback playback =
        played_out(rules, match::Replay({recording.file.begin(), recording.file.begin() + size}));
    EXPECT_EQ(playback.match().hash(), recording.hashes[playback.match().tick()]);
    ends.insert(playback.match().tick());
  }
  EXPECT_THAT(ends, testing::ElementsAre(0, 600, 1200, 1800));
}

TEST(Replays, AHashThatDisagreesIsFoundAtItsTick) {
  const Rules rules = support::example_rules();
  Rules impostor = support::example_rules("night.reach = 2");
  impostor.stamp = rules.stamp;
  const Playback playback = played_out(impostor, match::Replay(record(rules, 1300).file));
  EXPECT_THAT(playback.fault().value(), testing::HasSubstr("tick 600"));
  EXPECT_TRUE(playback.approximate());
}

TEST(Replays, ASlotsReplayIsCutBackToTheSaveThatIsLoaded) {
  Player player;
  play_to(*player.start(), 100);
  play_to(*player.resume(), 1300);
  platform::remove_file(player.save_path());
  auto sitting = player.resume();
  const platform::Path file = sitting->replay_file();
  EXPECT_EQ(store::read_replay(file).last_tick(), 100);
  while (sitting->match().tick() < 700) sitting->step(std::array<fireflies::Input, 2>{});
  const core::Hash hash = sitting->match().hash();
  sitting.reset();

  const Playback playback = played_out(player.rules, store::read_replay(file));
  EXPECT_EQ(playback.replay().first_tick(), 0);
  EXPECT_EQ(playback.match().hash(), hash);
  EXPECT_FALSE(playback.approximate());
  EXPECT_EQ(store::read_shelf(player.folder, Example::id).size(), 1);
}

TEST(Replays, ASlotWhoseReplayIsDamagedStartsAnotherAndKeepsTheOld) {
  Player player;
  play_to(*player.start(), 1300);
  flip_byte(store::read_shelf(player.folder, Example::id).at(0).path, 3000);
  play_to(*player.resume(), 1400);
  const auto shelf = store::read_shelf(player.folder, Example::id);
  ASSERT_EQ(shelf.size(), 2);
  const auto live = std::ranges::find(shelf, true, &store::ShelvedReplay::live);
  EXPECT_EQ(played_out(player.rules, store::read_replay(live->path)).match().hash(),
            player.slot().header.standing.hash);
}

TEST(Replays, ARunThatOutlivesItsRulesKeepsOneReplayWhichIsApproximate) {
  Player player;
  play_to(*player.start(), 700);
  player.rules = support::example_rules("night.walk_speed = 3");
  play_to(*player.resume(), 1400);
  const auto shelf = store::read_shelf(player.folder, Example::id);
  ASSERT_EQ(shelf.size(), 1);
  const Playback playback = played_out(player.rules, store::read_replay(shelf[0].path));
  EXPECT_TRUE(playback.approximate());
  EXPECT_EQ(playback.match().hash(), player.slot().header.standing.hash);
}

TEST(Replays, TheShelfKeepsTheNewestTwentyAndThosePinnedLiveOrBeingRecorded) {
  Player player;
  auto time = std::filesystem::file_time_type::clock::now() - std::chrono::hours(1);
  const auto dated = [&](const platform::Path& file) {
    std::filesystem::last_write_time(file, time += std::chrono::seconds(1));
    return file;
  };
  const auto play_one = [&](std::optional<int> slot) {
    const platform::Path file = player.start(slot)->replay_file();
    return dated(file);
  };
  const auto recording = player.start(std::nullopt);
  recording->wait();
  std::vector<platform::Path> kept{dated(recording->replay_file()), play_one(0), play_one(std::nullopt)};
  store::pin_replay(kept.back(), true, player.notices);
  for (int count = 0; count < 23; ++count) {
    const platform::Path file = play_one(std::nullopt);
    if (count >= 3) kept.push_back(file);
  }
  std::vector<platform::Path> listed;
  for (const auto& replay : store::read_shelf(player.folder, Example::id))
    listed.insert(listed.begin(), replay.path);
  EXPECT_EQ(listed, kept);
}

TEST(Replays, ACampaignHasOneForEachSittingAndKeepsTheNewest) {
  constexpr core::Tick sitting_ticks = 100;
  Player player;
  const store::Place place{.folder = player.folder, .slot = 0, .campaign = true};
  play_to(*Sitting::start(player.rules, place, {.nights = 1000}, 1, {}, player.notices), sitting_ticks);
  for (int count = 2; count <= store::replays_kept + 5; ++count)
    play_to(*Sitting::resume(player.rules, place, player.notices), count * sitting_ticks);
  const auto shelf = store::read_shelf(player.folder, Example::id);
  EXPECT_EQ(shelf.size(), store::replays_kept);
  for (const store::ShelvedReplay& replay : shelf) {
    EXPECT_EQ(replay.length, sitting_ticks);
    const Playback playback = played_out(player.rules, store::read_replay(replay.path));
    EXPECT_EQ(playback.match().hash(), replay.standing.hash);
    EXPECT_FALSE(playback.approximate());
  }
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

}  // namespace
}  // namespace store_test
