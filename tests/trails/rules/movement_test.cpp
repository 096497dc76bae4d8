#include <rapidcheck.h>

#include "games/trails/bot/solver.hpp"
#include "trails/rules/room.hpp"

namespace trails {
namespace {

Span height_of(std::string_view route) {
  return Room(hall(".S")).play(route).highest - cell_size;
}

TEST(Movement, AnInputShowsInItsOwnTickAndFullSpeedComesInATenthOfASecond) {
  Room room(hall(".S"));
  const Span start = room.pip().at.x;
  EXPECT_GT(room.play("r1").pip().at.x, start);
  EXPECT_EQ(room.play("r5").pip().speed.x, 140);
  EXPECT_EQ(room.play("s4").pip().speed.x, 0);
  EXPECT_GT(room.play("S1").pip().at.y, cell_size);
}

TEST(Movement, AJumpIsHigherTheLongerItIsHeld) {
  EXPECT_THAT(height_of("S1s60"), testing::AllOf(testing::Gt(1000), testing::Lt(1500)));
  EXPECT_LT(height_of("S1s60"), height_of("S6s60"));
  EXPECT_LT(height_of("S6s60"), height_of("S12s60"));
  EXPECT_THAT(height_of("S60"), testing::AllOf(testing::Gt(3200), testing::Lt(3500)));
}

TEST(Movement, HoldingTheJumpDoesNotJumpAgain) {
  EXPECT_EQ(Room(hall(".S")).play("S200").told(EventKind::jumped), 1);
}

TEST(Movement, GravityIsLighterAtTheApex) {
  Room room(hall(".S"));
  const auto pull = [&] {
    const Span before = room.pip().speed.y;
    return before - room.play("S1").pip().speed.y;
  };
  room.play("S3");
  const Span rising = pull();
  room.until({.jump = true}, [&] { return room.pip().speed.y < 20; });
  EXPECT_EQ(pull() * 2, rising);
}

TEST(Movement, AJumpStillCountsForSixTicksAfterALedge) {
  for (const Tick late : {1, 6, 7}) {
    Room room("\n.........E\n.S\n###\n###\n###");
    room.play("r1").until(rightwards, [&] { return !room.pip().grounded; });
    for (Tick tick = 1; tick < late; ++tick) room.tick(rightwards);
    EXPECT_EQ(room.play("R1").told(EventKind::jumped), int{late <= 6}) << late;
  }
}

TEST(Movement, APressWaitsSixTicksForTheGround) {
  const std::string drop = "\n.S.......E\n.\n.\n.\n.\n.\n.\n##########";
  const Tick fall = Room(drop).until_told({}, EventKind::landed);
  for (const Tick early : {1, 6, 7}) {
    Room room(drop);
    room.play("s" + std::to_string(fall - early) + "S1s12");
    EXPECT_EQ(room.told(EventKind::jumped), int{early <= 6}) << early;
  }
}

TEST(Movement, ACornerNudgesPipPastByUpToHalfItsWidth) {
  for (const Span overlap : {10, 300, 310}) {
    Room room("\n.........E\n.\n..#\n.\n.S\n##########");
    room.pip().at.x = 2000 - 300 + overlap;
    room.play("S30");
    EXPECT_EQ(room.told(EventKind::bumped), int{overlap > 300}) << overlap;
    EXPECT_EQ(room.highest > 4000, overlap <= 300);
  }
}

TEST(Movement, ALedgeThatIsNearlyMadeIsSteppedOnto) {
  Room room("\n.........E\n.S\n..########\n##########");
  room.pip() = {.at = {1700, 1850}, .speed = {140, 20}};
  EXPECT_THAT(room.play("r6").pip(), testing::Field(&Pip::at, testing::Field(&Point::y, 2000)));
}

constexpr std::string_view shaft =
    "\n....E\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#...#\n#.S.#\n#####";

TEST(Movement, PushingAgainstAWallSlowsAFall) {
  const auto fall = [](Moves moves) {
    Room room(shaft);
    room.pip() = {.at = {3700, 6000}};
    return room.until_told(moves, EventKind::landed);
  };
  EXPECT_GT(fall(rightwards), 2 * fall({}));
}

TEST(Movement, AWallJumpGoesUpAndAwayWhateverIsHeld) {
  Room room(shaft);
  room.pip() = {.at = {3700, 3000}};
  room.play("r4R10");
  EXPECT_EQ(room.told(EventKind::wall_jumped), 1);
  EXPECT_LT(room.pip().at.x, 2200);
  EXPECT_GT(room.pip().at.y, 4500);
}

TEST(Movement, AWallJumpStillCountsJustAfterTurningAway) {
  Room room(shaft);
  room.pip() = {.at = {3700, 5000}};
  EXPECT_EQ(room.play("r4l5L1").told(EventKind::wall_jumped), 1);
}

TEST(Movement, TwoWallsCanBeClimbedAndOneCannot) {
  const auto can_clear = [](std::string_view grid) { return solve(Room(grid).course()).complete; };
  EXPECT_TRUE(can_clear(shaft));
  EXPECT_FALSE(can_clear(
      "\n.........E\n......####\n......####\n......####\n......####\n......####\n.S....####\n##########"));
}

TEST(Movement, ABounceIsHigherWhenTheJumpIsHeld) {
  const auto rebound = [](Moves moves) {
    Room room(hall(".S...m"));
    room.pip() = {.at = {5500, 3000}, .held = true};
    room.until_told(moves, EventKind::bounced);
    room.highest = 0;
    for (Tick tick = 0; tick < 30; ++tick) room.tick(moves);
    EXPECT_FALSE(room.dead());
    return room.highest;
  };
  EXPECT_GT(rebound({.jump = true}), rebound({}) + 2000);
}

TEST(Movement, NoInputPutsPipInsideTheGround) {
  EXPECT_TRUE(rc::check([](core::Seed seed) {
    core::Random random = core::Random::from(seed);
    std::string grid = "\n.S.E";
    for (int cell = 0; cell < 20 * 12; ++cell) {
      if (cell % 20 == 0) grid += '\n';
      grid += random.pick(std::string_view("..............####%_=<>!-uc123ar"));
    }
    Room room(
        grid + "\n" + std::string(20, '#'),
        R"(legend = [{ mark = "a", part = "platform", radius = 2 }, { mark = "r", part = "spring", way = "left" }])");
    room.pip().at = {300, 12'000 + cell_size};
    Moves moves;
    for (Tick tick = 0; tick < 600; ++tick) {
      if (random.chance(0.2F)) moves.steer = random.pick(core::enum_values<Steer>);
      if (random.chance(0.15F)) moves.jump = !moves.jump;
      room.tick(moves);
      const Box body = Box::standing(room.pip().at, shipped().movement.body);
      for (const Point corner :
           {body.low, body.high - 1, Point(body.low.x, body.high.y - 1), Point(body.high.x - 1, body.low.y)})
        RC_ASSERT_FALSE(is_firm(room.course().layout.tile(cell_of(corner)).part));
      RC_ASSERT(is_sound(room.course(), room.attempt));
    }
  }));
}

TEST(Dying, AHazardReturnsPipToTheLastCheckpointWithinHalfASecond) {
  Room room(hall(".S...C...C....^"));
  room.until_told(rightwards, EventKind::died);
  EXPECT_LE(room.until_told({}, EventKind::respawned), 30);
  EXPECT_EQ(room.pip().at, Point(9500, 1000));
  EXPECT_EQ(room.life().fate, Fate::alive);
}

TEST(Dying, AFallDoesTooAndLivesNeverRunOut) {
  Room room("\n.........E\n.S\n###");
  for (int death = 0; death < 200; ++death) room.until_told(rightwards, EventKind::respawned);
  EXPECT_EQ(room.attempt.deaths, 200);
  EXPECT_EQ(room.pip().at, Point(1500, 1000));
}

TEST(Dying, WhatWasPickedUpSinceTheCheckpointGoesBack) {
  Room room(hall(".S*k.C.*OPk...^"));
  room.until_told(rightwards, EventKind::died);
  EXPECT_EQ(room.life().embers, 2);
  EXPECT_TRUE(room.life().orb && room.life().piece);
  room.until_told({}, EventKind::respawned);
  EXPECT_EQ(room.life().embers, 1);
  EXPECT_EQ(room.life().keys, 1);
  EXPECT_FALSE(room.life().orb || room.life().piece);
  EXPECT_EQ(room.pose(Part::ember).act, Act::absent);
  EXPECT_NE(room.pose(Part::orb).act, Act::absent);
}

TEST(Dying, ComingBackToACheckpointMakesAPrizeSafe) {
  Room room(hall("^S...C..O"));
  room.until_told(rightwards, EventKind::took_orb);
  room.until_told(leftwards, EventKind::respawned);
  EXPECT_TRUE(room.life().orb);
}

TEST(Dying, TheClockWaitsForTheFirstInputAndThenNeverStops) {
  Room room(hall(".S.^"));
  for (Tick tick = 0; tick < 50; ++tick) step(room.course(), room.attempt, {}, room.events);
  EXPECT_EQ(room.attempt.clock, 0);
  room.play("r200s50");
  EXPECT_GT(room.attempt.deaths, 2);
  EXPECT_EQ(room.attempt.clock, 250);
}

TEST(Dying, EachLifeFindsThingsInTheSameRhythm) {
  Room room(hall(".S.^.....---"));
  const Point first = room.play("s20").pose(Part::platform).at;
  room.until_told(rightwards, EventKind::respawned);
  EXPECT_EQ(room.play("s20").pose(Part::platform).at, first);
}

}  // namespace
}  // namespace trails
