#include "content/json.hpp"
#include "core/random.hpp"
#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

std::string problems_in(const std::string& toml) {
  try {
    const Chart chart(only_board_in(toml));
  } catch (const core::Error& error) {
    return error.what();
  }
  return "";
}

std::string problems_after(std::string_view old, std::string_view fresh) {
  return problems_in(replaced(toy_text(), old, fresh));
}

std::string problems_with_path(const std::string& path) {
  return problems_in(toy_text() + "[[board.toy.path]]\n" + path);
}

TEST(BoardCheck, FindsADeadEnd) {
  EXPECT_EQ(problems_after("to = \"merge\"\nplaces = [{ at = [14, 1]", "\nplaces = [{ at = [14, 1]"),
            "toy.toml:44: the place 'short' is a trap: it has no way on without a key");
}

TEST(BoardCheck, FindsADeadEndThatOnlyNightBrings) {
  EXPECT_THAT(problems_with_path("gear = 'cog'\nto = 'g1'\nplaces = [{ at = [0, 0], id = 'hub' }]"),
              HasSubstr("'hub' is a trap at night"));
}

TEST(BoardCheck, FindsAGateThatIsTheOnlyWay) {
  EXPECT_THAT(problems_after(R"(kind = "shop")", R"(kind = "gate")"), HasSubstr("'far' is a trap"));
}

TEST(BoardCheck, FindsALoopWithoutASpace) {
  EXPECT_THAT(
      problems_with_path("from = 'shop'\nto = 'shop'\nplaces = [{ at = [22, 0], kind = 'waypoint' }]"),
      HasSubstr("on a loop without a space"));
}

TEST(BoardCheck, FindsALoopWithNoWayOut) {
  EXPECT_EQ(problems_with_path(
                "from = 'far'\nto = 'b'\n"
                "places = [{ at = [21, 0] }, { at = [24, 0], id = 'b' }, { at = [24, -3], id = 'c' }]"),
            "toy.toml:74: the place 'c' is in a trap: no star site can be reached from it without a key");
}

TEST(BoardCheck, FindsStarsThatCannotBeReached) {
  EXPECT_THAT(problems_after(R"(id = "kerb")", R"(id = "kerb", star = true)"),
              HasSubstr("'kerb' is a star site that cannot be reached from the place 'start'"));
  EXPECT_THAT(problems_after(R"(id = "pier")", R"(id = "pier", star = true)"),
              HasSubstr("'pier' is a star site that cannot be reached from the place 'g0'"));
}

TEST(BoardCheck, FindsOneWayPathsThatCanBeEnteredBackwards) {
  for (const auto& [join, last] : {std::pair{"further", "pier"}, {"corner", "kerb"}, {"mouth", "alley"}}) {
    const std::string to = "to = \"" + std::string(join) + "\"\n";
    EXPECT_THAT(problems_after(to + "one_way = true", to),
                HasSubstr(std::string(last) +
                          "' is on a one-way path that can be entered backwards from the place '" + join));
  }
}

TEST(BoardCheck, FindsAPathThatNothingLeadsTo) {
  EXPECT_THAT(problems_with_path("to = 'far'\nplaces = [{ at = [22, 0] }]"),
              HasSubstr("the place at [22, 0] cannot be reached from the start"));
}

TEST(BoardCheck, NamesTheLineAndCauseOfEachMistake) {
  const std::vector<std::array<const char*, 3>> cases{
      {R"(from = "g4")", R"(from = "g44")", "toy.toml:26: there is no place 'g44'; the nearest is 'g4'"},
      {R"(gear = "cog")", R"(gear = "dog")", "toy.toml:14: there is no gear 'dog'"},
      {R"(id = "g1")", R"(id = "g0")", "toy.toml:18: the place 'g0' has the id of an earlier one"},
      {"at = [-3, 1.5], ", "", "toy.toml:18: path[0].places[1]: 'at' is missing"},
      {"[-3, 1.5]", "[-30, 1.5]", "toy.toml:18: the place 'g1' lies beyond the rim of its gear"},
      {"[9, -3]", "[9, 3000]", "toy.toml:30: path[1].places[1].at: is more than 200 m from the origin"},
      {R"(kind = "shop")", R"(kind = "shoop")", "'shoop' is not a choice"},
      {R"(kind = "shop")", R"(kind = "wish")", "is a wish, but the board has no 'tower'"},
      {R"(kind = "shop")", R"(kind = "clock_stop")", "the board has no 'clock'"},
      {R"(kind = "shop")", R"(kind = "gear_turn")", "turns a gear, but is not on one"},
      {R"(kind = "shop")", R"(kind = "start")", "'start' is a second start"},
      {R"(kind = "start")", R"(kind = "blue")", "no place has the kind 'start'"},
      {R"(drop_off = "stop")", "", "is a coach, but the board has no 'drop_off'"},
      {R"(day_exit = "plate")", R"(day_exit = "mouth")", "'mouth' is a gear's exit, so it must be a plate"},
      {R"(from = "g2")", R"(from = "far")", "a night turn must lead off a gear"},
      {", star = true", "", "at least two places with 'star = true'"},
  };
  for (const auto& [old, fresh, message] : cases) EXPECT_THAT(problems_after(old, fresh), HasSubstr(message));
}

bool passes_check(const Board& board) {
  core::Check that;
  check(board, that);
  return that.faults().empty();
}

