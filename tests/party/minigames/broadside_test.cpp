#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Both ships point along +x, with the second 4 m to port of the first.
Bout ships_abreast(Vec2 at = {-1, 2}, Hour hour = Hour::day) {
  Bout bout("broadside", hour);
  auto& ships = bout.play<Broadside>().ships;
  ships[0].boat = {.at = at};
  ships[1].boat = {.at = at - Vec2(0, 4)};
  return bout;
}

TEST(Minigames, BroadsideHitsOnlyOnTheSideFiredAndAfterItsFlight) {
  for (const Button button : {Button::other, Button::act}) {
    Bout bout = ships_abreast();
    bout.inputs[0].press(button);
    bout.tick(5);
    EXPECT_EQ(bout.round().scores[0], 0);
    bout.wait(1);
    EXPECT_EQ(bout.round().scores[0], button == Button::other ? 3 : 0);
  }
}

TEST(Minigames, BroadsideSidesReloadApart) {
  Bout bout = ships_abreast();
  for (const Button button : {Button::other, Button::other, Button::act}) {
    bout.inputs[0].press(button);
    bout.wait(0.3F);
  }
  EXPECT_EQ(bout.count(BroadsideBeat::fired), 2);
}

TEST(Minigames, BroadsideRocksGiveCover) {
  const Vec2 rock = Bout("broadside").rules<Broadside>().rocks.front().centre;
  Bout bout = ships_abreast(rock + Vec2(0, 2.2F));
  bout.inputs[0].press(Button::other);
  bout.wait(1);
  EXPECT_EQ(bout.count(BroadsideBeat::chipped), 3);
  EXPECT_EQ(bout.round().scores[0], 0);
}

TEST(Minigames, BroadsideSinkingPaysOnceAndRelaunchesAWholeShip) {
  Bout bout = ships_abreast();
  const Broadside& rules = bout.rules<Broadside>();
  Ship& foe = bout.play<Broadside>().ships[1];
  foe.holes = rules.holes_to_sink - 1;
  bout.inputs[0].press(Button::other);
  bout.wait(rules.sinking + 0.5F);
  EXPECT_EQ(bout.round().scores[0], 1 + rules.sinking_bonus);
  EXPECT_EQ(foe.holes, 0);
  EXPECT_GT(foe.grace, 0);
}

TEST(Minigames, BroadsideKegWidensTheVolley) {
  Bout bout = ships_abreast();
  bout.play<Broadside>().keg = bout.play<Broadside>().ships[0].boat.at;
  bout.tick();
  bout.inputs[0].press(Button::act);
  bout.wait(1);
  EXPECT_EQ(bout.count(BroadsideBeat::missed), widest_volley);
}

TEST(Minigames, BroadsideWhirlpoolDragsAtNight) {
  const auto way_made = [](Hour hour) {
    Bout bout = ships_abreast({-1, 2}, hour);
    bout.wait(1);
    return bout.play<Broadside>().ships[0].boat.at.x;
  };
  EXPECT_LT(way_made(Hour::night), way_made(Hour::day) - 1);
}

}  // namespace
}  // namespace party
