#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 0 waits at the start of the near straight, and the others are out of its way.
Bout lone_rower(Hour hour = Hour::day) {
  Bout bout("harbour_regatta", hour);
  auto& rowers = bout.play<HarbourRegatta>().rowers;
  for (const Seat seat : all_seats) rowers[seat].boat.at = {-11, -6 + 2 * core::to_float(seat)};
  rowers[0].boat.at = {-9, 3};
  return bout;
}

void row_alternately(Bout& bout, Tick every, Tick ticks) {
  for (int stroke = 0; stroke < ticks / every; ++stroke) {
    bout.inputs[0].press(stroke % 2 == 0 ? Button::other : Button::act);
    bout.tick(every);
  }
}

TEST(Minigames, HarbourRegattaRhythmBeatsMashingAndDawdling) {
  const auto way_made = [](Tick every) {
    Bout bout = lone_rower();
    row_alternately(bout, every, 162);
    return bout.play<HarbourRegatta>().rowers[0].boat.at.x + 9;
  };
  EXPECT_GT(way_made(27), 1.5F * way_made(6));
  EXPECT_GT(way_made(27), 1.5F * way_made(54));
}

TEST(Minigames, HarbourRegattaSameOarTwiceTurnsAwayFromIt) {
  Bout bout = lone_rower();
  row_alternately(bout, 27, 54);
  const Boat& boat = bout.play<HarbourRegatta>().rowers[0].boat;
  EXPECT_NEAR(boat.facing.y, 0, 0.05);
  bout.inputs[0].press(Button::act);
  bout.tick(27);
  EXPECT_LT(boat.facing.y, -0.35F);
}

TEST(Minigames, HarbourRegattaWakeHelpsOnlyTheBoatBehind) {
  Bout bout = lone_rower();
  auto& rowers = bout.play<HarbourRegatta>().rowers;
  rowers[1] = {.boat = {.at = {-6, 3}, .velocity = {4, 0}}};
  bout.tick(5);
  EXPECT_GT(rowers[0].boat.velocity.x, 0);
  EXPECT_FALSE(rowers[1].in_wake);
}

TEST(Minigames, HarbourRegattaCurrentsTurnAtNight) {
  for (const Hour hour : core::enum_values<Hour>) {
    Bout bout = lone_rower(hour);
    Rower& rower = bout.play<HarbourRegatta>().rowers[0];
    rower.boat.at = bout.rules<HarbourRegatta>().currents_at(hour).back().centre;
    bout.tick();
    const float start = rower.progress;
    bout.wait(0.5F);
    EXPECT_EQ(rower.progress > start, hour == Hour::day);
  }
}

TEST(Minigames, HarbourRegattaCountsNoLapForRecrossingTheLine) {
  Bout bout = lone_rower();
  Rower& rower = bout.play<HarbourRegatta>().rowers[0];
  for (int crossing = 0; crossing < 20; ++crossing) {
    rower.boat.at.x = crossing % 2 == 0 ? -1 : 1;
    bout.tick();
  }
  EXPECT_EQ(rower.laps, 0);
  EXPECT_NEAR(rower.progress, 1, 0.1);
}

TEST(Minigames, HarbourRegattaIsWonByTheFirstHome) {
  for (core::Seed seed = 0; seed < 4; ++seed) {
    Bout bout("harbour_regatta", Hour::day, seed);
    bout.cpus.fill(core::BotLevel::regular);
    while (bout.count(HarbourRegattaBeat::finish) == 0 && !bout.over()) bout.tick(60);
    const auto first =
        std::ranges::find(bout.events, static_cast<std::uint8_t>(HarbourRegattaBeat::finish), &Event::beat);
    ASSERT_NE(first, bout.events.end());
    const Seat winner = first->seat;
    bout.finish();
    EXPECT_TRUE(wins(bout.round(), winner));
  }
}

}  // namespace
}  // namespace party
