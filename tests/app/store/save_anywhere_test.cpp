#include "app/store/player.hpp"
#include "store/leaderboard.hpp"
#include "store/profile.hpp"

namespace store_test {
namespace {

std::vector<store::Score> board_of(Player& player) {
  return store::read_leaderboard(player.folder, Example::id, player.notices);
}

TEST(SaveAnywhere, QuittingSavesAndLoadingContinuesExactly) {
  Player player;
  const auto unbroken = player.start(std::nullopt);
  play_to(*player.start(), 1);
  for (const core::Tick tick : {77, 600, 601, 1500}) play_to(*player.resume(), tick);
  play_to(*unbroken, 1500);
  EXPECT_EQ(player.resume()->match().hash(), unbroken->match().hash());
  EXPECT_THAT(player.told(), testing::IsEmpty());
}

TEST(SaveAnywhere, ThreeSlotsAreSeparateAndAMenuCanDescribeThem) {
  Player player;
  EXPECT_EQ(player.slot(2).state, store::SlotState::empty);
  for (int slot = 0; slot < 3; ++slot) play_to(*player.start(slot), 10 + 650 * slot);
  for (int slot = 0; slot < 3; ++slot) {
    const store::SaveHeader header = player.slot(slot).header;
    EXPECT_EQ(header.standing.tick, 10 + 650 * slot);
    EXPECT_EQ(*header.standing.summary.find("nights"), core::Value(slot));
    EXPECT_THAT(header.run.names, testing::ElementsAre("Zoë"));
    EXPECT_NEAR(static_cast<double>(header.saved), static_cast<double>(store::time_now()), 600);
  }
}

TEST(SaveAnywhere, TheSaveOnDiskIsNeverAMinuteBehind) {
  Player player;
  const auto sitting = player.start();
  for (core::Tick tick = 0; tick < 12'000; tick += 599) {
    play_to(*sitting, tick);
    sitting->wait();
    ASSERT_EQ(player.slot().state, store::SlotState::saved);
    EXPECT_LE(tick - player.slot().header.standing.tick, 60 * core::ticks_per_second);
  }
}

TEST(SaveAnywhere, ASaveHoldsTheMomentItWasAskedForThoughPlayGoesOn) {
  Player player;
  const auto sitting = player.start();
  play_to(*sitting, 40);
  const core::Hash then = sitting->match().hash();
  sitting->save();
  play_to(*sitting, 500);
  sitting->wait();
  std::filesystem::copy_file(player.save_path(0), player.save_path(1));
  EXPECT_EQ(player.resume(1)->match().hash(), then);
}

TEST(SaveAnywhere, ARunsEndEmptiesItsSlotAndListsItsScore) {
  Player player;
  const auto sitting = player.start(0, {.nights = 4});
  play_to(*sitting);
  sitting->save();
  sitting->wait();
  EXPECT_EQ(player.slot().state, store::SlotState::empty);
  const auto board = board_of(player);
  ASSERT_EQ(board.size(), 1);
  EXPECT_EQ(board[0].score, sitting->match().status().score);
  EXPECT_EQ(board[0].run.id, sitting->run().id);
  EXPECT_TRUE(board[0].run.marks.ranked());
  EXPECT_TRUE(player.start());
}

TEST(SaveAnywhere, WithNoSlotNothingIsSaved) {
  Player player;
  play_to(*player.start(std::nullopt), 2000);
  for (int slot = 0; slot < 3; ++slot) EXPECT_EQ(player.slot(slot).state, store::SlotState::empty);
}

TEST(SaveAnywhere, ARunThatABotTouchedStaysUnrankedAfterLoading) {
  Player player;
  player.start(0, {.nights = 1})->mark_bot_played();
  play_to(*player.resume());
  EXPECT_TRUE(board_of(player).at(0).run.marks.bot);
  EXPECT_FALSE(board_of(player).at(0).run.marks.ranked());
}

TEST(SaveAnywhere, SpecialAndImportedRunsAreUnranked) {
  Player player;
  EXPECT_TRUE(player.start(0, {.rich = true})->run().marks.special);
  Player other;
  ASSERT_TRUE(other.start()->run().marks.ranked());
  std::filesystem::copy_file(other.save_path(), player.save_path(1));
  EXPECT_TRUE(player.resume(1)->run().marks.imported);
  EXPECT_TRUE(player.slot(1).header.run.marks.imported);
  EXPECT_TRUE(other.resume()->run().marks.ranked());
}

TEST(SaveAnywhere, AScratchFolderLeavesNothingBehind) {
  Player player;
  player.folder = store::DataFolder::scratch();
  const platform::Path root = player.folder.root();
  play_to(*player.start(), 10);
  EXPECT_EQ(player.resume()->match().tick(), 10);
  player.folder = store::DataFolder("");
  EXPECT_FALSE(platform::is_there(root));
}

TEST(LocalLeaderboard, ListsTheBestFirstAndTheUnrankedLast) {
  Player player;
  std::uint64_t id = 0;
  for (const int score : {5, 9, 5, 70, 2}) {
    store::add_score(player.folder, Example::id, {{.id = ++id, .marks = {.bot = score == 70}}, score},
                     player.notices);
  }
  std::vector<std::uint64_t> order;
  for (const store::Score& score : board_of(player)) order.push_back(score.run.id);
  EXPECT_THAT(order, testing::ElementsAre(2, 1, 3, 5, 4));
}

TEST(Profile, ANameIsCutToTwentyFourCharactersAndOtherwiseStaysText) {
  Player player;
  const auto stored = [&](const std::string& typed) {
    store::change_profile(
        player.folder, [&](store::Profile& profile) { profile.name = typed; }, player.notices);
    return store::read_profile(player.folder, player.notices).name;
  };
  EXPECT_EQ(stored(" ../{0} \"Ωμέγα\" %s\n"), "../{0} \"Ωμέγα\" %s");
  EXPECT_EQ(stored("Александра Константиновна Ж"), "Александра Константиновн");
}

TEST(Profile, ARecordOnlyRisesAndATrophyIsWonOnce) {
  store::Profile profile;
  EXPECT_TRUE(profile.raise_record("round", 4));
  EXPECT_FALSE(profile.raise_record("round", 3));
  EXPECT_TRUE(profile.raise_record("round", 5));
  EXPECT_EQ(profile.records["round"], 5);
  EXPECT_TRUE(profile.award("first"));
  EXPECT_FALSE(profile.award("first"));
}

}  // namespace
}  // namespace store_test
