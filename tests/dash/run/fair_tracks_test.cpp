#include <cstdlib>
#include <map>

#include "core/audit.hpp"
#include "dash/run/trial.hpp"

namespace dash {
namespace {

using testing::HasSubstr;

const std::vector<std::string> every_shot{"shot_bolt", "shot_wave", "shot_sweep"};

int track_count() {
  const char* asked = std::getenv("DUSKWHEEL_TRACKS");
  return asked != nullptr ? std::stoi(asked) : 60;
}

bool is_fair_at(Trial& trial, float speed, RunPlan plan, core::Seed seed) {
  trial.stats().velocity = speed;
  plan.course.pace = 100;
  trial.start(plan, seed);
  return has_clean_way(trial.content, trial.run, trial.sides);
}

bool is_fair(Trial& trial, const RunPlan& plan, core::Seed seed) {
  return is_fair_at(trial, trial.content.run.slowest, plan, seed) &&
         is_fair_at(trial, trial.content.run.fastest, plan, seed);
}

std::string faults_in(const Content& content) {
  Mismatches found;
  check_tracks(content, found);
  std::string text;
  for (const Mismatch& mismatch : found) text += mismatch.pointer + ": " + mismatch.cause + "\n";
  return text;
}

std::string faults_of(const std::vector<std::string>& rows, std::optional<Type> type = {}) {
  Trial trial;
  trial.draw(rows, type);
  return faults_in(trial.content);
}

TEST(FairTracks, TheSearchFindsNoWayWhereThereIsNone) {
  for (const auto& rows : {std::vector<std::string>{"xxx"}, {"hhh", "xnx"}, {"w.w", "|.|", "|n|"}}) {
    Trial trial;
    trial.stats().velocity = 10;
    trial.start_on(rows);
    trial.run_to(-12);
    EXPECT_FALSE(has_clean_way(trial.content, trial.run, trial.sides, Trial::drawn_from + 30'000));
  }
}

TEST(FairTracks, GeneratedOnesHaveAWayAtTheLowestAndHighestSpeed) {
  Trial plain({every_type});
  Trial shot_at({{Type::fly}});
  shot_at.add_foe(10, every_shot);
  for (int seed = 0; seed < track_count(); ++seed) {
    Trial& trial = seed % 2 == 0 ? plain : shot_at;
    const RunPlan plan{.zone = trial.content.zone.ref(seed % trial.content.zone.size()),
                       .course = {.difficulty = 1 + seed % hardest_difficulty},
                       .finish = Finish::ambush,
                       .may_need_types = true};
    EXPECT_TRUE(is_fair(trial, plan, seed)) << seed;
  }
}

TEST(FairTracks, EveryPatternHasAWayAtSlowMiddlingAndTopSpeed) {
  Trial trial;
  for (const Ref<Pattern> pattern : trial.content.pattern.refs()) {
    const RunPlan plan{.course = {.patterns = {pattern}, .length = 0, .red_rings = 0}};
    trial.content.unit.entries[0].types = needs_of(trial.content, plan.course);
    EXPECT_TRUE(is_fair(trial, plan, 1) && is_fair_at(trial, 19, plan, 2))
        << trial.content.pattern.id(pattern);
  }
}

TEST(FairTracks, EveryStageHasAWayUnderFire) {
  Trial trial;
  trial.add_foe(10, every_shot);
  for (const Stage& stage : trial.content.stage) {
    trial.content.unit.entries[0].types = needs_of(trial.content, stage.course);
    EXPECT_TRUE(!stage.has_track() || is_fair(trial, {stage.zone, stage.course, Finish::ambush}, 1))
        << stage.name;
  }
}

TEST(FairTracks, AnyScribbleThatTheCheckPassesHasAWay) {
  constexpr std::string_view cells = "......hbxxpnzi";
  core::Random random = core::Random::from(5);
  Trial trial;
  const Ref<Pattern> scribble = trial.draw({"..."});
  Content alone;
  alone.obstacle = trial.content.obstacle;
  alone.pattern = {{"scribble"}, {{}}};
  int passed = 0;
  for (int tries = 0; tries < 10 * track_count(); ++tries) {
    std::string& rows = alone.pattern.entries[0].rows;
    rows.clear();
    for (int row = 0; row < 14; ++row) {
      const bool empty = random.chance(0.4F);
      for (int lane = 0; lane < lane_count; ++lane) rows += empty ? '.' : random.pick(cells);
      rows += '\n';
    }
    if (faults_in(alone).find("scribble") != std::string::npos) continue;
    ++passed;
    trial.content.pattern.entries[scribble.index].rows = rows;
    const RunPlan plan{.course = {.patterns = {scribble}, .length = 0, .red_rings = 0}};
    EXPECT_TRUE(is_fair_at(trial, tries % 2 == 0 ? 30 : random.range(10, 30), plan, tries)) << rows;
  }
  EXPECT_GT(passed, track_count());
}

TEST(FairTracks, EndlessOnesNeedOnlyStandingTypesAndKeepThemACooldownApart) {
  Trial trial({{Type::fly}, {Type::power}, {Type::speed}});
  trial.sides.heroes[2].hp = 0;
  trial.content.run.need_chance = 100;
  trial.start({.finish = Finish::endless, .may_need_types = true});
  std::map<Span, Stretch> seen;
  while (trial.alive() && trial.runner().at < 3'000'000) {
    trial.play(flawless, 300);
    for (const Stretch& stretch : trial.run.track.stretches) seen[stretch.from] = stretch;
  }
  EXPECT_TRUE(trial.alive());
  EXPECT_GT(seen.size(), 10U);
  Span free_from = 0;
  for (const auto& [from, stretch] : seen) {
    EXPECT_NE(stretch.type, Type::speed);
    EXPECT_GE(to_metres(from - free_from), trial.content.run.swap_seconds * trial.content.run.fastest_boost);
    free_from = stretch.to;
  }
}

TEST(FairTracks, TheCheckNamesTheRowAndTheCause) {
  EXPECT_EQ(faults_of({"hhh", "...", "...", "bbb"}), "");
  EXPECT_THAT(faults_of({"...", "xxx", "...", "..."}),
              HasSubstr("row 3 from the top, \"xxx\": no way through"));
  EXPECT_THAT(faults_of({"hhh", "...", "bbb"}), HasSubstr("no way through"));
  EXPECT_THAT(faults_of({".xx", "...", "xx."}), HasSubstr("no way through"));
  EXPECT_THAT(faults_of({}), HasSubstr("from 1 to 60 rows"));
  EXPECT_THAT(faults_of({"...."}), HasSubstr("three characters"));
  EXPECT_THAT(faults_of({".?."}), HasSubstr("character 2"));
  EXPECT_THAT(faults_of({"w..", "|.."}), HasSubstr("3 rows long"));
  EXPECT_THAT(faults_of({"h..", "|.."}), HasSubstr("no obstacle below"));
  EXPECT_THAT(faults_of({"X.."}), HasSubstr("small letter"));
  EXPECT_THAT(faults_of({"sx."}), HasSubstr("free lane"));
  EXPECT_THAT(faults_of({"r..", "...", "x.."}), HasSubstr("free rows"));
  EXPECT_THAT(faults_of({"x..", "*x.", "x.."}), HasSubstr("red-ring spot"));
  EXPECT_THAT(faults_of({"^..", "...", "...", "...", "...", "...", "n.."}), HasSubstr("a spring needs"));
  EXPECT_THAT(faults_of({"==="}), HasSubstr("`type`"));
  EXPECT_THAT(faults_of({".=."}, Type::fly), HasSubstr("one outer lane"));
  EXPECT_THAT(faults_of({"===", "...", "==="}, Type::fly), HasSubstr("one stretch"));
  EXPECT_THAT(faults_of({"=x."}, Type::fly), HasSubstr("first three rows"));
}

TEST(FairTracks, TheCheckRefusesContentThatWouldMakeUnfairTrack) {
  Content content = Trial().content;
  content.run.slowest = 8;
  content.run.widest_gap = 20;
  content.stage.entries[0].head_start = 20;
  content.zone.entries[0].obstacles.clear();
  content.obstacle.entries[1].letter = content.obstacle.entries[0].letter;
  EXPECT_THAT(faults_in(content), testing::AllOf(HasSubstr("/obstacle/mire/length: too long to jump"),
                                                 HasSubstr("head_start"), HasSubstr("/zone/downs/obstacles"),
                                                 HasSubstr("another obstacle has this letter")));
  core::Problems problems;
  core::audit(RunRules{.fastest = 31}, "run", {}, problems);
  EXPECT_THAT(core::to_string(problems), HasSubstr("run.fastest"));
}

}  // namespace
}  // namespace dash
