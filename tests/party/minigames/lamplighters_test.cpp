#include "party/minigames/rig.hpp"

namespace party {
namespace {

TEST(Minigames, LamplightersLoopTakesEveryTileInsideIt) {
  Bout bout("lamplighters");
  const Lamplighters& rules = bout.rules<Lamplighters>();
  LamplightersPlay& play = bout.play<Lamplighters>();
  const int inside = rules.tile_at(play.lighters[0].body.at) + plaza_columns + 1;
  play.owners[inside] = 1;
  for (const Vec2 way : {Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1)}) {
    EXPECT_EQ(play.owners[inside], 1);
    bout.inputs[0].set_move(way);
    bout.wait(3 * rules.tile / rules.legs.speed);
  }
  EXPECT_EQ(play.owners[inside], 0);
  EXPECT_EQ(bout.round().scores[0], 16);
}

TEST(Minigames, LamplightersTrailCannotBeTakenUntilItCools) {
  Bout bout("lamplighters");
  const Lamplighters& rules = bout.rules<Lamplighters>();
  LamplightersPlay& play = bout.play<Lamplighters>();
  bout.tick();
  std::swap(play.lighters[0].body.at, play.lighters[1].body.at);
  const int tile = rules.tile_at(play.lighters[1].body.at);
  bout.wait(rules.heat - 0.1F);
  EXPECT_EQ(play.owners[tile], 0);
  bout.wait(0.2F);
  EXPECT_EQ(play.owners[tile], 1);
}

TEST(Minigames, LamplightersFlareNeedsAFullChargeAndDazzles) {
  Bout bout("lamplighters");
  LamplightersPlay& play = bout.play<Lamplighters>();
  play.lighters[1].body.at = play.lighters[0].body.at + Vec2(2, 0);
  bout.inputs[0].press(Button::act);
  bout.tick();
  EXPECT_EQ(bout.round().scores[0], 1);
  play.lighters[0].charge = 1;
  bout.inputs[0].press(Button::act);
  bout.tick();
  EXPECT_GT(bout.round().scores[0], 10);
  EXPECT_GT(play.lighters[1].body.dazed, 0);
}

TEST(Minigames, LamplightersMothsSnuffLampsOnlyAtNight) {
  for (const Hour hour : core::enum_values<Hour>) {
    Bout bout("lamplighters", hour);
    bout.play<Lamplighters>().owners.fill(0);
    bout.wait(10);
    EXPECT_EQ(bout.round().scores[0] < plaza_tiles - 10, hour == Hour::night);
  }
}

}  // namespace
}  // namespace party
