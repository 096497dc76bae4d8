#include "games/party/rules/board/import/import.hpp"

#include "content/json.hpp"
#include "core/random.hpp"
#include "party/board/charts.hpp"

namespace party::board_test {
namespace {

using core::Value;

// A PartyPlanner64 board: a ring of blue spaces 0 to 19, 50 pixels apart, which the start, 20, leads into.
struct Foreign {
  Value::Array spaces;
  Value links = Value::Object{};
  Value more = Value::Object{{"name", "Gull's Rest"}};

  Foreign() {
    for (int at = 0; at < 20; ++at) {
      add(1, Vec2{400, 300} + core::direction(core::to_float(at) * core::tau / 20) * 160.0F);
      link(at, (at + 1) % 20);
    }
    link(add(7, {610, 300}), 0);
    for (const int site : {5, 15}) spaces[site].set("star", true);
  }

  int add(int type, Vec2 at) {
    spaces.emplace_back(Value::Object{{"x", double{at.x}}, {"y", double{at.y}}, {"type", type}});
    return static_cast<int>(spaces.size()) - 1;
  }
  void link(int from, Value to) { links.set(std::to_string(from), std::move(to)); }
  void event(int space, const char* id) {
    spaces[space].set("events", Value::Array{Value::Object{{"id", id}}});
  }

  // A lane from 10 across the ring to 0, whose first space is 21. Type 'G' is a gate.
  void lane(std::string_view types) {
    link(10, Value::Array{11, 21});
    for (std::size_t at = 0; at < types.size(); ++at) {
      const int space = add(types[at] == '1' ? 1 : 0, {290 + 50 * core::to_float(at), 300});
      if (types[at] == 'G') spaces[space].set("subtype", 8);
      link(space, at + 1 < types.size() ? space + 1 : 0);
    }
  }

  std::string json() const {
    Value file = more;
    file.set("spaces", spaces);
    file.set("links", links);
    return content::to_json(file);
  }
};

struct Result {
  content::Imported imported;
  Chart chart;

  explicit Result(const Foreign& foreign)
      : imported(import_board(support::built_in_library(), foreign.json())),
        chart(only_board_in(imported.file.bytes)) {}

