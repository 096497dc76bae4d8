#include "trails/rules/room.hpp"

namespace trails {
namespace {

// Pip stands on `part`, two cells above the floor.
Room perch(std::string_view part, std::string_view more = "") {
  Room room("\n.......................................E\n.\n.\n.\n.\n.\n.\n.\n.\n.S\n" + std::string(part) +
                "\n.\n" + std::string(40, '#'),
            more);
  return room;
}

TEST(StageParts, SpikesBramblesBogAndGearsKill) {
  for (const char hazard : std::string_view("^x~G")) {
    EXPECT_TRUE(Room(hall(std::string(".S...") + hazard)).play("r40").dead()) << hazard;
    EXPECT_FALSE(Room(hall(std::string(".S...") + hazard)).play("r12R50").dead()) << hazard;
  }
}

TEST(StageParts, HurtBoxesAreSmallerThanBodies) {
  Room room(hall(".S...x"));
  room.pip().at.x = 5000 - 300 + 200;
  EXPECT_FALSE(room.play("s5").dead());
}

TEST(StageParts, SpikesPointAwayFromWhatHoldsThem) {
  const Room room("\n#####\n..^..\n#^.^#\n.S^E.\n#####");
  const auto way = [&](Cell cell) { return room.course().layout.tile(cell).way; };
  EXPECT_THAT((std::array{way({2, 1}), way({2, 3}), way({1, 2}), way({3, 2})}),
              testing::ElementsAre(Way::up, Way::down, Way::right, Way::left));
}

TEST(StageParts, ALedgeHoldsOnlyFromAboveAndDownDropsThrough) {
  Room room = perch(".=");
  EXPECT_EQ(room.play("d20s20").pip().at.y, 1000);
  EXPECT_EQ(room.play("S70").pip().at.y, 3000);
}

TEST(StageParts, APlatformCarriesPipThereAndBack) {
  Room room = perch("aaa", R"(legend = [{ mark = "a", part = "platform", path = [[6, 3]], seconds = 4 }])");
  room.play("s120");
  EXPECT_NEAR(room.pip().at.x, 7500, 20);
  EXPECT_EQ(room.pip().at.y, 6000);
  room.play("s120");
  EXPECT_EQ(room.pip().at.y, 3000);
  EXPECT_EQ(room.told(EventKind::landed), 1);
}

TEST(StageParts, APlatformCannotCrush) {
  Room room("\n....E\n###\n.\n.S\naaa\n#####",
            R"(legend = [{ mark = "a", part = "platform", path = [[0, 4]] }])");
  EXPECT_EQ(room.play("s120").pip().at.y, 1000);
  EXPECT_FALSE(room.dead());
}

TEST(StageParts, ARaftWaitsForPipAndComesBack) {
  Room room = perch("###aaa", R"(legend = [{ mark = "a", part = "raft", path = [[9, 0]], seconds = 2 }])");
  const Point moored = room.pose(Part::raft).at;
  EXPECT_EQ(room.play("s200").pose(Part::raft).at, moored);
  EXPECT_GT(room.play("r22s150").pip().at.x, 12'000);
  EXPECT_EQ(room.play("r40s300").pose(Part::raft).at, moored);
}

TEST(StageParts, ACrumblingBlockWarnsFallsAndGrowsBack) {
  Room room = perch(".c");
  EXPECT_EQ(room.play("s20").pose(Part::crumble).act, Act::warning);
  EXPECT_EQ(room.pip().at.y, 3000);
  EXPECT_EQ(room.play("s40").pip().at.y, 1000);
  EXPECT_EQ(room.play("s130").pose(Part::crumble).act, Act::idle);
}

TEST(StageParts, ASpringThrowsPipTwiceAsHighAsAJumpOrSideways) {
  EXPECT_GT(Room(hall(".S.!")).play("r16s60").highest, 7400);
  Room side(hall(".........a.S"), R"(legend = [{ mark = "a", part = "spring", way = "right" }])");
  side.until_told(leftwards, EventKind::sprang);
  EXPECT_GT(side.play("l10").pip().at.x, 12'500);
  EXPECT_EQ(side.told(EventKind::sprang), 1);
}

TEST(StageParts, AKeyOpensOneWholeDoor) {
  const std::string doors = "\n....D..D..E\n....D..D\n....D..D\n....D..D\nkS..D..D\n###########";
  EXPECT_EQ(Room(doors).play("r90").pip().at.x, 3700);
  Room room(doors);
  EXPECT_EQ(room.play("l12r90R60").pip().at.x, 6700);
  EXPECT_EQ(room.told(EventKind::opened), 1);
  EXPECT_EQ(room.life().keys, 0);
}

TEST(StageParts, WindLiftsAndGustsPush) {
  EXPECT_GT(Room(hall(".Su")).play("r8s90").highest, 9000);
  Room room(
      hall(".....S.......a"),
      R"(legend = [{ mark = "a", part = "wind", way = "left", speed = 3, reach = 12, seconds = 2, active = 0.5 }])");
  EXPECT_EQ(room.play("s59").pip().at.x, 5500);
  EXPECT_EQ(room.play("s70").pip().at.x, 2500);
}

TEST(StageParts, TimedBlocksTakeTurns) {
  EXPECT_EQ(perch(".1", "tempo = 1").play("s58").pip().at.y, 3000);
  EXPECT_LT(perch(".1", "tempo = 1").play("s70").pip().at.y, 3000);
  Room room = perch(".2", "tempo = 1");
  EXPECT_EQ(room.play("s60").pip().at.y, 1000);
  EXPECT_EQ(room.play("S10").told(EventKind::bumped), 1);
}

TEST(StageParts, ABlockThatAppearsAroundPipTrapsNobody) {
  Room room(hall(".S.2"), "tempo = 1");
  room.pip().at.x = 3500;
  EXPECT_GT(room.play("s65r20").pip().at.x, 5000);
  EXPECT_FALSE(room.dead());
}

TEST(StageParts, EveryJumpSwapsSunAndMoon) {
  Room room = perch(".34");
  EXPECT_EQ(room.play("s30").pip().at.y, 3000);
  EXPECT_EQ(room.play("R9s60").pip().at.y, 3000);
  EXPECT_EQ(room.play("S1s60").pip().at.y, 1000);
}

TEST(StageParts, BellBlocksLastWhileTheBellRings) {
  Room room("\n.......E\n.SB\n###555\n.\n########");
  EXPECT_EQ(room.play("r24s200").pip().at.y, 3000);
  EXPECT_EQ(room.play("s70").pip().at.y, 1000);
}

TEST(StageParts, AWispGivesOneJumpInTheAirUntilLanding) {
  const std::string grid = "\n.......E\n.\n.\n.\n.\n.w\n.\n.S\n########";
  Room room(grid);
  room.play("S18s1S18s1S18");
  EXPECT_EQ(room.told(EventKind::wisp_jumped), 1);
  EXPECT_GT(room.highest, 7000);
  EXPECT_FALSE(Room(grid).play("S70").pip().spare_jump);
}

TEST(StageParts, BeltsCarryAndSlickFloorsSlide) {
  EXPECT_EQ(Room(hall(".S", '>')).play("s10").pip().at.x, 2200);
  const auto skid = [](char floor) {
    Room room(hall(".S", floor));
    const Span from = room.play("r60").pip().at.x;
    return room.play("s60").pip().at.x - from;
  };
  EXPECT_GT(skid('_'), 5 * skid('#'));
}

TEST(StageParts, ASlickWallGivesNoGrip) {
  Room room("\n...._..E\n...._\n...._\n...._\n.S.._\n########");
  room.pip() = {.at = {3700, 4000}};
  EXPECT_EQ(room.play("r4R4").told(EventKind::wall_jumped), 0);
}

TEST(StageParts, ATubeMovesPipAndKeepsItsSpeed) {
  Room room(hall(".S..a"), R"(legend = [{ mark = "a", part = "tube", path = [[20, 4]] }])");
  room.until_told(rightwards, EventKind::travelled);
  EXPECT_EQ(room.pip().at, Point(24'500, 5000));
  EXPECT_EQ(room.pip().speed.x, 140);
}

TEST(StageParts, AVeilCanBeWalkedThroughAndHidesWhatItHolds) {
  Room room("\n#######E\n.S.?P?\n########");
  EXPECT_EQ(room.course().layout.tile({4, 1}).part, Part::veil);
  EXPECT_TRUE(room.play("r30").life().piece);
}

TEST(StageParts, TheTideCatchesWhoeverStandsStillAndStartsAfreshAtACheckpoint) {
  Room room(hall(".S..................C"), R"(tide = { way = "right", speed = 5, lead = 5 })");
  EXPECT_NEAR(room.until_told({}, EventKind::died), 60, 1);
  room.until_told(rightwards, EventKind::lit);
  room.until_told({}, EventKind::respawned);
  EXPECT_NEAR(room.until_told({}, EventKind::died), 60, 1);
}

TEST(StageParts, APendulumSweepsTheFloorBelowItsPivot) {
  Room room("\n......L......E\n.\n.\n.\n.\n.S\n##############");
  EXPECT_FALSE(room.play("s400").dead());
  room.pip().at.x = 6500;
  EXPECT_TRUE(room.play("s100").dead());
}

// Pip stands where each will strike.
TEST(StageParts, EveryStrikeIsAnnounced) {
  const std::vector<std::pair<Part, std::string>> traps{
      {Part::piston, "\n.T......E\n.\n.\n.\n.S\n#########"},
      {Part::vent, "\n........E\n.\n.S\n#V#######\n#########"},
      {Part::spider, "\n.s......E\n.\n.\n.\n.S\n#########"},
      {Part::boar, hall(".S.....R")}};
  for (const auto& [part, grid] : traps) {
    Room room(grid);
    Tick warned = 0;
    room.until({}, [&] {
      warned += int{room.pose(part).act == Act::warning};
      return room.dead();
    });
    EXPECT_GE(warned, 14) << core::name_of(part);
  }
}

TEST(StageParts, EnemiesKillFromTheSideAndOnlySomeCanBeBouncedOn) {
  for (const char enemy : std::string_view("bqmh")) {
    const std::string grid = std::string("\n.......E\n.\n.\n.\n.\n.\n.S.") + enemy + "\n###=####";
    const std::string legend = std::string(R"(legend = [{ mark = "b", part = "beetle", reach = 0 }, )") +
                               R"({ mark = "q", part = "burr", reach = 0 }])";
    EXPECT_TRUE(Room(grid, legend).play("r20").dead()) << enemy;
    Room room(grid, legend);
    room.pip() = {.at = {3500, 3000}};
    EXPECT_EQ(room.play("s20").dead(), enemy == 'q') << enemy;
    EXPECT_EQ(room.told(EventKind::bounced), int{enemy != 'q'}) << enemy;
  }
}

TEST(StageParts, AKnockedOutEnemyIsSeenComingBackBeforeItCanHurt) {
  Room room(hall(".S...m"));
  room.pip() = {.at = {5500, 3000}};
  room.until_told({}, EventKind::bounced);
  EXPECT_EQ(room.pose(Part::moth).act, Act::absent);
  room.until({}, [&] { return room.pose(Part::moth).act == Act::warning; });
  EXPECT_FALSE(room.play("s25").dead());
  EXPECT_TRUE(room.play("s20").dead());
}

TEST(StageParts, AWalkerTurnsAtAnEdgeAndAHopperHops) {
  const Room room("\n..........E\n.\n.\n.\n.S..b...h\n##.###.####");
  const auto swept = [&](Part part) {
    return std::ranges::find(room.course().layout.things, part, &Thing::part)->swept();
  };
  EXPECT_NEAR(swept(Part::beetle).low.x, 3075, 5);
  EXPECT_NEAR(swept(Part::beetle).high.x, 5925, 5);
  EXPECT_NEAR(swept(Part::hopper).high.y, 5200, 5);
}

TEST(StageParts, SeedsFlyUntilAWallStopsThem) {
  EXPECT_TRUE(Room(hall(".S.........F")).play("s130").dead());
  EXPECT_FALSE(Room(hall(".S...#.....F")).play("s400").dead());
}

constexpr std::string_view arena =
    "\n#..................#\n#..................#\n#..................#\n#..................#\n"
    "#.S..a.E...........#\n####################";
constexpr std::string_view ogre = R"(
legend = [{ mark = "a", part = "gear", phases = [2] }]
[boss]
home = [16, 5]
[[boss.phases]]
moves = [{ deed = "wind_up", aims = true }, { deed = "leap", to_mark = true, arc = 4 }, { deed = "dazed", seconds = 2 }]
[[boss.phases]]
moves = [{ deed = "strike", seconds = 3, throws = [{ from = [0, 0.4], speed = [8, 0] }] }, { deed = "dazed" }]
)";

void drop_on_the_boss(Room& room) {
  room.pip() = {.at = room.life().fight.at + Point(0, 2100), .speed = {0, -200}};
  room.tick({});
}

void win_a_phase(Room& room) {
  room.until({}, [&] {
    room.pip().at = {10'500, 5000};
    room.pip().speed = {};
    const BossMove* move = boss_move(room.course().layout, room.life());
    return move != nullptr && move->deed == Deed::dazed;
  });
  drop_on_the_boss(room);
}

TEST(BossStages, ABossAimsWherePipStoodAndHurtsUnlessDazed) {
  Room still(arena, ogre);
  still.until_told({}, EventKind::died);
  EXPECT_NEAR(still.life().fight.at.x, 2500, 1200);
  Room dodging(arena, ogre);
  dodging.play("s110r40s75l38s30");
  EXPECT_FALSE(dodging.dead());
  EXPECT_EQ(dodging.life().fight.at.x, 2500);
}

TEST(BossStages, OnlyADazedBossCanBeHit) {
  Room room(arena, ogre);
  drop_on_the_boss(room.play("s110"));
  EXPECT_EQ(room.told(EventKind::glanced_off), 1);
  EXPECT_EQ(room.life().fight.phase, 0);
  win_a_phase(room);
  EXPECT_EQ(room.life().fight.phase, 1);
}

TEST(BossStages, APhaseThatIsWonStaysWonAndTheNextBringsNewDangers) {
  Room room(arena, ogre);
  EXPECT_EQ(room.pose(Part::gear).act, Act::absent);
  win_a_phase(room);
  EXPECT_NE(room.pose(Part::gear).act, Act::absent);
  room.until_told({}, EventKind::respawned);
  EXPECT_EQ(room.life().fight.phase, 1);
  EXPECT_TRUE(room.life().fight.missiles.empty());
}

TEST(BossStages, TheExitOpensOnlyAfterTheLastPhase) {
  Room room(arena, ogre);
  EXPECT_FALSE(room.play("r50").attempt.finished());
  win_a_phase(room);
  win_a_phase(room);
  EXPECT_EQ(room.told(EventKind::boss_beaten), 1);
  room.until_told(leftwards, EventKind::finished);
  EXPECT_EQ(room.attempt.deaths, 0);
}

}  // namespace
}  // namespace trails
