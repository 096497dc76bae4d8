#include "games/quest/view/match_view.hpp"
#include "quest/play_view/yard.hpp"

namespace quest {
namespace {

// How many corners of the markers on the ground are red.
int red_marks(const gfx::Scene& scene) {
  return static_cast<int>(std::ranges::count_if(scene.marks.triangles(), [](const gfx::Paint::Point& point) {
    return point.color[0] > 2 * point.color[2] + 20;
  }));
}

PlayLook play_look() {
  const ui::Assets& assets = games_with_the_yard().game("quest")->assets();
  core::Problems problems;
  return assets.read<ViewLook>(assets.look.view, problems).play;
}

std::size_t triangles_in(const gfx::Scene& scene) {
  std::size_t corners = scene.marks.triangles().size() + scene.sparks.triangles().size();
  for (const gfx::Batch& batch : scene.batches())
    corners += batch.mesh->indices.size() * batch.instances.size();
  return corners / 3;
}

TEST(Figures, StayWithinTheirShareOfALowFrameOnEveryMap) {
  Visit visit;
  const PlayLook look = play_look();
  const Kit kit{yard_content(), visit.game().assets(), look};
  Flourishes flourishes(kit, visit.app().stage_for(visit.game()));
  gfx::Scene scene;
  scene.preset = gfx::Preset::low;
  for (const Ref<Map> map : kit.content.map.refs()) {
    State state = Quest::start(kit.content, {.map = map}, 1);
    Events events;
    Quest::step(kit.content, state, {}, events);
    const Glimpse glimpse(kit.content, {state, state});
    const std::array cameras{Cameraman(look, 0), Cameraman(look, 1)};
    Figures figures(kit);
    figures.advance(glimpse, cameras, flourishes, 1);
    std::size_t most = 0;
    const std::vector<Fixture>& fixtures = state.sites.front().fixtures;
    for (std::size_t thing = 0; thing < fixtures.size(); thing += 7) {
      const Fixture& place = fixtures[thing];
      for (Hero& hero : state.heroes) hero.body = {place.at, place.y};
      const float yaw = core::to_float(thing);
      scene.begin(
          {{lifted(place.at, place.y + hero_height), 5, yaw, 0.2F, core::radians(look.camera.lens)}, {16, 9}},
          {}, 0);
      figures.draw(glimpse, cameras.front(), {}, scene);
      most = std::max(most, triangles_in(scene));
    }
    EXPECT_LT(most, 9'000) << kit.content.map.id(map);
  }
}

TEST(Figures, ABlowIsAnnouncedOnTheGroundAndHeardBeforeItLands) {
  Visit visit;
  visit.run_to({48, 112});
  EXPECT_EQ(red_marks(visit.scene()), 0);
  int warned = 0;
  for (int frame = 0; frame < 600 && visit.heard("foe_strike") == 0; frame += 5) {
    visit.wait(5);
    warned += red_marks(visit.scene()) > 0 ? 5 : 0;
  }
  EXPECT_GT(warned, 30);
  EXPECT_EQ(visit.heard("foe_wind_up"), 1);
  EXPECT_EQ(visit.heard("foe_strike"), 1);
}

TEST(Figures, APlayersOwnBlowHoldsTheMatchForAFewTicks) {
  Visit visit;
  visit.run_to({52, 112});
  visit.wait_until([&] {
    return core::within(visit.state().sites.front().monsters.front().body.at, visit.hero().body.at, 2.4F);
  });
  const core::Tick start = visit.tick();
  visit.hold("pad:x", 20);
  EXPECT_GE(visit.heard("clang") + visit.heard("hit"), 1);
  EXPECT_THAT(start + 20 - visit.tick(), testing::AllOf(testing::Ge(3), testing::Le(6)));
}

TEST(Figures, AFindIsHeldUpAndThenCarried) {
  Visit visit;
  visit.run_to({7, 116.6F});
  EXPECT_EQ(visit.copies_of("tool_lantern"), 0);
  const std::size_t lights = visit.scene().lights().size();
  visit.hold("pad:y", 40);
  EXPECT_EQ(visit.heard("found"), 1);
  EXPECT_EQ(visit.copies_of("tool_lantern"), 1);
  visit.wait(150);
  EXPECT_EQ(visit.copies_of("tool_lantern"), 1);
  EXPECT_EQ(visit.scene().lights().size(), lights + 1);
}

TEST(Figures, ATimedSwitchShowsAndTicksAwayItsTime) {
  Visit visit("yard_cellar");
  visit.hold("pad:dpup");
  visit.run_to({5, 7});
  visit.wait(10);
  const std::size_t signs = visit.scene().signs.triangles().size();
  visit.run_to({8, 8});
  visit.wait(60);
  EXPECT_GT(visit.scene().signs.triangles().size(), signs);
  visit.wait(240);
  EXPECT_EQ(visit.scene().signs.triangles().size(), signs);
  EXPECT_GE(visit.heard("ticking"), 8);
  EXPECT_EQ(visit.heard("gate"), 2);
}

TEST(Figures, EveryEventHasACueUnlessItIsMeantToPassUnnoticed) {
  const ui::CueTable cues = play_look().cues;
  std::vector<std::string_view> silent;
  for (const EventKind kind : core::enum_values<EventKind>) {
    if (!cues.contains(core::name_of(kind))) silent.push_back(core::name_of(kind));
  }
  EXPECT_THAT(silent, testing::ElementsAre("crossed", "entered_room", "spoke", "scene_ended", "ending"));
  for (const std::string& tool : yard_content().tool.ids)
    EXPECT_TRUE(cues.contains("used_tool_" + tool)) << tool;
}

// Over the damage, it would be off the top of the screen for a tall monster within a sword's reach.
TEST(Figures, WideOpenRisesFromUnderTheDamage) {
  const ui::CueTable cues = play_look().cues;
  EXPECT_LT(cues.at("caught_out").height, cues.at("hit").height);
}

}  // namespace
}  // namespace quest
