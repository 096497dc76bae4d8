#include <csignal>

#include "hub/database.hpp"
#include "online/hub/runs.hpp"

namespace hub_tests {
namespace {

constexpr const char* old_ticket = "0123456789abcdef";

// Whatever the rules have become since, the run stays listed as it was verified.
TEST(OldSavesLoad, AHubsDatabaseOpensWholeAndTakesNewRuns) {
  const auto releases = platform::list_folder(support::source_folder() / "tests/app/conformance/old");
  ASSERT_THAT(releases, Not(IsEmpty()));
  for (const platform::Path& release : releases) {
    SCOPED_TRACE(release);
    const support::TempFolder folder;
    std::filesystem::copy(release / "hub.sqlite", folder.path());
    const RunningHub hub({"--database", folder / "hub.sqlite"});
    const std::vector<net::ListedRun> board = hub.board(1);
    ASSERT_EQ(board.size(), 1U);
    EXPECT_THAT(board[0].names, ElementsAre("Zoë"));
    EXPECT_GT(board[0].ticks, 0);
    EXPECT_NE(board[0].summary.find("round"), nullptr);
    const net::Receipt receipt = hub.receipt(old_ticket);
    EXPECT_EQ(receipt.state, RunState::listed);
    EXPECT_EQ(receipt.place, 1);
    EXPECT_EQ(receipt.score, board[0].score);

    EXPECT_EQ(hub.judge(idle_run(2).replay).state, RunState::listed);
    EXPECT_EQ(hub.board(1).size(), 2U);
    EXPECT_THAT(hub::open_database(folder / "hub.sqlite")->run("PRAGMA integrity_check"),
                ElementsAre(ElementsAre("ok")));
  }
}

// tools/keep-old-files runs this.
TEST(OldSavesLoad, DISABLED_WriteThisVersionsFiles) {
  const char* folder = std::getenv("DUSKWHEEL_OLD_FILES");
  ASSERT_NE(folder, nullptr);
  const platform::Path file = platform::Path(folder) / "hub.sqlite";
  RunningHub hub({"--database", file});
  const std::string query = std::string("?name1=Zo%C3%AB&ticket=") + old_ticket;
  EXPECT_EQ(hub.judge(idle_run(1).replay, query).state, RunState::listed);
  EXPECT_EQ(hub.process.end(SIGTERM), 0);
  EXPECT_FALSE(platform::is_there(platform::with_suffix(file, "-wal")));
}

}  // namespace
}  // namespace hub_tests
