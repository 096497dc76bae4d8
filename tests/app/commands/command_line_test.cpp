#include "app/commands/command_line.hpp"

#include <sstream>

#include "app/commands/shell.hpp"
#include "store/sitting.hpp"
#include "support/example.hpp"

namespace commands_test {
namespace {

using core::Value;

TEST(CommandLine, VersionAndEveryHelpGoToStandardOutput) {
  EXPECT_THAT(duskwheel({"--version"}).out, testing::MatchesRegex("duskwheel [0-9]+\\.[0-9]+\\.[0-9]+\n"));
  for (const std::string command : {"sim", "replay", "check"}) {
    EXPECT_THAT(duskwheel({"--help"}).out, HasSubstr(command));
    const Ran help = duskwheel({command, "--help"});
    EXPECT_EQ(help.status, 0);
    EXPECT_THAT(help.out, testing::AllOf(HasSubstr("--data-dir DIR"), HasSubstr("--mod DIR")));
  }
}

TEST(CommandLine, SimPrintsALinePerRunWithSeedsCountingUp) {
  const Ran ran =
      duskwheel({"sim", "fireflies", "--seed", "010", "--runs", "5", "--set", "nights=2", "--json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.err, "");
  const std::vector<Value> lines = json_lines(ran.out);
  ASSERT_EQ(lines.size(), 5);
  for (int run = 0; run < 5; ++run) EXPECT_EQ(*lines[run].find("seed"), Value(10 + run));
  std::vector<std::string> keys;
  for (const core::Member& member : *lines[0].get<Value::Object>()) keys.push_back(member.key);
  EXPECT_THAT(keys, testing::ElementsAre("game", "seed", "ticks", "outcome", "score", "hash", "summary"));
  EXPECT_EQ(*lines[0].find("outcome"), Value("finished"));
  EXPECT_EQ(*lines[0].at("/summary/nights"), Value(2));
  EXPECT_EQ(
      json_lines(
          duskwheel({"sim", "--json", "--set", "Nights = 2", "Fireflies", "--seed=13", "--paranoid"}).out)
          .at(0),
      lines[3]);
}

TEST(CommandLine, SimStopsAtTheTickLimitAndPrintsATable) {
  const Ran ran = duskwheel({"sim", "fireflies", "--ticks", "90", "--runs", "2"});
  EXPECT_THAT(ran.out,
              testing::ContainsRegex("seed +ticks +outcome +score +nights +charms +hash\n +1 +90 +timeout"));
  EXPECT_THAT(ran.out, testing::ContainsRegex("\nmedian +90 "));
}

TEST(CommandLine, TheBotIsRegularUnlessAnotherIsNamed) {
  const std::string usual = duskwheel({"sim", "fireflies"}).out;
  EXPECT_EQ(duskwheel({"sim", "fireflies", "--bot", "REGULAR"}).out, usual);
  EXPECT_NE(duskwheel({"sim", "fireflies", "--bot", "novice"}).out, usual);
}

TEST(CommandLine, WrongUsageIsRefusedWithWhatWouldBeRight) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"simm"}, "did you mean 'sim'"},
      {{"sim"}, "GAME is required"},
      {{"sim", "chess"}, "valid: fireflies"},
      {{"sim", "fireflies", "again"}, "'again' is one argument too many"},
      {{"sim", "fireflies", "--rnus", "2"}, "did you mean '--runs'"},
      {{"sim", "fireflies", "--runs", "0"}, "from 1 to 100000"},
      {{"sim", "fireflies", "--seed", "-1"}, "--seed: '-1' is not a whole number"},
      {{"sim", "fireflies", "--bot", "god"}, "novice, regular, expert"},
      {{"sim", "fireflies", "--set", "days=2"}, "nights, weather, rich"},
      {{"sim", "fireflies", "--set", "nights"}, "nights=VALUE"},
      {{"sim", "fireflies", "--set", "nights=0"}, "(1 to 1000)"},
      {{"sim", "fireflies", "--set", "nights=many"}, "expected a whole number"},
      {{"sim", "fireflies", "--set", "weather=hail"}, "still, breezy"},
      {{"sim", "fireflies", "--set", "rich=yes"}, "true or false"},
      {{"sim", "fireflies", "--runs", "2", "--record", "a"}, "one run"},
      {{"check", "--data-dir", ""}, "--data-dir"},
      {{"replay"}, "FILE is required"}};
  for (const auto& [words, message] : cases) {
    const Ran ran = duskwheel(words);
    expect_refusal(ran, 2, message);
    EXPECT_EQ(ran.out, "");
  }
}

