// Each game's native program against its WebAssembly twin, which tools/build-web makes.
#include <gmock/gmock.h>

#include "app/commands/command_line.hpp"
#include "support/folders.hpp"
#include "support/programs.hpp"

namespace {

struct Twin {
  std::string game;
  std::string program;  // within either build folder
};

void PrintTo(const Twin& twin, std::ostream* out) {
  *out << twin.game;
}

std::vector<Twin> twins() {
  std::vector<Twin> all{{"fireflies", "example/duskwheel-sim"}};
  for (const commands::GameTools& game : commands::built_in_games())
    all.push_back({std::string(game.id), "duskwheel-sim"});
  return all;
}

class SameInTheBrowser : public testing::TestWithParam<Twin> {
 protected:
  static support::Ran natively(std::vector<std::string> words) {
    words.insert(words.begin(), support::build_folder() / GetParam().program);
    return support::run_program(words);
  }

  static support::Ran in_node(std::vector<std::string> words) {
    const platform::Path script = support::source_folder() / "build" / "web" / (GetParam().program + ".js");
    EXPECT_TRUE(platform::is_there(script)) << "run tools/build-web first";
    words.insert(words.begin(), {"node", script});
    return support::run_program(words);
  }

  const support::TempFolder temp_;
};
INSTANTIATE_TEST_SUITE_P(Games, SameInTheBrowser, testing::ValuesIn(twins()),
                         testing::PrintToStringParamName());

TEST_P(SameInTheBrowser, ANativeReplayVerifiesInWebAssembly) {
  const auto native = natively(
      {"sim", GetParam().game, "--bot", "expert", "--ticks", "30000", "--json", "--record", temp_ / "run"});
  const auto web = in_node({"replay", temp_ / "run", "--verify", "--json"});
  EXPECT_EQ(web.status, 0) << web.err;
  EXPECT_THAT(web.out, testing::HasSubstr("\"hash\""));
  EXPECT_EQ(web.out, native.out);
}

TEST_P(SameInTheBrowser, AWebAssemblyReplayVerifiesNatively) {
  const auto web = in_node(
      {"sim", GetParam().game, "--seed", "2", "--ticks", "12000", "--json", "--record", temp_ / "run"});
  const auto native = natively({"replay", temp_ / "run", "--verify", "--json"});
  EXPECT_EQ(native.status, 0) << web.err << native.err;
  EXPECT_EQ(native.out, web.out);
}

TEST_P(SameInTheBrowser, BotsPlayTheSameThroughSavesAndRollbacks) {
  for (const std::string level : {"novice", "regular", "expert"}) {
    const std::vector<std::string> words{"sim",   GetParam().game, "--seed",  "3",    "--runs",     "2",
                                         "--bot", level,           "--ticks", "8000", "--paranoid", "--json"};
    const auto web = in_node(words);
    EXPECT_EQ(web.status, 0);
    EXPECT_EQ(web.err, "");
    EXPECT_EQ(web.out, natively(words).out);
  }
}

TEST_P(SameInTheBrowser, MistakesGetTheSameMessagesAndStatuses) {
  const std::string junk = temp_.write("junk", "DUSKPLAY and then junk and more junk");
  for (const auto& words : {std::vector<std::string>{"sim", "chess"}, {"replay", junk, "--verify"}}) {
    const auto web = in_node(words);
    EXPECT_NE(web.status, 0);
    EXPECT_EQ(web.status, natively(words).status);
    EXPECT_EQ(web.err, natively(words).err);
  }
}

}  // namespace
