// Stages that are written wrongly, and saves whose stages have changed.
#include "games/trails/bot/solver.hpp"
#include "match/saving.hpp"
#include "match/setup.hpp"
#include "trails/rules/journey.hpp"

namespace trails {
namespace {

using testing::HasSubstr;

std::string complaint(std::string_view grid, std::string_view more = "") {
  try {
    stage_from(grid, more);
  } catch (const core::Error& error) {
    return error.what();
  }
  return "";
}

match::Rulebook<Trails> with_mod(const std::string& text) {
  content::Library library = support::built_in_library();
  EXPECT_THAT(library.add({"mod", {{"trails/rules.toml", text}}}), testing::IsEmpty());
  return match::Rulebook<Trails>::load(library);
}

TEST(StageFiles, AMistakeIsNamedWithItsFilePlaceAndCause) {
  EXPECT_THAT(complaint("\n..E\n###"), testing::AllOf(HasSubstr("test.toml:1"), HasSubstr("has no start")));
  EXPECT_THAT(complaint("\n.S.\n###"), HasSubstr("has no exit"));
  EXPECT_THAT(complaint(""), testing::AllOf(HasSubstr("has no start"), HasSubstr("has no exit")));
  EXPECT_THAT(complaint("\n.S.E\n##Z#"), HasSubstr("row 2, column 3: 'Z' is no part"));
  EXPECT_THAT(complaint("\n.SéE\n####"), HasSubstr("row 1, column 3: 'é' is no part"));
  EXPECT_THAT(complaint("\n.S\tE\n####"), HasSubstr("a tab is no part"));
  EXPECT_THAT(complaint("\nSPPE\n####"), HasSubstr("row 1, column 3: a second piece"));
  EXPECT_THAT(complaint("\nS.aE", R"(legend = [{ mark = "a", part = "sprung" }])"), HasSubstr("spring"));
  EXPECT_THAT(complaint("\nS.aE", R"(legend = [{ mark = "a", part = "tube" }])"),
              HasSubstr("where it leads"));
  EXPECT_THAT(complaint("\nS.aE", R"(legend = [{ mark = "a", part = "gear", seconds = 0 }])"),
              HasSubstr("seconds"));
  EXPECT_THAT(complaint("\nS..E", R"(legend = [{ at = [9, 1], part = "orb" }])"),
              HasSubstr("outside the grid"));
  EXPECT_THAT(complaint("\nS..E", "[proof]\nclear = 'r6x2'"), HasSubstr("is no route"));
  EXPECT_THAT(complaint("\nSE" + std::string(999, '.')), HasSubstr("1001 by 1 cells"));
  EXPECT_THAT(complaint("\nSE" + std::string(401, 'G')), HasSubstr("401 moving things"));
}

TEST(StageFiles, SpacesShortRowsAndBlankLinesReadAsAir) {
  const Room tidy("\n.....\n.S..E\n#####");
  const Room loose("\n\n.\n S  E   \n#####\n\n");
  EXPECT_EQ(loose.course().layout.size, tidy.course().layout.size);
  EXPECT_EQ(solve(loose.course()).proof, solve(tidy.course()).proof);
}

TEST(StageFiles, ATileThatIsTakenOrOutOfReachIsRefused) {
  const auto adding = [](const std::string& tile) {
    with_mod("[stage.mine]\nworld = 'forest'\ngrid = 'SE'\ntile = " + tile);
  };
  EXPECT_THAT([&] { adding("[0, 4]"); },
              testing::ThrowsMessage<core::Error>(HasSubstr("'first_light' is on that tile")));
  EXPECT_THAT([&] { adding("[20, 20]"); },
              testing::ThrowsMessage<core::Error>(HasSubstr("no chain of tiles")));
}

TEST(StageFiles, SetTakesAnIdOrAll) {
  EXPECT_EQ(match::parse_setup(shipped_rules(), {"stage=Teeth"}).stage.known, stage_named("teeth"));
  EXPECT_FALSE(match::parse_setup(shipped_rules(), {"stage=all"}).is_one_stage());
  EXPECT_THROW(match::parse_setup(shipped_rules(), {"stage=teth"}), core::Error);
}

TEST(StageFiles, PipKeepsItsPlaceWhenTheFileChangesUnlessThatIsNowSolid) {
  const auto setup = [](std::string_view row) {
    return trails::Setup{.stage = {.own = stage_from(hall(row))}};
  };
  Journey journey;
  journey.state = Trails::start(shipped(), setup(".S...C"), 1);
  for (Tick tick = 0; tick < 66; ++tick) journey.tick({rightwards});
  const Point there = journey.state.play()->attempt.life.pip.at;
  Trails::revise(shipped(), journey.state, setup(".S*..C........^"));
  EXPECT_EQ(journey.state.play()->attempt.life.pip.at, there);
  Trails::revise(shipped(), journey.state, setup(".S*..C...###"));
  EXPECT_EQ(journey.state.play()->attempt.life.pip.at, Point(5500, 1000));
  EXPECT_THAT(Trails::validate(shipped(), journey.state), testing::IsEmpty());
}

TEST(StageFiles, ASaveInAModsStageOpensWithoutTheModAndItsRecordWakesWithIt) {
  const auto modded = with_mod("[stage.mine]\nworld = 'forest'\ntile = [0, 3]\ngrid = '''\nS.E\n###'''");
  State state = Trails::start(modded.content, {.career = true}, 1);
  state.tile = modded.content.stage.find("mine").value();
  state.progress.records = {{.stage = stage_named("first_light"), .score = 7},
                            {.stage = state.tile, .score = 5}};
  begin_play(modded.content, state, state.tile);

  const auto without = match::load_state(
      shipped_rules(), match::save_state(match::Match<Trails>(modded, state, 0)), 0, modded.stamp);
  EXPECT_NE(without.match.state().now<Map>(), nullptr);
  EXPECT_EQ(total_score(without.match.state().progress), 7);
  const auto again =
      match::load_state(modded, match::save_state(without.match, without.dormant), 0, shipped_rules().stamp);
  EXPECT_EQ(total_score(again.match.state().progress), 12);
}

TEST(Solver, FindsARouteToEachPrizeAndBackOut) {
  const Room room("\n.....D....\n.....D....\n.....D....\nP....D..O.\n#....D....\n#.S.kD...E\n##########");
  const Solution solution = solve(room.course());
  ASSERT_TRUE(solution.complete);
  EXPECT_TRUE(holds(room.course(), solution.proof));
  const Attempt rich = follow(room.course(), richest(solution.proof));
  EXPECT_TRUE(rich.finished() && rich.life.orb && rich.life.piece);
  EXPECT_LT(follow(room.course(), solution.proof.clear).clock, rich.clock);
  EXPECT_FALSE(holds(room.course(), {solution.proof.clear, solution.proof.clear, solution.proof.clear}));
}

TEST(Solver, AnOrbThatCannotBeCarriedOutAliveIsNoProof) {
  const Room room("\n.S........E\n###.......#\n.\n.\n.\n.\n......O\n.");
  const Solution solution = solve(room.course());
  EXPECT_FALSE(solution.complete || solution.gave_up);
  EXPECT_NE(solution.proof.clear, "");
  EXPECT_EQ(solution.proof.orb, "");
}

TEST(Solver, ALifeWithAPrizeFollowsWhereOthersHaveBeenWithout) {
  const Room room("\nO.......S" + std::string(40, '.') + "E\n" + std::string(50, '#'));
  const Solution solution = solve(room.course());
  EXPECT_TRUE(holds(room.course(), solution.proof));
  EXPECT_EQ(solution.passes, 1);
}

TEST(Solver, WaitsForAFerry) {
  const Room room("\n.S.......................E\n===..................aaa==",
                  R"(legend = [{ mark = "a", part = "platform", path = [[-17, 0]], seconds = 10 }])");
  EXPECT_TRUE(holds(room.course(), solve(room.course()).proof));
}

TEST(Solver, RunsStraightWhenItCanAndSaysWhenItGivesUp) {
  const Room room("\n.S" + std::string(40, '.') + "E\n" + std::string(43, '#'));
  EXPECT_THAT(solve(room.course()).proof.clear, testing::MatchesRegex("r2[89][0-9]"));
  EXPECT_TRUE(solve(room.course(), 100).gave_up);
}

}  // namespace
}  // namespace trails
