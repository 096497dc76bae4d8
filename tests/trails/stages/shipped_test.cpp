// What the 62 stages promise.
#include <set>

#include "games/trails/bot/bot.hpp"
#include "games/trails/bot/solver.hpp"
#include "match/bots.hpp"
#include "trails/rules/journey.hpp"

namespace trails {
namespace {

void for_each_stage(const auto& visit) {
  for (const Ref<Stage> ref : shipped().stage.refs()) {
    SCOPED_TRACE(shipped().stage.id(ref));
    visit(ref, shipped().stage[ref], shipped().course(shipped().stage[ref]));
  }
}

std::set<Part> parts_in(const Layout& layout) {
  std::set<Part> parts;
  for (const Tile& tile : layout.tiles) parts.insert(tile.part);
  for (const Thing& thing : layout.things) parts.insert(thing.part);
  return parts;
}

bool moves_or_keeps_time(const Layout& layout) {
  const auto is_a_moving_part = [](const Thing& thing) {
    return thing.track.size() > 1 && thing.part >= Part::platform && thing.part < Part::beetle;
  };
  return std::ranges::any_of(layout.things, is_a_moving_part) || parts_in(layout).contains(Part::tick_block);
}

TEST(Worlds, EachHasTwentyEightStagesTwoBossesAndASecret) {
  EXPECT_THAT(shipped().world.ids, testing::ElementsAre("forest", "clocktower"));
  EXPECT_EQ(shipped().stage.size(), 62);
  for (const Ref<World> world : {forest, clocktower}) {
    const std::vector<Ref<Stage>> tiles = tiles_of(shipped(), world);
    const auto count = [&](const auto& test) {
      return std::ranges::count_if(tiles, [&](Ref<Stage> tile) { return test(shipped().layout(tile)); });
    };
    EXPECT_EQ(tiles.size(), 30U);
    EXPECT_EQ(count([](const Layout& layout) { return layout.boss.has_value(); }), 2);
    EXPECT_GE(count(moves_or_keeps_time), 15);
    EXPECT_TRUE(shipped().stage[shipped().world[world].last].boss);
    EXPECT_TRUE(shipped().world[world].secret);
  }
}

TEST(Worlds, EachHasPlacesAndPartsOfItsOwn) {
  std::array<std::set<Part>, 2> parts;
  std::array<std::set<int>, 2> places;
  for_each_stage([&](Ref<Stage>, const Stage& stage, const Course& course) {
    parts.at(stage.world.value().index).merge(parts_in(course.layout));
    places.at(stage.world.value().index).insert(stage.place.value().index);
  });
  EXPECT_GE(std::ranges::count_if(parts[1], [&](Part part) { return !parts[0].contains(part); }), 8);
  EXPECT_THAT(places[0], testing::Each(testing::Not(testing::AnyOfArray(places[1]))));
}

TEST(Worlds, EveryStageHasANameAnIdeaAndAShapeOfItsOwn) {
  std::set<std::string> seen;
  for_each_stage([&](Ref<Stage>, const Stage& stage, const Course&) {
    for (const std::string& own : {stage.name, stage.about, stage.grid})
      EXPECT_TRUE(!own.empty() && seen.insert(own).second) << own;
  });
}

TEST(Worlds, ACleanRunTakesFifteenToSixtySeconds) {
  for_each_stage([](Ref<Stage>, const Stage& stage, const Course& course) {
    EXPECT_THAT(core::to_seconds(follow(course, stage.proof.clear).clock),
                testing::AllOf(testing::Ge(15), testing::Le(60)));
  });
}

TEST(PuzzlePieces, NineAreHiddenInEachWorld) {
  for (const Ref<World> world : {forest, clocktower}) EXPECT_EQ(survey(shipped(), {}, world).all_pieces, 9);
}

TEST(BossStages, EachFightHasAtLeastThreePhasesThatDiffer) {
  for (const Stage& stage : shipped().stage) {
    if (!stage.boss) continue;
    std::set<core::Hash> scripts;
    for (const Phase& phase : stage.boss->phases) scripts.insert(core::hash_of(phase.moves));
    EXPECT_GE(scripts.size(), 3U) << stage.name;
  }
}

TEST(StageParts, EveryPartAndEnemyComesBackAfterItsFirstStage) {
  std::map<Part, int> uses;
  for_each_stage([&](Ref<Stage>, const Stage&, const Course& course) {
    for (const Part part : parts_in(course.layout)) ++uses[part];
  });
  for (const Part part : core::enum_values<Part>) EXPECT_GE(uses[part], 3) << core::name_of(part);
}

TEST(Dying, PipIsSafeForASecondWhereverItComesBack) {
  for_each_stage([](Ref<Stage>, const Stage&, const Course& course) {
    for (ThingId id = 0; id < std::ssize(course.layout.things); ++id) {
      const Part part = course.layout.things[id].part;
      if (part != Part::start && part != Part::checkpoint) continue;
      Life life = first_life(course);
      life.checkpoint = id;
      life = next_life(course, life);
      Events events;
      for (Tick tick = 0; tick < core::ticks_per_second; ++tick) step(course, life, {}, events);
      EXPECT_EQ(life.fate, Fate::alive) << "column " << cell_of(course.layout.things[id].home.x) + 1;
    }
  });
}

TEST(Solver, EveryProofReplaysAndHoldsEachInputForSixTicks) {
  for_each_stage([](Ref<Stage>, const Stage& stage, const Course& course) {
    EXPECT_TRUE(holds(course, stage.proof)) << "run tools/prove-stages";
    for (const Route& route : {stage.proof.clear, stage.proof.orb, stage.proof.piece}) {
      const std::vector<Moves> moves = unrolled(route).value();
      for (std::size_t tick = 0; tick < moves.size(); ++tick) ASSERT_EQ(moves[tick], moves[tick - tick % 6]);
    }
  });
}

TEST(Solver, TimeGoalsLeaveAboutThirtyPercentAndRoomForTheOrb) {
  for_each_stage([](Ref<Stage>, const Stage& stage, const Course& course) {
    EXPECT_NEAR(stage.time_goal / core::to_seconds(follow(course, stage.proof.clear).clock), 1.3, 0.04);
    EXPECT_EQ(stars_of(stage, follow(course, stage.proof.orb)).count(), stage.boss ? 0 : 3);
  });
}

TEST(ThreeStars, TheFastestRouteDoesNotEarnTheseOrbs) {
  for (const std::string_view id : {"tallest_pine", "spider_hollow", "creeping_blight"}) {
    const Stage& stage = shipped().stage[stage_named(id)];
    const Attempt fastest = follow(shipped().course(stage), stage.proof.clear);
    EXPECT_FALSE(fastest.life.orb) << id;
    EXPECT_GT(follow(shipped().course(stage), stage.proof.orb).clock, fastest.clock + 30) << id;
  }
}

// Sixteen steady rhythms, and eight with none, for two minutes each.
bool is_cleared_blindly(const Course& course) {
  for (int style = 0; style < 24; ++style) {
    core::Random random = core::Random::from(style);
    Attempt attempt = begin_attempt(course);
    attempt.route.reset();
    Events events;
    const Tick period = 12 + 4 * style;
    bool jump = false;
    for (Tick tick = 0; tick < 120 * core::ticks_per_second; ++tick) {
      if (style < 16) {
        jump = tick % period < period * 2 / 3;
      } else if (tick % 6 == 0 && random.chance(jump ? 0.3F : 0.6F)) {
        jump = !jump;
      }
      events.clear();
      step(course, attempt, {Steer::right, jump}, events);
    }
    if (attempt.finished()) return true;
  }
  return false;
}

TEST(Solver, HoldingRightAndJumpingBlindlyClearsNothingAfterTheFirstThree) {
  EXPECT_TRUE(is_cleared_blindly(Room("\n.............\n.S....#.....E\n###.#########").course()));
  for_each_stage([](Ref<Stage> ref, const Stage&, const Course& course) {
    EXPECT_TRUE(ref.index < 3 || !is_cleared_blindly(course));
  });
}

core::Status<Summary> played_by(core::BotLevel level, const Setup& setup, Tick most_minutes,
                                Progress* progress = nullptr) {
  match::Match<Trails> match(shipped_rules(), setup, 1);
  match::Bots<Trails, Bot> bots(level, 1);
  while (!match.over() && match.tick() < most_minutes * 60 * core::ticks_per_second)
    match.step(bots.play(match));
  if (progress != nullptr) *progress = match.state().progress;
  return Trails::status(match.state());
}

TEST(Solver, TheExpertEarnsEverythingFromAnEmptySave) {
  Progress progress;
  const auto [outcome, score, summary] = played_by(core::BotLevel::expert, {}, 60, &progress);
  EXPECT_EQ(outcome, core::Outcome::won);
  EXPECT_EQ(summary.stages_cleared, 62);
  EXPECT_EQ(summary.stars, 58 * 3);
  EXPECT_EQ(summary.pieces, 18);
  EXPECT_EQ(summary.deaths, 0);
  EXPECT_THAT(summary.completion,
              testing::ElementsAre(testing::Pair("clocktower", 100), testing::Pair("forest", 100)));
  EXPECT_EQ(std::ranges::count(progress.records, true, &Record::gilded), 58);
}

void expect_a_clumsy_bot_to_clear(Ref<World> world) {
  for (const Ref<Stage> tile : tiles_of(shipped(), world)) {
    EXPECT_EQ(played_by(core::BotLevel::regular, {.stage = {tile}}, 10).outcome, core::Outcome::won)
        << shipped().stage.id(tile);
  }
}

TEST(Solver, ABotThatIsTwoTicksEarlyOrLateClearsTheForest) {
  expect_a_clumsy_bot_to_clear(forest);
}

TEST(Solver, ABotThatIsTwoTicksEarlyOrLateClearsTheClocktower) {
  expect_a_clumsy_bot_to_clear(clocktower);
}

}  // namespace
}  // namespace trails
