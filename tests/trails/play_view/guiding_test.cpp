// What helps a player to see where to go.
#include "games/trails/view/play/proven_way.hpp"
#include "trails/play_view/player.hpp"

namespace trails {
namespace {

State entering(std::string_view id) {
  return Trails::start(shipped(), {.stage = {stage_named(id)}}, 1);
}

bool sees_fireflies(Player& player) {
  return std::ranges::count(player.app().compose(gfx::Preset::low).sparks.triangles(),
                            gfx::premultiplied(play_look().fireflies.color), &gfx::Paint::Point::color) > 0;
}

TEST(ProvenWay, EveryOrdinaryStageHasOneThatItsOrbRouteFollowsToTheEnd) {
  for (const Stage& stage : shipped().stage) {
    const Course course = shipped().course(stage);
    const ProvenWay way(course, stage.proof.clear);
    ASSERT_EQ(way.empty(), stage.boss.has_value()) << stage.name;
    if (way.empty()) continue;
    const ProvenWay detour(course, stage.proof.orb);
    int place = 0;
    for (const Vec2 point : detour.points()) place = way.nearest(point, place);
    EXPECT_GT(way.share(place), 0.95F) << stage.name;
  }
}

TEST(ProvenWay, ARouteThatDoesNotFinishGivesNone) {
  const Stage stage = stage_from(meadow);
  EXPECT_TRUE(ProvenWay(shipped().course(stage), "r60").empty());
}

TEST(Fireflies, TheyComeToAPlayerWhoGetsNoFurtherAndLeaveAtARestart) {
  Player player(entering("first_light"));
  player.hold("D", 14 * core::ticks_per_second);
  EXPECT_FALSE(sees_fireflies(player));
  player.hold("D", 3 * core::ticks_per_second);
  EXPECT_TRUE(sees_fireflies(player));
  player.hold("R");
  player.wait(40);
  EXPECT_FALSE(sees_fireflies(player));
}

TEST(Fireflies, TheyComeWithTheFourthDeathSinceALamp) {
  Player player(playing(stage_from(hall(".S..^..E"), R"(proof = { clear = "r6R24r60" })")));
  for (int deaths = 1; deaths <= play_look().fireflies.deaths; ++deaths) {
    EXPECT_FALSE(sees_fireflies(player));
    player.hold("D", 30);
    player.wait(40);
    ASSERT_EQ(player.attempt().deaths, deaths);
  }
  EXPECT_TRUE(sees_fireflies(player));
  EXPECT_THAT(player.text(), HasSubstr("Follow the fireflies"));
}

TEST(Camera, HoldingUpOrDownWhileStandingLooksThatWay) {
  std::string grid;
  for (int row = 0; row < 40; ++row) grid += row == 19 ? ".S.E\n" : row == 20 ? "####\n" : "....\n";
  Player player(playing(stage_from(grid)));
  const auto height = [&] { return player.app().compose(gfx::Preset::low).viewpoint().camera.target.y; };
  const float level = height();
  player.hold("W", 60);
  EXPECT_GT(height(), level + 2.5F);
  player.hold("S", 90);
  EXPECT_LT(height(), level - 6);
  player.wait(90);
  EXPECT_NEAR(height(), level, 0.1F);
}

TEST(Hud, APlateFadesWhilePipIsBehindIt) {
  const auto plates_with_pip_at = [](Point at) {
    State state = entering("midnight_cuckoo");
    std::get<Play>(state.activity).attempt.life.pip.at = at;
    Player player(state);
    player.wait(30);
    return std::ranges::count(player.app().canvas.triangles(),
                              gfx::premultiplied(player.app().ui.theme().panel.faded(0.8F)),
                              &gfx::Canvas::Point::color);
  };
  EXPECT_LT(plates_with_pip_at({16'000, 15'000}), plates_with_pip_at({16'000, 6000}));
}

TEST(ThreeStars, TheCardOfAStageThatIsNotClearedNamesThem) {
  EXPECT_THAT(Player(entering("first_light")).text(), HasSubstr("No deaths\nWithin 27.00\nBlue orb"));
}

}  // namespace
}  // namespace trails
