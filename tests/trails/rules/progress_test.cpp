#include "trails/rules/journey.hpp"

namespace trails {
namespace {

Ref<Stage> first() {
  return shipped().world[forest].first;
}

Tick first_goal() {
  return core::to_ticks(shipped().stage[first()].time_goal);
}

TEST(StageScore, CountsPickupsTimeAndDeaths) {
  const Score score = Journey().clear(first(), {2 * first_goal() - 600, 3, 7, true});
  EXPECT_EQ(score.pickups, 7 * 50 + 1000);
  EXPECT_EQ(score.time, 10 * 60);
  EXPECT_EQ(score.deaths, 300);
  EXPECT_EQ(score.total, 1000 + 1350 + 600 - 300);
}

TEST(StageScore, EmbersInQuickSuccessionAreWorthMoreUpToALimit) {
  Room room(hall(".S.*.*.*.*.*.*.*"));
  room.play("r120");
  EXPECT_EQ(room.attempt.chain.longest, 7);
  const Score score = score_of(shipped().scoring, room.stage, room.attempt);
  EXPECT_EQ(score.chains, 25 + 50 + 75 + 3 * 100);
  EXPECT_EQ(score.total, score.clear + 7 * 50 + score.chains + score.time);
}

TEST(StageScore, AWaitBreaksAChain) {
  for (const auto& [wait, links] : {std::pair("s60", 1), std::pair("s120", 0)}) {
    Room room(hall(".S.*...*"));
    room.until_told(rightwards, EventKind::took_ember);
    room.play(wait).until_told(rightwards, EventKind::took_ember);
    EXPECT_EQ(room.attempt.chain.links, links) << wait;
  }
}

TEST(StageScore, ADeathBreaksAChainAndTakesBackItsLinksSinceTheLamp) {
  Room room(hall(".S.*.*..C...*.*.^"));
  room.until_told(rightwards, EventKind::died);
  EXPECT_EQ(room.attempt.chain.links, 1 + 2 + 3);
  room.until_told({}, EventKind::respawned);
  room.until_told(rightwards, EventKind::took_ember);
  EXPECT_EQ(room.attempt.chain.links, 1);
  EXPECT_EQ(room.attempt.chain.longest, 2);
}

TEST(StageScore, TheWorstClearStillScores) {
  EXPECT_EQ(Journey().clear(first(), {.deaths = 5000}).total, 100);
}

TEST(StageScore, EachStageKeepsItsHighest) {
  Journey journey;
  journey.clear(first(), {.embers = 4});
  const int best = journey.clear(first(), {.embers = 9}).total;
  journey.clear(first(), {.embers = 6});
  journey.clear(stage_named("thorny_lane"), {.embers = 30});
  EXPECT_EQ(journey.record(first()).score, best);
}

TEST(ThreeStars, OneEachForNoDeathTheTimeGoalAndTheOrb) {
  const auto stars = [](const Outing& run) { return Journey().finish(first(), run).stars; };
  EXPECT_EQ(stars({.clock = first_goal() + 1}), Stars{});
  EXPECT_EQ(stars({.deaths = 0}), Stars{.unharmed = true});
  EXPECT_EQ(stars({.clock = first_goal()}), Stars{.in_time = true});
  EXPECT_EQ(stars({.orb = true}), Stars{.orb = true});
}

TEST(ThreeStars, TheyAreKeptFromDifferentRunsAndGildedOnlyByOne) {
  Journey journey;
  for (const Outing& run : {Outing{.deaths = 0}, Outing{.orb = true}, Outing{.clock = 60}, Outing{}})
    journey.clear(first(), run);
  EXPECT_EQ(journey.record(first()).stars.count(), 3);
  EXPECT_FALSE(journey.record(first()).gilded);
  journey.clear(first(), flawless);
  journey.clear(first());
  EXPECT_TRUE(journey.record(first()).gilded);
  EXPECT_EQ(journey.summary().stars, 3);
}

TEST(BestRunGhost, TheRouteOfTheBestTimeIsKeptAndLeadsToTheExitAgain) {
  Journey journey;
  const auto run = [&](const std::string& dawdle) {
    journey.give({Verb::enter});
    const std::vector<Moves> moves = unrolled(dawdle + shipped().stage[first()].proof.clear).value();
    for (const Moves each : moves) journey.tick({each});
    ASSERT_EQ(journey.give({Verb::next}), "");
  };
  run("d60");
  run("s90d30");
  run("d90");
  const Record& record = journey.record(first());
  EXPECT_THAT(record.ghost, testing::StartsWith("d30"));
  const Attempt ghost = follow(shipped().course(shipped().stage[first()]), record.ghost);
  EXPECT_TRUE(ghost.finished());
  EXPECT_EQ(ghost.clock, record.time);
}

TEST(Dying, OneCommandRestartsTheStageWithAFreshClock) {
  Journey journey;
  journey.give({Verb::enter});
  const core::Hash fresh = core::hash_of(journey.state);
  for (Tick tick = 0; tick < 40; ++tick) journey.tick({rightwards});
  EXPECT_NE(core::hash_of(journey.state), fresh);
  journey.give({Verb::restart});
  EXPECT_EQ(core::hash_of(journey.state), fresh);
}

std::vector<Ref<Stage>> hinted(const Journey& journey) {
  std::vector<Ref<Stage>> tiles = tiles_of(shipped(), forest);
  std::erase_if(tiles,
                [&](Ref<Stage> tile) { return !hints_at_piece(shipped(), journey.state.progress, tile); });
  return tiles;
}

TEST(PuzzlePieces, TheMapHintsAtThoseLeftOnlyOnceTheWorldIsCleared) {
  Journey journey;
  journey.clear(stage_named("moth_meadow"), {.piece = true});
  journey.clear(stage_named("moth_meadow"));
  journey.clear(stage_named("bogwallow"));
  EXPECT_EQ(journey.of(forest).pieces, 1);
  EXPECT_THAT(hinted(journey), testing::IsEmpty());
  journey.clear(shipped().world[forest].last);
  EXPECT_THAT(hinted(journey), testing::AllOf(testing::SizeIs(8),
                                              testing::Not(testing::Contains(stage_named("moth_meadow")))));
}

TEST(SecretStage, OpensWithTheNinthPieceAndEarnsACostume) {
  Journey journey;
  journey.clear_all(forest);
  const std::vector<Ref<Stage>> hiding = hinted(journey);
  for (const Ref<Stage> stage : hiding) {
    EXPECT_EQ(journey.give({Verb::enter_secret}), "refusal.pieces_missing");
    journey.clear(stage, {.piece = true});
  }
  ASSERT_EQ(journey.give({Verb::enter_secret}), "");
  const Ref<Stage> secret = stage_named("bramble_crown");
  EXPECT_EQ(journey.state.play()->stage, secret);
  EXPECT_FALSE(shipped().stage[secret].tile);

  journey.give({Verb::leave});
  EXPECT_EQ(journey.give({.verb = Verb::wear, .world = forest}), "refusal.costume_unearned");
  const int deeds = journey.of(forest).deeds;
  journey.clear(secret, flawless);
  EXPECT_EQ(journey.of(forest).deeds, deeds);
  EXPECT_EQ(journey.give({.verb = Verb::wear, .world = clocktower}), "refusal.costume_unearned");
  EXPECT_EQ(journey.give({.verb = Verb::wear, .world = forest}), "");
  EXPECT_EQ(journey.state.progress.costume, forest);
}

TEST(BossStages, ABossHasAScoreAndNoRank) {
  const Tally tally = Journey().finish(stage_named("bogwallow"), flawless);
  EXPECT_GT(tally.score.total, 1000);
  EXPECT_EQ(tally.stars.count(), 0);
}

TEST(BossStages, TheLastLeadsToAnEndingOnce) {
  Journey journey;
  journey.finish(stage_named("bogwallow"));
  journey.give({Verb::next});
  EXPECT_NE(journey.state.now<Map>(), nullptr);
  for (const bool first_time : {true, false}) {
    journey.finish(shipped().world[clocktower].last);
    EXPECT_EQ(Trails::refusal(shipped(), journey.state, 0, {Verb::restart}).has_value(), first_time);
    journey.give({Verb::next});
    const Tale* tale = journey.state.now<Tale>();
    EXPECT_EQ(tale != nullptr && tale->ending && tale->world == clocktower, first_time);
  }
}

TEST(MapWalking, ClearingATileOpensItsNeighboursAndNoMore) {
  Journey journey;
  EXPECT_EQ(journey.give({Verb::walk, Way::right}), "refusal.tile_shut");
  EXPECT_EQ(journey.give({Verb::walk, Way::up}), "refusal.no_path");
  journey.clear(first());
  EXPECT_EQ(journey.give({Verb::walk, Way::right}), "");
  EXPECT_EQ(journey.state.tile, stage_named("thorny_lane"));
  EXPECT_EQ(journey.give({Verb::walk, Way::right}), "refusal.tile_shut");
  journey.clear(journey.state.tile);
  journey.clear(stage_named("old_oak"));
  EXPECT_EQ(journey.give({Verb::walk, Way::up}), "");
  EXPECT_EQ(journey.state.tile, stage_named("beetle_bounce"));
}

TEST(MapWalking, ATallyLeadsStraightIntoAStageBesideItThatIsStillToBeCleared) {
  Journey journey;
  EXPECT_EQ(journey.give({Verb::onward}), "refusal.not_now");
  journey.finish(first());
  EXPECT_EQ(journey.give({Verb::onward}), "");
  EXPECT_EQ(journey.state.tile, stage_named("thorny_lane"));
  EXPECT_EQ(std::get<Play>(journey.state.activity).stage, journey.state.tile);
  journey.clear(journey.state.tile);
  journey.finish(first());
  EXPECT_EQ(journey.give({Verb::onward}), "refusal.not_now");
}

TEST(MapWalking, NoTallyLeadsOnPastAnEndingOrFromASecretStage) {
  for (const Ref<Stage> stage : {shipped().world[forest].last, shipped().world[forest].secret.value()}) {
    Journey journey;
    journey.finish(stage);
    EXPECT_EQ(journey.give({Verb::onward}), "refusal.not_now");
  }
}

TEST(MapWalking, OnlyTheLastBossOpensTheNextWorld) {
  Journey journey;
  const Command onwards{.verb = Verb::travel, .world = clocktower};
  for (const Ref<Stage> tile : tiles_of(shipped(), forest)) {
    EXPECT_EQ(journey.give(onwards), "refusal.world_shut");
    journey.clear(tile);
  }
  EXPECT_EQ(journey.give(onwards), "");
  EXPECT_EQ(journey.state.tile, shipped().world[clocktower].first);
}

TEST(MapWalking, TheMapBranchesAndEveryOpenTileStaysReachableInAnyOrderOfPlay) {
  for (core::Seed seed = 1; seed <= 6; ++seed) {
    const Ref<World> world = seed % 2 == 0 ? forest : clocktower;
    core::Random random = core::Random::from(seed);
    Journey journey;
    journey.state = Trails::start(shipped(), {.world = world}, seed);
    journey.give({Verb::skip});
    std::size_t most_choices = 0;
    for (int cleared = 0; cleared < 30; ++cleared) {
      std::vector<Ref<Stage>> fresh = open_tiles(shipped(), journey.state.progress, world);
      std::erase_if(fresh,
                    [&](Ref<Stage> tile) { return record_of(journey.state.progress, tile) != nullptr; });
      ASSERT_FALSE(fresh.empty());
      most_choices = std::max(most_choices, fresh.size());
      const Ref<Stage> goal = random.pick(fresh);
      for (int steps = 0; steps < 30 && journey.state.tile != goal; ++steps)
        ASSERT_EQ(journey.give({Verb::walk, way_towards(shipped(), journey.state, goal).value()}), "");
      ASSERT_EQ(journey.state.tile, goal);
      journey.clear(goal);
    }
    EXPECT_GE(most_choices, 2U);
  }
}

TEST(WorldScore, SumsTheHighScoresOfAWorldAndTheTotalThoseOfAll) {
  Journey journey;
  journey.clear(first());
  const int best = journey.clear(first(), flawless).total;
  const int boss = journey.clear(stage_named("bogwallow")).total;
  const int secret = journey.clear(stage_named("bramble_crown")).total;
  const int tower = journey.clear(stage_named("teeth"), {.embers = 3}).total;
  EXPECT_EQ(journey.of(forest).score, best + boss + secret);
  EXPECT_EQ(journey.of(clocktower).score, tower);
  EXPECT_EQ(journey.summary().total_score, best + boss + secret + tower);
}

TEST(Completion, EachDeedAddsOnePointThreeOnceAndIsShownRoundedDown) {
  Journey journey;
  const auto after = [&](std::string_view stage, const Outing& run) {
    journey.clear(stage_named(stage), run);
    return std::pair(journey.of(forest).deeds, journey.summary().completion.at("forest"));
  };
  EXPECT_EQ(after("first_light", {}), std::pair(1, 1));
  EXPECT_EQ(after("first_light", {}), std::pair(1, 1));
  EXPECT_EQ(after("first_light", flawless), std::pair(4, 5));
  EXPECT_EQ(after("bogwallow", flawless), std::pair(5, 6));
  EXPECT_EQ(after("moth_meadow", {.piece = true}), std::pair(7, 9));
  EXPECT_EQ(journey.summary().completion.at("clocktower"), 0);
}

TEST(Completion, NeedsSeventySevenDeeds) {
  Journey journey;
  journey.clear_all(forest);
  const std::vector<Ref<Stage>> tiles = tiles_of(shipped(), forest);
  for (const Ref<Stage> tile : std::span(tiles).first(16)) journey.clear(tile, flawless);
  journey.clear(tiles[16], {.orb = true});
  EXPECT_EQ(journey.of(forest).deeds, 76);
  EXPECT_EQ(journey.of(forest).completion, 98);
  journey.clear(tiles[17], {.orb = true});
  EXPECT_EQ(journey.of(forest).completion, 100);
  EXPECT_FALSE(journey.of(forest).crowned());
}

TEST(Completion, StopsAtNinetyNineUntilTheLastBossAndCountsOnToACrown) {
  for (const Ref<World> world : {forest, clocktower}) {
    Journey journey;
    const Outing everything{.clock = 600, .deaths = 0, .orb = true, .piece = true};
    for (const Ref<Stage> tile : tiles_of(shipped(), world)) {
      if (tile != shipped().world[world].last) journey.clear(tile, everything);
    }
    EXPECT_EQ(journey.of(world).completion, 99);
    EXPECT_FALSE(journey.of(world).crowned());
    journey.clear(shipped().world[world].last);
    EXPECT_EQ(journey.of(world).completion, 100);
    EXPECT_EQ(journey.of(world).deeds, 123);
    EXPECT_TRUE(journey.of(world).crowned());
  }
}

}  // namespace
}  // namespace trails
