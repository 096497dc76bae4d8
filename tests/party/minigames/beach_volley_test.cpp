#include "party/minigames/rig.hpp"

namespace party {
namespace {

// Seat 1 has passed to seat 0, who waits by the net.
Bout volley_set_up() {
  Bout bout("beach_volley");
  const VolleyShot& pass = bout.rules<BeachVolley>().pass;
  BeachVolleyPlay& play = bout.play<BeachVolley>();
  play.ball = {{-5, 1, 2}, {-2, -1}, pass.arc, pass.seconds};
  play.players[0].body.at = play.ball.to;
  play.last_touch = 1;
  play.touches = 1;
  play.until_serve = 0;
  return bout;
}

TEST(Minigames, BeachVolleyJumpOnCueSmashesWhereTheStickPoints) {
  Bout bout = volley_set_up();
  const BeachVolley& rules = bout.rules<BeachVolley>();
  const VolleyFlight& ball = bout.play<BeachVolley>().ball;
  bout.wait(rules.jump_moment(ball) * ball.seconds);
  bout.inputs[0].press(Button::act);
  bout.inputs[0].set_move({1, 0});
  bout.wait(1.3F);
  EXPECT_EQ(bout.count(BeachVolleyBeat::smashed), 1);
  EXPECT_EQ(ball.to, rules.target(0, {1, 0}));
  EXPECT_EQ(bout.round().scores[0], 1);
}

TEST(Minigames, BeachVolleyAllowsNoTwoTouchesInARow) {
  Bout bout = volley_set_up();
  bout.play<BeachVolley>().last_touch = 0;
  bout.wait(2);
  EXPECT_EQ(bout.count(BeachVolleyBeat::bumped), 0);
  EXPECT_EQ(bout.round().scores[1], 1);
}

TEST(Minigames, BeachVolleyBallAlwaysClearsTheNet) {
  int crossings = 0;
  for (core::Seed seed = 0; seed < 4; ++seed) {
    Bout bout("beach_volley", Hour::day, seed);
    bout.cpus.fill(core::BotLevel::novice);
    const VolleyFlight& ball = bout.play<BeachVolley>().ball;
    while (!bout.over()) {
      const Vec3 before = ball.now();
      bout.tick();
      if (before.x * ball.now().x >= 0) continue;
      ++crossings;
      EXPECT_GT(std::max(before.y, ball.now().y), bout.rules<BeachVolley>().net - 0.2F);
    }
  }
  EXPECT_GT(crossings, 10);
}

}  // namespace
}  // namespace party