TEST(CommandLine, ReplayPrintsTheLineThatSimDid) {
  const support::TempFolder temp;
  const Ran sim = duskwheel({"sim", "fireflies", "--seed", "4", "--json", "--record", temp / "a run"});
  const Ran replay = duskwheel({"replay", temp / "a run", "--verify", "--json"});
  EXPECT_EQ(replay.status, 0);
  EXPECT_EQ(json_lines(replay.out).at(0), json_lines(sim.out).at(0));
  EXPECT_EQ(duskwheel({"check", temp / "a run"}).status, 0);
}

TEST(CommandLine, VerifyFailsWhatItCannotProve) {
  const support::TempFolder temp;
  temp.write("mod/fireflies/rules.toml", "night.reach = 2");
  duskwheel({"sim", "fireflies", "--record", temp / "run"});
  expect_refusal(duskwheel({"replay", temp / "run", "--verify", "--mod", temp / "mod"}), 1, "approximate");
  expect_refusal(duskwheel({"replay", temp / "run", "--json", "--mod", temp / "mod"}), 0, "approximate");
  std::filesystem::resize_file(temp / "run", std::filesystem::file_size(temp / "run") - 1);
  expect_refusal(duskwheel({"replay", temp / "run", "--verify"}), 1, "cut short after tick 1800");
}

TEST(CommandLine, AnUnusableFileIsNamedWithItsCause) {
  const support::TempFolder temp;
  expect_refusal(duskwheel({"replay", temp / "none", "--verify"}), 1, "none: No such file");
  expect_refusal(duskwheel({"replay", temp.write("note", "hello"), "--verify"}), 1,
                 "note: not a Duskwheel replay");
  expect_refusal(duskwheel({"replay", temp.path(), "--verify"}), 1, "Is a directory");
  expect_refusal(duskwheel({"check", temp / "none"}), 1, "none: No such file");
  expect_refusal(duskwheel({"sim", "fireflies", "--record", temp / "note/run"}), 1, "note");
}

TEST(CommandLine, CheckCountsTheBuiltInContent) {
  const Ran ran = duskwheel({"check", "--json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(ran.out, "{\"errors\":[],\"warnings\":[],\"counts\":{\"fireflies\":{\"charm\":2}}}\n");
  const Ran shipped = support::run_program({support::build_folder() / "duskwheel-sim", "check"});
  EXPECT_EQ(shipped.status, 0) << shipped.out;
}

TEST(CommandLine, CheckLoadsASaveAndChangesNothing) {
  const store::Place place{store::DataFolder::scratch(), 0};
  const auto rules = support::example_rules();
  store::Notices notices;
  store::Sitting<support::Example>::start(rules, place, {}, 1, {}, notices);
  const platform::Path save = place.folder.save("fireflies", 0);
  EXPECT_THAT(duskwheel({"check", save}).out, HasSubstr("0 errors, 0 warnings"));
  std::filesystem::resize_file(save, 200);
  expect_refusal(duskwheel({"check", save}), 1, "slot-1.save: it is cut short");
  EXPECT_EQ(std::filesystem::file_size(save), 200);
}

TEST(CommandLine, SimUsesAPlayersModsOnlyWhenGivenTheirFolder) {
  const support::TempFolder home;
  home.write("duskwheel/mods/long/fireflies/rules.toml", "night.seconds = 20");
  const std::vector<std::string> at_home{"XDG_DATA_HOME=" + home.path().string()};
  const std::string plain = duskwheel({"sim", "fireflies"}).out;
  EXPECT_EQ(duskwheel({"sim", "fireflies"}, at_home).out, plain);
  EXPECT_NE(duskwheel({"sim", "fireflies", "--data-dir", home / "duskwheel", "--record", home / "run"}).out,
            plain);
  EXPECT_EQ(platform::list_folder(home / "duskwheel").size(), 1);
  EXPECT_EQ(duskwheel({"replay", home / "run", "--verify"}, at_home).status, 0);
}

TEST(CommandLine, AProgramCanAddItsOwnCommands) {
  const auto run = [](const std::vector<std::string>& words) {
    std::ostringstream out;
    commands::CommandLine line({}, out, out);
    int width = 0;
    int height = 0;
    line.add("shot", "", [&] { return width - height; }).size(width, height, 16, 99);
    line.set_default([&] { return static_cast<int>(line.context().mods.size()); });
    return line.run(words);
  };
  EXPECT_EQ(run({"shot", "--size", "50x20"}), 30);
  EXPECT_EQ(run({"shot", "--size", "50"}), commands::exit_usage);
  EXPECT_EQ(run({"--mod", "a", "--mod", "b", "--mod", "c"}), 3);
}

}  // namespace
}  // namespace commands_test