void damage(Board& board, core::Random& random) {
  const auto any_index = [&](int size) { return random.below(size + 2) - 1; };
  Node& node = board.places[random.below(board.size())];
  switch (random.below(7)) {
    case 0: node.next.push_back(any_index(board.size())); break;
    case 1: node.next = {any_index(board.size())}; break;
    case 2: node.gear = any_index(1); break;
    case 3: node.one_way = !node.one_way; break;
    case 4: node.night_turn = !node.night_turn; break;
    case 5: node.kind = Kind::waypoint; break;
    default: node.kind = Kind::gate; break;
  }
}

TEST(BoardCheck, EveryMoveEndsOnASavedBoardThatPasses) {
  core::Random random = core::Random::from(1);
  int passed = 0;
  for (int trial = 0; trial < 400; ++trial) {
    Board board = toy().board;
    for (int hits = 0; hits <= trial % 4; ++hits) damage(board, random);
    if (!passes_check(board)) continue;
    ++passed;
    for (int move = 0; move < 6 * board.size(); ++move) {
      Walker walker{move / 6, core::enum_values<Gait>[move % 3]};
      int passes = 0;
      do {
        std::vector<Walker> ways = ways_on(board, hours[move % 2], walker);
        std::erase_if(ways, [&](Walker way) { return board[way.place].kind == Kind::gate; });
        ASSERT_THAT(ways, Not(IsEmpty()));
        ASSERT_LT(++passes, 3 * board.size());
        walker = ways[random.below(static_cast<int>(ways.size()))];
      } while (!is_space(board[walker.place].kind));
    }
  }
  EXPECT_THAT(passed, testing::AllOf(testing::Gt(50), testing::Lt(350)));
}

TEST(BoardCheck, ASavedBoardIsHeldToItsLimits) {
  const auto passes_after = [](const auto& change) {
    Board board = toy().board;
    change(board);
    return passes_check(board);
  };
  EXPECT_TRUE(passes_check(toy().board));
  EXPECT_FALSE(passes_check({}));
  EXPECT_FALSE(passes_after([](Board& board) { board.start = board.size(); }));
  EXPECT_FALSE(passes_after([](Board& board) { board.drop_off = nowhere; }));
  EXPECT_FALSE(passes_after([](Board& board) { board.gears[0].exits[1] = nowhere; }));
  EXPECT_FALSE(passes_after([](Board& board) { board.places[0].at.x = std::nanf(""); }));
  EXPECT_FALSE(passes_after([](Board& board) { board.places.resize(most_places + 1, Node{.next = {0}}); }));
}

TEST(BoardCheck, TheCommandTakesALoneFileOrAMod) {
  const support::TempFolder mod;
  const platform::Path file = mod.write("party/rules/boards/toy.toml", toy_text());
  EXPECT_EQ(duskwheel({"check", file}).out, "party: board 1\n0 errors, 0 warnings\n");
  mod.write("party/rules/boards/toy.toml", replaced(toy_text(), "to = \"further\"\n", "\n"));
  for (const platform::Path& path : {file, mod.path()}) {
    const support::Ran ran = duskwheel({"check", path, "--json"});
    const core::Value findings = content::parse_json(ran.out);
    EXPECT_EQ(ran.status, 1);
    EXPECT_EQ(*findings.at("/errors/0/file"), core::Value(file.string()));
    EXPECT_EQ(*findings.at("/errors/0/line"), core::Value(70));
    EXPECT_THAT(ran.out, HasSubstr("'pier' is a trap"));
  }
}

TEST(Boards, AMatchOnALoneFileOutlivesTheFile) {
  const support::TempFolder folder;
  const platform::Path file = folder.write("toy.toml", toy_text());
  const Names sim{"sim", "party", "--ticks", "3000", "--json", "--record", folder / "run.replay", "--set"};
  const auto played_on = [&](const std::string& board) {
    Names words = sim;
    words.push_back("board=" + board);
    return duskwheel(words);
  };
  const std::string on_the_harbour = played_on("Tidewheel_Harbour").out;
  const support::Ran on_the_toy = played_on(file);
  ASSERT_EQ(on_the_toy.status, 0) << on_the_toy.err;
  EXPECT_THAT(on_the_harbour, testing::AllOf(HasSubstr("hash"), testing::Ne(on_the_toy.out)));
  platform::remove_file(file);
  EXPECT_EQ(duskwheel({"replay", folder / "run.replay", "--verify", "--json"}).out, on_the_toy.out);
}

TEST(Boards, AWrongChoiceIsRefused) {
  const support::TempFolder folder;
  const auto refused = [](const std::string& board, int status, const char* message) {
    const support::Ran ran = duskwheel({"sim", "party", "--set", "board=" + board});
    EXPECT_EQ(ran.status, status) << message;
    EXPECT_THAT(ran.err, HasSubstr(message));
  };
  refused("moon", 2, "clockwork_square, tidewheel_harbour");
  refused(folder / "none.toml", 1, "none.toml: ");
  refused(folder.write("a.json", "{}"), 1, "duskwheel import");
  refused(folder.write("two.toml", toy_text() + "[board.other]"), 1, "must hold one [board.ID] table");
  refused(folder.write("bad.toml", replaced(toy_text(), "g4", "g9")), 1,
          "bad.toml:26: board: there is no place 'g4'");
}

}  // namespace
}  // namespace party::board_test
