// old/ holds a real data folder from each released version. tools/keep-old-files adds this version's.
#include "app/conformance/subjects.hpp"
#include "match/playback.hpp"
#include "store/leaderboard.hpp"
#include "store/profile.hpp"
#include "store/shelf.hpp"
#include "store/sitting.hpp"

namespace conformance {
namespace {

constexpr core::Tick old_save_tick = 1500;

platform::Path old_folders() {
  return support::source_folder() / "tests" / "app" / "conformance" / "old";
}

template <class Package>
struct OldSavesLoad : Subject<Package> {
  // Calls `test` with a copy of each version's folder that has this game.
  static void for_each_version(const std::function<void(const store::DataFolder&)>& test) {
    int versions = 0;
    for (const platform::Path& old : platform::list_folder(old_folders())) {
      if (!platform::is_there(old / Package::Rules::id)) continue;
      SCOPED_TRACE(old);
      const store::DataFolder copy = store::DataFolder::scratch();
      std::filesystem::copy(old, copy.root(), std::filesystem::copy_options::recursive);
      test(copy);
      ++versions;
    }
    EXPECT_GT(versions, 0) << "run tools/keep-old-files";
  }
};
TYPED_TEST_SUITE(OldSavesLoad, Subjects, SubjectName);

TYPED_TEST(OldSavesLoad, ASaveResumesWithItsProgressAndPlaysOn) {
  this->for_each_version([&](const store::DataFolder& folder) {
    const match::Standing saved = store::read_slots(folder, this->rules().stamp)[0].header.standing;
    store::Notices notices;
    const auto sitting =
        store::Sitting<typename TestFixture::Rules>::resume(this->rules(), {folder, 0}, notices);
    ASSERT_TRUE(sitting) << notices.at(0).key << ": " << notices.at(0).arguments["cause"];
    EXPECT_THAT(notices, testing::IsEmpty());
    EXPECT_EQ(sitting->match().tick(), old_save_tick);
    EXPECT_EQ(sitting->match().status().score, saved.score);
    EXPECT_TRUE(sitting->run().marks.ranked());
    typename TestFixture::Bots bots(core::BotLevel::regular, 1);
    for (int left = 600; left > 0; --left) sitting->step(bots.play(sitting->match()));
    EXPECT_EQ(core::to_string(TestFixture::Rules::validate(this->rules().content, sitting->match().state())),
              "");
  });
}

TYPED_TEST(OldSavesLoad, AReplayPlaysToItsEnd) {
  this->for_each_version([&](const store::DataFolder& folder) {
    const auto shelf = store::read_shelf(folder, TestFixture::Rules::id);
    ASSERT_EQ(shelf.size(), 1);
    match::Playback<typename TestFixture::Rules> playback(this->rules(), store::read_replay(shelf[0].path));
    while (!playback.finished()) playback.step();
    EXPECT_EQ(playback.match().tick(), old_save_tick);
  });
}

TYPED_TEST(OldSavesLoad, TheProfileAndScoresAreRead) {
  this->for_each_version([&](const store::DataFolder& folder) {
    const std::string game(TestFixture::Rules::id);
    store::Notices notices;
    const store::Profile profile = store::read_profile(folder, notices);
    EXPECT_EQ(profile.name, "Zoë");
    EXPECT_EQ(profile.records.at(game + ".score"), 12);
    EXPECT_TRUE(profile.trophies.contains(game + ".first"));
    const store::Score score = store::read_leaderboard(folder, game, notices).at(0);
    EXPECT_EQ(score.score, 12);
    EXPECT_THAT(score.run.names, testing::ElementsAre("Zoë"));
    EXPECT_THAT(notices, testing::IsEmpty());
  });
}

// Not a test: tools/keep-old-files runs it, with the folder to fill in DUSKWHEEL_OLD_FILES.
TYPED_TEST(OldSavesLoad, DISABLED_WriteThisVersionsFiles) {
  const char* root = std::getenv("DUSKWHEEL_OLD_FILES");
  ASSERT_NE(root, nullptr);
  const store::DataFolder folder(root);
  const std::string game(TestFixture::Rules::id);
  store::Notices notices;
  const auto earn = [&](store::Profile& profile) {
    profile.name = "Zoë";
    profile.raise_record(game + ".score", 12);
    profile.award(game + ".first");
    profile.see_prompt(game + ".move");
  };
  store::change_profile(folder, earn, notices);
  const auto sitting = store::Sitting<typename TestFixture::Rules>::start(this->rules(), {folder, 0}, {},
                                                                          this->seed, {"Zoë"}, notices);
  const auto log = this->play().log;
  while (sitting->match().tick() < old_save_tick) sitting->step(log.at(sitting->match().tick()));
  store::add_score(folder, game,
                   {{.id = 1, .names = {"Zoë"}}, 12, match::standing_of(sitting->match()).summary}, notices);
  EXPECT_THAT(notices, testing::IsEmpty());
}

}  // namespace
}  // namespace conformance
