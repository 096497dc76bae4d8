#include "quest/land_view/sightseer.hpp"

namespace quest {
namespace {

float brightness_of(const gfx::Lighting& light) {
  return glm::dot(light.sun + light.sky, Vec3(0.3F, 0.6F, 0.1F));
}

// Each room's entrance, or places all over the land that can be walked.
std::vector<Vec2> places_in(const Layout& layout) {
  constexpr int apart = 28;
  constexpr auto side = static_cast<int>(map_side);
  std::vector<Vec2> places;
  places.reserve(layout.rooms.size());
  for (const Chamber& room : layout.rooms) places.push_back(room.entrance);
  for (int y = apart / 2; y < side && !layout.indoors; y += apart) {
    for (int x = apart / 2; x < side; x += apart) {
      if (layout.clearance.at({x, y}) > 3) places.emplace_back(x, y);
    }
  }
  return places;
}

TEST(Scenery, EveryMapHasALandscapeWithMusicAndAmbience) {
  Sightseer seer;
  EXPECT_THAT(seer.problems, testing::IsEmpty());
  for (const Ref<Map> map : shipped().map.refs()) {
    SCOPED_TRACE(shipped().map.id(map));
    seer.go(map, {});
    for (const int turn : {0, 1}) {
      seer.state.clock.turn = turn;
      EXPECT_NE(seer.lands.music(seer.state, Who::freya), "");
      EXPECT_NE(seer.lands.ambience(seer.state, Who::freya), "");
    }
  }
}

TEST(Scenery, AMapWithoutALandscapeIsReported) {
  Content content = shipped();
  content.map.entries.front().landscape = "moon";
  core::Problems problems;
  read_land_look(content, shipped_assets(), problems);
  ASSERT_EQ(problems.size(), 1);
  EXPECT_THAT(core::Error(problems).what(), testing::HasSubstr("needs a [scene.moon]"));
}

TEST(Scenery, EveryMapKeepsToItsBudgetOnLow) {
  for (const Ref<Map> map : shipped().map.refs()) {
    Sightseer seer;
    std::vector<std::size_t> triangles;
    std::size_t draws = 0;
    for (const Vec2 at : places_in(shipped().layout(map))) {
      seer.go(map, at);
      for (const Vec2 way : {Vec2(0, -1), Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0)}) {
        const gfx::Scene scene = seer.look_towards(way);
        triangles.push_back(triangles_in(scene));
        draws = std::max(draws, scene.batches().size());
      }
    }
    SCOPED_TRACE(shipped().map.id(map));
    ASSERT_GE(triangles.size(), 12);
    std::ranges::sort(triangles);
    EXPECT_GT(triangles.front(), 500);
    EXPECT_LE(triangles[triangles.size() * 19 / 20], 22'000);
    EXPECT_LE(triangles.back(), 24'000);
    EXPECT_LE(draws, 120);
  }
}

TEST(Scenery, FootstepsFollowWhatIsUnderfoot) {
  const Sightseer seer;
  const Ref<Map> map = shipped().map.find("meadows").value();
  const Map& meadows = shipped().map[map];
  EXPECT_EQ(seer.lands.footstep(map, meadows.exits.front().at), "step_sand");
  EXPECT_EQ(seer.lands.footstep(map, {1, 1}), "step_grass");
  EXPECT_EQ(seer.lands.footstep(map, (meadows.bridges.front().from + meadows.bridges.front().to) / 2.0F),
            "step_wood");
  EXPECT_EQ(seer.lands.footstep(shipped().map.find("barrow").value(), {}), "step_stone");
}

TEST(Scenery, ADarkRoomIsDimButNeverBlack) {
  Sightseer seer;
  int dark_rooms = 0;
  for (const Ref<Map> map : shipped().map.refs()) {
    for (std::size_t room = 0; room < shipped().map[map].rooms.size(); ++room) {
      const Chamber& chamber = shipped().layout(map).rooms[room];
      const bool dark = shipped().map[map].rooms[room].dark;
      SCOPED_TRACE(shipped().map[map].rooms[room].id);
      seer.go(map, chamber.entrance);
      EXPECT_EQ(brightness_of(seer.lighting()) < 0.25F, dark);
      EXPECT_GT(brightness_of(seer.lighting()), 0.05F);
      dark_rooms += int{dark};
    }
  }
  EXPECT_GT(dark_rooms, 0);
}

TEST(WorldClock, TheLightTurnsSmoothlyAndLampsBurnAtNight) {
  Sightseer seer;
  seer.go("orchard", Vec2(map_side / 2));
  Clock& clock = seer.state.clock;
  clock = {};
  for (int second = 1; second <= 24 * 60; ++second) {
    const gfx::Lighting last = seer.lighting();
    clock.time = second * core::ticks_per_second;
    clock.turn = clock.time / Clock::half_day;
    const gfx::Lighting light = seer.lighting();
    ASSERT_NEAR(brightness_of(light), brightness_of(last), 0.04F) << clock.hour();
    ASSERT_GT(brightness_of(light), clock.is_night() ? 0.3F : 1.2F) << clock.hour();
    ASSERT_GE(light.lamps, clock.is_night() ? 0.15F : 0) << clock.hour();
  }
}

TEST(WorldClock, TheLightWaitsWithADuskThatIsPutOff) {
  State state = Quest::start(shipped(), {}, 1);
  state.clock = {.time = Clock::half_day * 3 / 2};
  EXPECT_NEAR(outlook_of(state, Who::freya).hour, 18, 0.01F);
  state.clock.turn = 1;
  EXPECT_NEAR(outlook_of(state, Who::freya).hour, 0, 0.01F);
}

}  // namespace
}  // namespace quest
