#include <gtest/gtest.h>

#include "dash/balance/trials.hpp"

namespace dash {
namespace {

TEST(Story, HasFiveZonesOfFiveStagesThatEachEndInABoss) {
  const std::vector<Ref<Stage>> story = stages_on(shipped(), Shelf::story);
  ASSERT_EQ(story.size(), 25U);
  for (std::size_t place = 0; place < story.size(); ++place) {
    const Stage& stage = shipped().stage[story[place]];
    EXPECT_EQ(stage.zone, shipped().stage[story[place / 5 * 5]].zone) << stage.name;
    EXPECT_EQ(has_boss(stage), place % 5 == 4) << stage.name;
  }
}

TEST(Story, HandsOutTheStartersAndEveryKindOfCard) {
  std::vector<Ref<Unit>> given = shipped().camp.first_units;
  for (const Ref<Stage> stage : stages_on(shipped(), Shelf::story))
    std::ranges::copy(shipped().stage[stage].frees, std::back_inserter(given));
  for (const Ref<Unit> starter : shipped().camp.usual_grid) EXPECT_TRUE(has(given, starter));
  for (const Kind kind : core::enum_values<Kind>) {
    EXPECT_TRUE(std::ranges::any_of(given, [&](Ref<Unit> unit) {
      return shipped().unit[unit].kind() == kind;
    })) << core::name_of(kind);
  }
}

TEST(Story, EveryStageHasShortScenesBeforeAndAfter) {
  for (const Stage& stage : shipped().stage) {
    EXPECT_LE(stage.about.size(), 110U) << stage.name;
    for (const std::vector<Line>* scene : {&stage.opening, &stage.closing}) {
      EXPECT_GE(scene->size(), 2U) << stage.name;
      for (const Line& line : *scene) EXPECT_LE(line.says.size(), 120U) << line.says;
    }
  }
}

TEST(Story, TracksAreUnderAMinuteAndDuelsAreShort) {
  for (const Ref<Stage> which : stages_on(shipped(), Shelf::story)) {
    const Stage& stage = shipped().stage[which];
    const Trial trial = play(at_stage(which), expert, 1);
    EXPECT_LE(trial.track_seconds, 60) << stage.name;
    EXPECT_LE(trial.rounds, has_boss(stage) ? 14 : 8) << stage.name;
  }
}

TEST(Chases, ACleanRunClosesEveryChaseOfTheStory) {
  const auto chases =
      stages_where([](const Stage& stage) { return stage.shelf == Shelf::story && stage.head_start > 0; });
  ASSERT_GE(chases.size(), 3U);
  for (const Ref<Stage> stage : chases) {
    for (const auto& setup : {at_stage(stage), at_stage(stage, shipped().camp.usual_grid)}) {
      // Without rings there are few boosts, so it is the runner's own speed that closes the gap.
      for (const Skill skill : {expert, ignores_rings})
        EXPECT_TRUE(play(setup, skill, 1).reached_duel) << shipped().stage.id(stage);
    }
  }
}

TEST(FreePlay, HasSixOriginalsSixClassicsAndASampleForFans) {
  EXPECT_GE(stages_on(shipped(), Shelf::original).size(), 6U);
  EXPECT_GE(stages_on(shipped(), Shelf::classics).size(), 6U);
  EXPECT_EQ(stages_on(shipped(), Shelf::fan).size(), 1U);
}

TEST(FreePlay, EveryEventCanBeWonWithTheStorysCards) {
  for (const Ref<Stage> stage :
       stages_where([](const Stage& event) { return event.shelf != Shelf::story; })) {
    bool won = false;
    for (core::Seed seed = 1; seed <= 10 && !won; ++seed) won = play(at_stage(stage), expert, seed).won();
    EXPECT_TRUE(won) << shipped().stage.id(stage);
  }
}

}  // namespace
}  // namespace dash
