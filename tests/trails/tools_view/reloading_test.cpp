#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/screens/screens.hpp"
#include "content/json.hpp"
#include "playtest/playtest.hpp"
#include "support/programs.hpp"

namespace trails::tools_test {
namespace {

using testing::HasSubstr;

constexpr int long_enough = 40;  // ticks for a change to be seen
constexpr std::string_view walled = "......#.......\n......#.......\n.S....#.....E.\n##############\n";
constexpr std::string_view opened = "...............\n...............\n.S..........E..\n###############\n";

std::string stage_file(std::string_view grid, std::string_view id = "yard") {
  return fmt::format("[stage.{}]\ngrid = '''\n{}'''\n", id, grid);
}

support::Ran duskwheel(std::vector<std::string> words) {
  words.insert(words.begin(), support::build_folder() / "duskwheel");
  return support::run_program(words);
}

// Someone who edits files while they play.
class Maker : public support::Playtest {
 public:
  explicit Maker(const app::Collection* games = nullptr) : Playtest({.game = "trails", .games = games}) {}

  void play_file(const platform::Path& file) {
    const app::WatchedSetup asked(game(), {"stage=" + file.string()});
    app().reloader.watch(asked);
    app::start_run(app(), game(), {asked.setup(), 1, "Ada"}, std::nullopt);
    wait(1);
  }

  core::Value feet() { return state("/activity/Play/attempt/life/pip/at"); }

  // Returns where Pip has stopped.
  core::Value run_into_the_wall() {
    hold("D", 90);
    wait(20);
    return feet();
  }

  void expect_an_open_way() {
    hold("D", 90);
    EXPECT_NE(state().at("/activity/Tally"), nullptr) << content::to_json(state("/activity"));
  }
};

// The shipped content under a mod, both of them watched.
std::unique_ptr<app::Collection> watching(const platform::Path& mod) {
  const platform::Path built_in = support::source_folder() / "content";
  content::Library library = support::built_in_library();
  EXPECT_EQ(core::to_string(store::add_folder(library, mod)), "");
  auto games = app::Collection::load({.library = library}, support::build_folder());
  games->watched_folders = {built_in, mod};
  return games;
}

TEST(StageFiles, PlayGoesOnInTheChangedStageAndEveryReplayHolds) {
  const support::TempFolder folder;
  Maker maker;
  maker.play_file(folder.write("yard.toml", stage_file(walled)));
  const core::Value stopped = maker.run_into_the_wall();
  folder.write("yard.toml", stage_file(opened));
  maker.wait(long_enough);
  EXPECT_THAT(maker.text(), HasSubstr("Reloaded"));
  EXPECT_EQ(maker.feet(), stopped);
  maker.expect_an_open_way();

  maker.relaunch();
  int replays = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(maker.folder().root())) {
    if (file.path().extension() != ".replay") continue;
    ++replays;
    EXPECT_EQ(duskwheel({"replay", file.path(), "--verify"}).status, 0);
  }
  EXPECT_EQ(replays, 2);
}

TEST(StageFiles, ABrokenFileShowsItsCauseAndTheOldStagePlaysOn) {
  const support::TempFolder folder;
  Maker maker;
  maker.play_file(folder.write("yard.toml", stage_file(walled)));
  folder.write("yard.toml", stage_file(opened).substr(0, 40));
  const core::Value stopped = maker.run_into_the_wall();
  EXPECT_THAT(maker.text(), HasSubstr("Not reloaded. yard.toml:"));
  std::filesystem::remove(folder / "yard.toml");
  EXPECT_EQ(maker.run_into_the_wall(), stopped);
  EXPECT_THAT(maker.text(), HasSubstr("No such file"));

  folder.write("yard.toml", stage_file(opened));
  maker.wait(long_enough);
  maker.expect_an_open_way();
}

TEST(StageFiles, AMapsTilesetIsWatchedToo) {
  const support::TempFolder folder;
  const auto write_tileset = [&](std::string_view third) {
    folder.write("t.tsx", fmt::format(R"(<tileset><tile id="1" type="start"/><tile id="2" type="exit"/>
        <tile id="3" type="{}"/></tileset>)",
                                      third));
  };
  write_tileset("block");
  Maker maker;
  maker.play_file(folder.write(
      "m.tmx", R"(<map orientation="orthogonal" width="7" height="2" tilewidth="8" tileheight="8">
      <tileset firstgid="1" source="t.tsx"/><layer><data encoding="csv">2,0,0,4,0,0,3, 1,1,1,1,1,1,1</data></layer></map>)"));
  maker.run_into_the_wall();
  maker.pause();
  write_tileset("air");
  maker.wait(long_enough);
  EXPECT_THAT(maker.text(), HasSubstr("Reloaded"));
  maker.choose("Resume");
  maker.expect_an_open_way();
}

TEST(StageFiles, AStageInAModReloads) {
  const support::TempFolder mod;
  mod.write("trails/rules/yard.toml", stage_file(walled));
  const auto games = watching(mod.path());
  Maker maker(games.get());
  maker.start_match({"stage=yard"});
  const core::Value stopped = maker.run_into_the_wall();
  mod.write("trails/rules/yard.toml", "");
  maker.wait(long_enough);
  EXPECT_THAT(maker.text(), HasSubstr("takes a restart"));

  mod.write("trails/rules/yard.toml", stage_file(opened));
  maker.wait(long_enough);
  EXPECT_THAT(maker.text(), HasSubstr("Reloaded"));
  EXPECT_EQ(maker.feet(), stopped);
  maker.expect_an_open_way();
}

TEST(StageFiles, AMatchInASlotIsCarriedOverAndStillSaved) {
  const support::TempFolder mod;
  mod.write("trails/rules/yard.toml", stage_file(walled));
  const auto games = watching(mod.path());
  Maker maker(games.get());
  app::start_run(maker.app(), maker.game(), {maker.game().setup_from({"stage=yard"}), 1, "Ada"}, 0);
  maker.wait(1);
  const core::Value stopped = maker.run_into_the_wall();
  mod.write("trails/rules/yard.toml", stage_file(opened));
  maker.wait(long_enough);
  EXPECT_EQ(maker.feet(), stopped);
  maker.hold("D", 15);
  const core::Value further = maker.feet();
  EXPECT_NE(further, stopped);

  maker.relaunch();
  app::resume_run(maker.app(), maker.game(), 0);
  maker.app().frame(0);
  EXPECT_EQ(maker.feet(), further);
}

TEST(CommandLine, TheGalleryDrawsAWholeStage) {
  const support::TempFolder folder;
  const support::Ran ran = duskwheel({"gallery", "trails", "--only", "first_light", "-o", folder.path()});
  const platform::Path picture = folder / "stage-forest-01-first_light.png";
  EXPECT_EQ(ran.out, picture.string() + '\n') << ran.err;
  // A picture of nothing would pack into far less.
  EXPECT_GT(std::filesystem::file_size(picture), 100'000U);
}

}  // namespace
}  // namespace trails::tools_test
