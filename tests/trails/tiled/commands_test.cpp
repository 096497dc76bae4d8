#include "trails/tiled/maps.hpp"

namespace trails::tiled_test {
namespace {

core::Value figure(const support::Ran& ran, std::string_view pointer) {
  const core::Value all = content::parse_json(ran.out);
  return all.at(pointer) != nullptr ? *all.at(pointer) : core::Value();
}

std::string stage_file(std::string_view grid) {
  return fmt::format("[stage.yard]\nname = \"Yard\"\ntime_goal = 99 # for now\ngrid = '''\n{}'''\n", grid);
}

// Returns the replay's line of JSON.
std::string expect_solved(const std::string& stage) {
  const support::TempFolder folder;
  const support::Ran solved = duskwheel({"solve", stage, "-o", folder / "proof.replay"});
  EXPECT_EQ(solved.status, 0) << solved.err;
  const support::Ran replayed = duskwheel({"replay", folder / "proof.replay", "--verify", "--json"});
  EXPECT_EQ(replayed.status, 0) << replayed.err;
  EXPECT_THAT(replayed.out, HasSubstr(R"("outcome":"won")"));
  return replayed.out;
}

TEST(TiledMaps, CheckMeasuresAStageEvenWithoutItsEnds) {
  const support::TempFolder folder;
  const core::Value wanted = core::Value::Object{{"width", 4}, {"height", 3}, {"solid", 5}};
  for (const platform::Path& file :
       {folder.write("a.TMX", tmx(layer("0,0,0,0, 1,0,0,0, 1,1,1,1") + layer("0,0,4,0, 0,0,0,0, 5,1,0,0"))),
        folder.write("a.json", tmj(R"({"type": "tilelayer", "data": [0,0,0,0, 1,0,0,0, 1,1,1,1]})")),
        folder.write("a.toml", stage_file("..^.\n%...\n>###\n"))}) {
    const support::Ran ran = duskwheel({"check", file, "--json"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(figure(ran, "/stage"), wanted) << ran.out;
    EXPECT_EQ(figure(ran, "/errors/0/file"), file.string());
    EXPECT_THAT(ran.out, HasSubstr("no start"));
  }
}

TEST(TiledMaps, TheExampleChecksSolvesAndPlays) {
  EXPECT_THAT(duskwheel({"check", example("example.tmx")}).out, HasSubstr("0 errors, 0 warnings"));
  expect_solved(example("example.tmx"));
  const support::Ran played = duskwheel(
      {"sim", "trails", "--set", "stage=" + example("example.tmx").string(), "--bot", "expert", "--json"});
  EXPECT_EQ(figure(played, "/outcome"), "won");
}

TEST(TiledMaps, WhatTheEditorExportsIsTheSameStage) {
  if (support::run_program({"sh", "-c", "command -v tiled"}).status != 0)
    GTEST_SKIP() << "Tiled is not installed";
  const support::TempFolder folder;
  std::filesystem::copy(example(""), folder.path());
  const std::string original = expect_solved(example("example.tmx"));
  const std::vector<std::vector<std::string>> exports{
      {"tmx", "out.tmx"},
      {"json", "out.tmj"},
      {"json", "whole.json", "--embed-tilesets", "--detach-templates"}};
  for (const std::vector<std::string>& each : exports) {
    std::vector<std::string> words{"tiled", "--export-map", each[0], folder / "example.tmx",
                                   folder / each[1]};
    words.insert(words.begin() + 1, each.begin() + 2, each.end());
    const support::Ran exported =
        support::run_program(words, {"QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8"});
    ASSERT_EQ(exported.status, 0) << exported.err;
    EXPECT_EQ(expect_solved(folder / each[1]), original) << each[1];
  }
}

TEST(Solver, TheCommandPrintsLinesThatCanBePasted) {
  const support::TempFolder folder;
  const std::string text = stage_file("......\n...O..\n......\nS....E\n######\n");
  const support::Ran ran = duskwheel({"solve", folder.write("yard.toml", text), "-o", folder / "a.replay"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_THAT(ran.out, testing::ContainsRegex("clear +0\\.[0-9]+ s\norb +[0-9.]+ s\n"));
  EXPECT_THAT(ran.out, HasSubstr("time_goal = 1\n"));
  const platform::Path pasted =
      folder.write("pasted.toml", text + ran.out.substr(ran.out.find("[stage.yard.proof]")));
  EXPECT_EQ(duskwheel({"check", pasted}).status, 0);
}

TEST(Solver, TheCommandTakesAnIdAndNamesTheReplayAfterIt) {
  const support::TempFolder folder;
  folder.write("mod/trails/rules.toml", stage_file("S..E\n####\n"));
  const support::Ran ran =
      support::run_program({"env", "-C", folder.path(), support::build_folder() / "duskwheel-sim", "solve",
                            "yard", "--mod", "mod", "--json"});
  EXPECT_EQ(figure(ran, "/replay"), "yard.replay");
  EXPECT_EQ(duskwheel({"replay", folder / "yard.replay", "--verify", "--mod", folder / "mod"}).status, 0);
  const support::Ran mistyped = duskwheel({"solve", "first_lihgt"});
  EXPECT_EQ(mistyped.status, 2);
  EXPECT_THAT(mistyped.err, HasSubstr("first_light"));
}

TEST(Solver, TheCommandOverwritesOnlyAReplay) {
  const support::TempFolder folder;
  const std::string text = stage_file("S..E\n####\n");
  const platform::Path stage = folder.write("yard.toml", text);
  for (int time = 0; time < 2; ++time)
    EXPECT_EQ(duskwheel({"solve", stage, "-o", folder / "a.replay"}).status, 0);
  const support::Ran ran = duskwheel({"solve", stage, "-o", stage});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("is no replay"));
  EXPECT_EQ(platform::read_file(stage, 1000), text);
}

TEST(Solver, TheCommandSaysWhyThereIsNoProof) {
  const support::TempFolder folder;
  const platform::Path walled = folder.write("walled.toml", stage_file("########\n#S.E.#O#\n########\n"));
  const support::Ran ran = duskwheel({"solve", walled, "-o", folder / "a.replay"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("carries the orb"), HasSubstr("ran out"),
                                      HasSubstr("at row 2, column")));
  EXPECT_THAT(ran.out, HasSubstr("#S+E"));
  EXPECT_FALSE(platform::is_there(folder / "a.replay"));

  const support::Ran hurried =
      duskwheel({"solve", example("example.tmx"), "--limit", "50", "--json", "-o", folder / "a.replay"});
  EXPECT_EQ(figure(hurried, "/failed"), "clear");
  EXPECT_EQ(figure(hurried, "/gave_up"), true);
}

TEST(Solver, ProveStagesRewritesTheTimeGoalAndTheProofAlone) {
  const support::TempFolder folder;
  const std::string text = stage_file("S..E\n####\n");
  const platform::Path stage =
      folder.write("yard.toml", text + "\n[stage.yard.proof]\nclear = \"l9\"\norb = \"l9\"\n");
  const support::Ran ran = support::run_program({support::source_folder() / "tools" / "prove-stages", stage,
                                                 "--program", support::build_folder() / "duskwheel-sim"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  const std::string after = platform::read_file(stage, 1000);
  EXPECT_THAT(after,
              testing::MatchesRegex(
                  "\\[stage.yard]\nname = \"Yard\"\ntime_goal = 1 # for now\ngrid = '''\nS..E\n####\n'''\n\n"
                  "\\[stage.yard.proof]\nclear = \"[rR][a-zA-Z0-9]+\"\n"));
}

}  // namespace
}  // namespace trails::tiled_test
