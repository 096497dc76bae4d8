#include "app/store/player.hpp"
#include "store/profile.hpp"

namespace store_test {
namespace {

using platform::with_suffix;
using testing::ElementsAre;

// Leaves a save at tick 200, and its backup at 100.
void save_twice(Player& player) {
  play_to(*player.start(), 100);
  play_to(*player.resume(), 200);
}

// Changes what a save holds, and gives it good checksums.
void edit_save(const platform::Path& path,
               const std::function<void(store::SaveHeader&, core::Value&)>& edit) {
  store::SafeFile::read_one(path, match::FileKind::save, [&](const auto& records) {
    store::SaveHeader header = store::save_header(records);
    core::Value state = records.back().value();
    edit(header, state);
    platform::write_file(path, store::save_file(header, state));
  });
}

TEST(DamagedSave, AnyChangedByteOrShorterLengthIsNoticed) {
  Player player;
  save_twice(player);
  const core::Bytes good = bytes_of(player.save_path());
  const auto tick_with = [&](const core::Bytes& bytes) {
    player.temp.write("data/fireflies/slot-1.save", std::string(bytes.begin(), bytes.end()));
    return player.slot().header.standing.tick;
  };
  ASSERT_EQ(tick_with(good), 200);
  for (std::ptrdiff_t at = 0; at < std::ssize(good); ++at) {
    core::Bytes changed = good;
    changed[at] ^= 2U;
    EXPECT_EQ(tick_with(changed), 100) << "byte " << at;
    EXPECT_EQ(tick_with({good.begin(), good.begin() + at}), 100) << "length " << at;
  }
}

TEST(DamagedSave, FallsBackToTheBackupAndIsSetAside) {
  Player player;
  for (const char* aside : {".damaged-1", ".damaged-2"}) {
    save_twice(player);
    flip_byte(player.save_path(), 300);
    const core::Bytes damaged = bytes_of(player.save_path());
    EXPECT_EQ(player.resume()->match().tick(), 100);
    EXPECT_THAT(player.told(), ElementsAre("store.used_backup", "store.set_aside"));
    EXPECT_EQ(bytes_of(with_suffix(player.save_path(), aside)), damaged);
  }
}

TEST(DamagedSave, WithNoGoodCopyBothAreKeptEvenWhenTheSlotIsReplaced) {
  Player player;
  save_twice(player);
  flip_byte(player.save_path(), 300);
  flip_byte(with_suffix(player.save_path(), ".bak"), 300);
  EXPECT_EQ(player.slot().state, store::SlotState::damaged);
  EXPECT_FALSE(player.resume());
  EXPECT_THAT(player.told(), ElementsAre("store.unreadable"));
  EXPECT_TRUE(player.start());
  EXPECT_TRUE(platform::is_there(with_suffix(player.save_path(), ".damaged-1")));
  EXPECT_TRUE(platform::is_there(with_suffix(player.save_path(), ".bak.damaged-1")));
}

TEST(DamagedSave, ANewerFormatOrNewerRulesAreRefusedByNameAndLeftAlone) {
  Player player;
  save_twice(player);
  edit_save(player.save_path(), [](auto& header, auto& /*state*/) { ++header.stamp.rules_version; });
  platform::write_file(player.save_path(1),
                       match::file_head(match::FileKind::save, match::format_version + 1));
  for (const int slot : {0, 1}) {
    const core::Bytes before = bytes_of(player.save_path(slot));
    EXPECT_EQ(player.slot(slot).state, store::SlotState::newer);
    EXPECT_FALSE(player.resume(slot));
    EXPECT_FALSE(player.start(slot));
    EXPECT_EQ(player.notices.at(0).arguments.at("file"), player.save_path(slot).filename());
    EXPECT_THAT(player.told(), ElementsAre("store.newer_version", "store.newer_version"));
    EXPECT_EQ(bytes_of(player.save_path(slot)), before);
  }
}

TEST(DamagedSave, ANewerProfileIsNotWrittenOver) {
  Player player;
  const core::Bytes newer = match::file_head(match::FileKind::profile, match::format_version + 1);
  platform::write_file(player.folder.profile(), newer);
  store::change_profile(player.folder, [](store::Profile& profile) { profile.name = "Ann"; }, player.notices);
  EXPECT_THAT(player.told(), testing::Contains("store.newer_version"));
  EXPECT_EQ(bytes_of(player.folder.profile()), newer);
}

TEST(DamagedSave, AnImpossibleStateNeverRuns) {
  Player player;
  save_twice(player);
  edit_save(player.save_path(), [](auto& /*header*/, core::Value& state) {
    *state.at("/friends/0/charms") = core::Value::Array{core::Value::Object{{"kind", 40}}};
  });
  EXPECT_EQ(player.resume()->match().tick(), 100);
  EXPECT_THAT(player.notices.at(0).arguments.at("cause"), testing::HasSubstr("refers to no charm"));
}

TEST(DamagedSave, AMissingModsThingsLieDormantThroughLaterSavesAndWake) {
  Player player;
  const std::string mod = "[charm.lantern]\nprice = 1";
  player.rules = support::example_rules(mod);
  play_to(*player.start(0, {.nights = 9, .rich = true}), 700);
  player.rules = support::example_rules();
  for (const core::Tick tick : {800, 900}) {
    const auto sitting = player.resume();
    EXPECT_EQ(sitting->match().state().friends[0].charms.size(), 2);
    EXPECT_THAT(player.told(), ElementsAre("store.dormant"));
    play_to(*sitting, tick);
  }
  player.rules = support::example_rules(mod);
  EXPECT_EQ(player.resume()->match().state().friends[0].charms.size(), 3);
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

TEST(DamagedSave, AStateThatChangedContentMadeImpossibleIsAdaptedWithItsProgress) {
  Player player;
  play_to(*player.start(), 700);
  const std::int64_t score = player.slot().header.standing.score;
  player.rules = support::example_rules("night.seconds = 2");
  const auto sitting = player.resume();
  EXPECT_EQ(std::get<fireflies::Meadow>(sitting->match().state().activity).ticks_left, 120);
  EXPECT_EQ(sitting->match().status().score, score);
}

TEST(DamagedSave, EveryNoticeThatTheStoreCanGiveHasItsText) {
  const core::Value text = support::built_in_library().merged(content::common_folder, content::Section::text);
  int keys = 0;
  for (const platform::Path& file : platform::list_folder(support::source_folder() / "src" / "store")) {
    const std::string code = platform::read_file(file, match::max_file_bytes);
    for (std::size_t at = code.find("\"store."); at != std::string::npos;
         at = code.find("\"store.", at + 1), ++keys) {
      const std::string key = code.substr(at + 1, code.find('"', at + 1) - at - 1);
      EXPECT_NE(text.at("/text/" + key), nullptr) << key;
    }
  }
  EXPECT_GT(keys, 8);
}

}  // namespace
}  // namespace store_test
