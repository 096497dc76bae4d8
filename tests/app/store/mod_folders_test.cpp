#include "app/store/player.hpp"
#include "store/leaderboard.hpp"

namespace store_test {
namespace {

using testing::HasSubstr;

store::Installed install_mods(const Player& player) {
  return store::install(support::example_content(), store::mods_in(player.folder),
                        [](const content::Library& library, const store::Scope& /*scope*/) {
                          core::Problems problems;
                          Example::load(library, problems);
                          return problems;
                        });
}

TEST(ModFolders, ModsAddAndOverrideByIdInOrderOfName) {
  Player player;
  player.temp.write("data/mods/b/fireflies/rules/more.toml", "charm.net.price = 9\ncharm.jar.price = 2");
  player.temp.write("data/mods/a/fireflies/rules.toml", "charm.net.price = 7\ncharm.boots.price = 8");
  player.temp.write("data/mods/read me.txt", "not a mod");
  const store::Installed installed = install_mods(player);
  const core::Table<fireflies::Charm> charms = Rules::load(installed.library).content.charm;
  EXPECT_THAT(charms.ids, testing::ElementsAre("net", "boots", "jar"));
  EXPECT_EQ(charms.entries[0].price, 9);
  EXPECT_EQ(charms.entries[0].reach, 0.3F);
  EXPECT_EQ(charms.entries[1].price, 8);
  EXPECT_THAT(installed.skipped, testing::IsEmpty());
}

TEST(ModFolders, ABrokenModIsReportedAndSkippedWhole) {
  Player player;
  player.temp.write("data/mods/bad/fireflies/rules.toml", "charm.net.price = 7\nnight.seconds = -1");
  player.temp.write("data/mods/good/fireflies/rules.toml", "charm.boots.price = 8");
  const store::Installed installed = install_mods(player);
  const core::Table<fireflies::Charm> charms = Rules::load(installed.library).content.charm;
  EXPECT_EQ(charms.entries[0].price, 4);
  EXPECT_EQ(charms.entries[1].price, 8);
  ASSERT_EQ(installed.notices().size(), 1);
  EXPECT_EQ(installed.notices()[0].arguments.at("name"), "bad");
  EXPECT_THAT(installed.notices()[0].arguments.at("cause"), HasSubstr("rules.toml:2: night.seconds"));
}

TEST(ModFolders, AModOfTheWrongShapeIsExplained) {
  for (const auto& [file, cause] : std::map<std::string, std::string>{
           {"m/firefly/rules.toml", "'firefly' is not a game; valid: fireflies"},
           {"m/fireflies/rule.toml", "did you mean 'rules'"},
           {"m/rules.toml", "belongs in a game's folder"},
           {"m/fireflies/rules.txt", "no .toml files"},
           {"m.zip", "not a folder"}}) {
    Player player;
    player.temp.write("data/mods/" + file, "");
    const store::Installed installed = install_mods(player);
    EXPECT_FALSE(installed.modded());
    EXPECT_THAT(core::to_string(installed.skipped.at(0).problems), HasSubstr(cause));
  }
}

TEST(ModFolders, AModReadsNothingOutsideItsFolder) {
  Player player;
  const platform::Path outside = player.temp.write("outside/rules.toml", "charm.net.price = 7");
  std::filesystem::create_directories(player.temp / "data/mods/a/fireflies");
  std::filesystem::create_directories(player.temp / "data/mods/b");
  std::filesystem::create_symlink(outside, player.temp / "data/mods/a/fireflies/rules.toml");
  std::filesystem::create_symlink(outside.parent_path(), player.temp / "data/mods/b/fireflies");
  const store::Installed installed = install_mods(player);
  ASSERT_EQ(installed.skipped.size(), 2);
  for (const store::SkippedMod& mod : installed.skipped)
    EXPECT_THAT(core::to_string(mod.problems), HasSubstr("is a link"));
}

TEST(ModFolders, ARunThatWasEverModdedStaysUnranked) {
  Player player;
  player.start(0, {.nights = 1});
  Sitting::resume(player.rules, {player.folder, 0, true}, player.notices);
  play_to(*player.resume());
  EXPECT_FALSE(store::read_leaderboard(player.folder, Example::id, player.notices).at(0).run.marks.ranked());
  EXPECT_TRUE(
      Sitting::start(player.rules, {player.folder, 0, true}, {}, 1, {}, player.notices)->run().marks.modded);
}

TEST(BuiltInContent, IsFoundBesideTheProgramOrWhereAPackagePutsIt) {
  const support::TempFolder temp;
  EXPECT_THROW(store::find_built_in_content(temp / "bin"), core::Error);
  temp.write("share/duskwheel/content/a", "");
  EXPECT_EQ(store::find_built_in_content(temp / "bin"), temp / "share/duskwheel/content");
  temp.write("bin/content/a", "");
  EXPECT_EQ(store::find_built_in_content(temp / "bin"), temp / "bin/content");
}

}  // namespace
}  // namespace store_test