  const Node& space(int number) const { return chart.board[chart["s" + std::to_string(number)]]; }
  int steps(const char* from, const char* to, bool has_key) const {
    return steps_to(chart.board, Hour::day, chart[to], has_key)[chart[from]];
  }
};

std::string refusal_of(std::string_view json) {
  try {
    import_board(support::built_in_library(), json);
  } catch (const core::Error& error) {
    return error.what();
  }
  return "";
}

TEST(BoardImport, KeepsTheShapeAtOurSpacing) {
  const Result result{Foreign{}};
  EXPECT_EQ(result.chart.board.name, "Gull's Rest");
  EXPECT_EQ(result.chart.board.size(), 21);
  EXPECT_EQ(result.steps("s20", "s15", false), 16);
  EXPECT_NEAR(core::distance(result.space(3).at, result.space(4).at), 2.6, 0.02);
  EXPECT_GT(result.space(5).at.y, result.space(15).at.y);
  EXPECT_TRUE(result.space(5).star_site && result.space(20).one_way && !result.space(0).one_way);
  EXPECT_THAT(result.imported.losses, ElementsAre(HasSubstr("pictures")));
}

TEST(BoardImport, GivesEachTypeOneOfOurs) {
  Foreign foreign;
  for (int type = 0; type <= 16; ++type) foreign.spaces[type].set("type", type == 7 ? 1 : type);
  const Result result(foreign);
  Names kinds;
  for (int type = 0; type <= 16; ++type) kinds.emplace_back(core::name_of(result.space(type).kind));
  EXPECT_THAT(kinds,
              ElementsAre("waypoint", "blue", "red", "battle", "happening", "blue", "chance", "blue", "item",
                          "baron", "item", "battle", "bank", "waypoint", "baron", "chance", "blue"));
  for (const char* number : {"3", "8", "14", "15", "16"}) {
    EXPECT_THAT(result.imported.losses, Contains(testing::StartsWith("space " + std::string(number) + ": ")));
  }
}

TEST(BoardImport, KnowsThreeEventsAndNamesTheOthersOutOfPlay) {
  Foreign foreign;
  foreign.spaces[1].set("type", 0);
  foreign.event(1, "BOO");
  foreign.event(3, "BANK");
  foreign.event(7, "ITEMSHOP");
  foreign.event(9, "Warp Pipe");
  const Result result(foreign);
  EXPECT_EQ(result.space(1).kind, Kind::ghost);
  EXPECT_EQ(result.space(3).kind, Kind::bank);
  EXPECT_EQ(result.space(7).kind, Kind::blue);
  EXPECT_EQ(result.chart.board[result.space(7).next.front()].kind, Kind::shop);
  EXPECT_EQ(result.space(9).kind, Kind::happening);
  EXPECT_THAT(result.imported.losses,
              Contains("space 9: the custom event 'Warp Pipe' became a stock happening"));
  for (const char* name : {"BOO", "ITEMSHOP", "Warp"})
    EXPECT_THAT(result.imported.file.bytes, Not(HasSubstr(name)));
}

TEST(BoardImport, AGateWorksBothWays) {
  for (const bool drawn_both_ways : {false, true}) {
    Foreign foreign;
    foreign.lane("0G0");
    if (drawn_both_ways) {
      foreign.link(0, Value::Array{1, 23});
      foreign.link(23, Value::Array{0, 22});
    }
    const Result result(foreign);
    EXPECT_EQ(result.steps("s10", "s0", false), 10);
    EXPECT_EQ(result.steps("s10", "s0", true), 1);
    EXPECT_EQ(result.steps("s0", "s10", true), 1);
  }
}

TEST(BoardImport, APlayerWithoutAKeyIsNeverStuck) {
  Foreign down_a_lane;
  down_a_lane.lane("10G01");
  EXPECT_EQ(Result(down_a_lane).steps("s21", "s10", false), 1);
  Foreign on_the_only_road;
  on_the_only_road.spaces[8].set("subtype", 8);
  const Result result(on_the_only_road);
  EXPECT_EQ(result.chart.count(Kind::gate), 0);
  EXPECT_THAT(result.imported.losses, Contains(HasSubstr("space 8: a gate was left out")));
}

TEST(BoardImport, ADeadEndSendsThePlayerToTheStart) {
  Foreign foreign;
  foreign.lane("11");
  foreign.link(22, {});
  const Result result(foreign);
  EXPECT_EQ(result.steps("s22", "s20", false), 0);
  EXPECT_TRUE(result.chart.board[result.space(22).next.front()].alley);
  EXPECT_THAT(result.imported.losses, Contains(HasSubstr("space 22: a dead end")));
}

TEST(BoardImport, NullsAndUnlinkedNodesAreNormal) {
  Foreign foreign;
  foreign.spaces[foreign.add(0, {0, 0})].set("subtype", 3);
  foreign.spaces.emplace_back();
  foreign.link(22, {});
  foreign.link(4, Value::Array{Value{}, 5});
  foreign.spaces[2].set("events", {});
  foreign.spaces[3].set("events", Value::Array{Value{}});
  EXPECT_EQ(Result(foreign).imported.file.bytes, Result(Foreign{}).imported.file.bytes);
  EXPECT_EQ(Result(foreign).imported.losses.size(), 1U);
}

TEST(BoardImport, ABoardWithoutStarSitesIsGivenSome) {
  Foreign foreign;
  for (const int site : {5, 15}) foreign.spaces[site].set("star", false);
  EXPECT_EQ(std::ranges::count(Result(foreign).chart.board.places, true, &Node::star_site), 6);
}

TEST(BoardImport, AnyNameGivesAnIdOfItsOwn) {
  const auto id_for = [](const Value& name) {
    Foreign foreign;
    foreign.more.set("name", name);
    return Result(foreign).imported.id;
  };
  EXPECT_EQ(id_for("../Zoë's \"Isle\"\n"), "zoes_isle");
  EXPECT_EQ(id_for("Zoe\u0308’s\u00A0Isle"), "zoes_isle");
  EXPECT_EQ(id_for("Clockwork Square"), "clockwork_square_2");
  EXPECT_EQ(id_for("64"), "board_64");
  EXPECT_EQ(id_for({}), "imported_board");
  EXPECT_NE(id_for("Остров"), id_for("Город"));
}

TEST(BoardImport, RefusesWhatItCannotUseAndSaysWhy) {
  const std::string good = Foreign{}.json();
  const auto after = [&](std::string_view old, std::string_view fresh) {
    return refusal_of(replaced(good, old, fresh));
  };
  EXPECT_THAT(after("{", R"({"type":"DUEL",)"), HasSubstr("a DUEL board"));
  EXPECT_THAT(after("{", R"({"game":4,)"), HasSubstr("game: must be 1, 2 or 3"));
  EXPECT_THAT(after(R"("type":7)", R"("type":1)"), HasSubstr("no space is the start"));
  EXPECT_THAT(after(R"("type":7)", R"("type":"start")"),
              HasSubstr("spaces[20].type: expected a whole number"));
  EXPECT_THAT(after(R"("x":610.0)", R"("x":1e20)"), HasSubstr("spaces[20].x: must be a number within"));
  EXPECT_THAT(after(R"("20":0)", R"("20":null)"), HasSubstr("no link leads on from the start"));
  EXPECT_THAT(after(R"("20":0)", R"("twenty":0)"), HasSubstr("'twenty' is not the index of a space"));
  EXPECT_THAT(after(R"("20":0)", R"("20":[0,1,2,3,4,5,6,7,8])"), HasSubstr("links.20: more than 6 ways on"));
  EXPECT_THAT(refusal_of(good.substr(0, 100)), HasSubstr("parse error"));
  EXPECT_THAT(refusal_of("[]"), HasSubstr("not a PartyPlanner64 board"));
  EXPECT_THAT(refusal_of(std::string(100'000, '[')), HasSubstr("nested"));
}

TEST(BoardImport, RefusesAHugeBoard) {
  Foreign foreign;
  foreign.lane(std::string(600, '1'));
  EXPECT_THAT(refusal_of(foreign.json()), HasSubstr("more than 500 linked spaces"));
  foreign.spaces.resize(20'000);
  EXPECT_THAT(refusal_of(foreign.json()), HasSubstr("more than 10000 spaces"));
}

TEST(BoardImport, AnyTangleIsMadePlayable) {
  core::Random random = core::Random::from(1);
  for (int trial = 0; trial < 100; ++trial) {
    Foreign foreign;
    for (int change = 0; change < trial % 30; ++change) {
      const int space = 3 + random.below(17);
      const int other = random.below(23);
      switch (random.below(6)) {
        case 0: foreign.link(space, Value::Array{(space + 1) % 20, other}); break;
        case 1: foreign.link(space, other); break;
        case 2: foreign.spaces[space].set("subtype", 8); break;
        case 3: foreign.spaces[space].set("star", true); break;
        case 4: foreign.event(space, "BOO"); break;
        default: foreign.spaces[space].set("type", 0); break;
      }
    }
    const std::string refusal = refusal_of(foreign.json());
    EXPECT_THAT(refusal, testing::AnyOf(IsEmpty(), HasSubstr("fewer than two spaces"))) << foreign.json();
  }
}

TEST(BoardImport, TheCommandWritesAModThatPlaysToTheEnd) {
  const support::TempFolder folder;
  Foreign foreign;
  foreign.lane("0G011");
  foreign.event(9, "Warp Pipe");
  foreign.more.set("bg", Value::Object{{"src", std::string(5U << 20U, 'A')}});
  const support::Ran ran =
      duskwheel({"import", folder.write("a.json", "\xEF\xBB\xBF" + foreign.json()), "-o", folder / "mod"});
  ASSERT_EQ(ran.status, 0) << ran.err;
  EXPECT_EQ(ran.out, "gulls_rest\n");
  EXPECT_THAT(ran.err, HasSubstr("Warp Pipe"));
  const support::Ran match = duskwheel(
      {"sim", "party", "--mod", folder / "mod", "--set", "board=gulls_rest", "--set", "turns=10", "--json"});
  EXPECT_THAT(match.out, HasSubstr(R"("outcome":"finished")")) << match.err;
}

TEST(BoardImport, AFailureLeavesNothingBehind) {
  const support::TempFolder folder;
  const support::Ran bad = duskwheel({"import", folder.write("bad.json", "{}"), "-o", folder / "mod"});
  EXPECT_EQ(bad.status, 1);
  EXPECT_THAT(bad.err, HasSubstr("bad.json: not a PartyPlanner64 board"));
  const platform::Path good = folder.write("good.json", Foreign{}.json());
  EXPECT_EQ(duskwheel({"import", good, "-o", good / "mod"}).status, 1);
  EXPECT_EQ(duskwheel({"import", good}).status, 2);
  EXPECT_EQ(platform::list_folder(folder.path()).size(), 2U);
}

}  // namespace
}  // namespace party::board_test
