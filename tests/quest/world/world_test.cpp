// What the shipped maps, people and dungeons promise.
#include <set>

#include "games/quest/bot/roads.hpp"
#include "games/quest/rules/travel.hpp"
#include "quest/world/shipped.hpp"

namespace quest {
namespace {

std::vector<Ref<Map>> maps_of(Setting setting) {
  std::vector<Ref<Map>> maps = shipped().map.refs();
  std::erase_if(maps, [&](Ref<Map> map) { return shipped().map[map].setting != setting; });
  return maps;
}

// Those that end in a boss.
std::vector<Ref<Map>> great_dungeons() {
  std::vector<Ref<Map>> maps = maps_of(Setting::dungeon);
  std::erase_if(maps, [](Ref<Map> map) {
    return std::ranges::none_of(shipped().layout(map).things, [](const Placed& placed) {
      return placed.thing.monster && shipped().monster[*placed.thing.monster].is_boss();
    });
  });
  return maps;
}

std::vector<Waypoint> path_on(Ref<Map> map, const Flags& flags, Vec2 from, Vec2 to) {
  const Site site = fresh_site(shipped(), flags, map);
  const Stage stage(shipped(), site);
  from = glm::clamp(from, Vec2(0.6F), stage.layout.size - 0.6F);
  return find_path(stage, flags, lifted(from, floor_at(stage, from, sheer_top - 1).y),
                   {to, 1.5F, [](Vec3) { return true; }});
}

TEST(ConnectedWorld, TwoCitiesTwoVillagesAndFourteenWildsFormAWebWithLoopsAndNoHub) {
  EXPECT_EQ(maps_of(Setting::city).size(), 2U);
  EXPECT_EQ(maps_of(Setting::village).size(), 2U);
  EXPECT_GE(maps_of(Setting::wild).size(), 14U);
  int maps = 0;
  int exits = 0;
  std::set<std::string> landscapes;
  for (const Map& map : shipped().map) {
    EXPECT_LE(map.exits.size(), 3U) << map.name;
    EXPECT_TRUE(landscapes.insert(map.landscape).second) << map.name;
    maps += int{!map.is_indoors()};
    exits += static_cast<int>(map.exits.size());
  }
  EXPECT_GE(exits / 2 - maps + 1, 3) << "loops";
}

TEST(ConnectedWorld, EachWildMapHasAnEncounterASecretALandmarkAndASignpost) {
  for (const Ref<Map> map : maps_of(Setting::wild)) {
    const Layout& layout = shipped().layout(map);
    const auto is_a_find = [](const Placed& placed) {
      return placed.part != Part::lair && !placed.thing.name.empty() && placed.thing.gives != Effects{};
    };
    SCOPED_TRACE(shipped().map.id(map));
    EXPECT_GT(std::ranges::count(layout.things, Part::lair, &Placed::part), 0);
    EXPECT_GT(std::ranges::count(layout.things, Part::sign, &Placed::part), 0);
    EXPECT_TRUE(std::ranges::any_of(layout.things, is_a_find));
    EXPECT_TRUE(std::ranges::any_of(layout.scenery, &Scenery::landmark));
  }
}

TEST(SeamlessBorders, NeighboursMeetAtOneHeightInEveryExit) {
  for (const Ref<Map> map : shipped().map.refs()) {
    for (const Exit& exit : shipped().map[map].exits) {
      const Vec2 way(way_through(exit));
      for (int along = -10; along <= 10; ++along) {
        const Vec2 at = exit.at + core::perpendicular(way) * core::to_float(along);
        ASSERT_NEAR(shipped().layout(map).height.at(at),
                    shipped().layout(exit.to).height.at(at - way * map_side), 0.05)
            << shipped().map.id(map) << " to " << shipped().map.id(exit.to);
      }
    }
  }
}

struct Walk {
  Ref<Map> map;
  Vec2 at{};
  float wild_metres = 0;
  int wild_maps = 0;
};

Walk shortest_walk(Ref<Map> from, Ref<Map> to) {
  std::vector<Walk> open;
  std::set<std::pair<int, std::pair<float, float>>> seen;
  const auto pass = [&](const Exit& exit, float metres, int maps) {
    open.push_back({exit.to, exit.at - Vec2(way_through(exit)) * map_side, metres, maps});
  };
  for (const Exit& exit : shipped().map[from].exits) pass(exit, 0, 0);
  while (!open.empty()) {
    const auto nearest = std::ranges::min_element(open, {}, &Walk::wild_metres);
    const Walk walk = *nearest;
    open.erase(nearest);
    if (walk.map == to) return walk;
    if (!seen.insert({walk.map.index, {walk.at.x, walk.at.y}}).second) continue;
    const bool is_wild = shipped().map[walk.map].setting == Setting::wild;
    for (const Exit& exit : shipped().map[walk.map].exits) {
      const std::vector<Waypoint> path = path_on(walk.map, {}, walk.at, exit.at);
      EXPECT_FALSE(path.empty()) << shipped().map.id(walk.map) << " cannot be crossed";
      pass(exit, walk.wild_metres + (is_wild ? length_of(path) : 0), walk.wild_maps + int{is_wild});
    }
  }
  return {};
}

// Two whole days pass on it, so one who sets out at dawn arrives on the third.
TEST(WorldClock, TheShortestWalkBetweenTheCitiesTakesAboutEightMinutesAndTwoDays) {
  const std::vector<Ref<Map>> cities = maps_of(Setting::city);
  const Walk walk = shortest_walk(cities.at(0), cities.at(1));
  const float seconds = walk.wild_metres / shipped().tuning.run;
  RecordProperty("metres", core::round_to_int(walk.wild_metres));
  EXPECT_GE(walk.wild_maps, 6);
  EXPECT_THAT(seconds / 60, testing::AllOf(testing::Ge(8), testing::Le(9.5)));
  EXPECT_GE(core::to_ticks(seconds) * Clock::fastest / 100, 4 * Clock::half_day);
}

TEST(Taverns, EveryTownHasOneAndAPostOfficeAndAShopOpenAtAllHoursAndTheRoadHasALodge) {
  for (const Flags& hour : {Flags{}, Flags{{"night"}}}) {
    const auto has = [&](Ref<Map> map, Service service) {
      return keeper_of(shipped(), hour, map, service) != nothing;
    };
    for (const Setting setting : {Setting::city, Setting::village}) {
      for (const Ref<Map> town : maps_of(setting))
        EXPECT_TRUE(has(town, Service::tavern) && has(town, Service::post) && has(town, Service::shop))
            << shipped().map.id(town);
    }
    EXPECT_TRUE(
        std::ranges::any_of(maps_of(Setting::wild), [&](Ref<Map> map) { return has(map, Service::tavern); }));
  }
}

TEST(Dungeons, TwoHaveEightRoomsANewToolAndABossOfThreePhases) {
  ASSERT_EQ(great_dungeons().size(), 2U);
  for (const Ref<Map> map : great_dungeons()) {
    const std::vector<Placed>& things = shipped().layout(map).things;
    EXPECT_GE(shipped().map[map].rooms.size(), 8U);
    EXPECT_TRUE(std::ranges::any_of(
        things, [](const Placed& placed) { return placed.thing.gives.tool.has_value(); }));
  }
  for (const Breed& breed : shipped().monster) EXPECT_THAT(breed.phases.size(), testing::AnyOf(0U, 3U));
}

TEST(CarryLimit, EachDungeonAndSomeSideQuestsNeedADifferentSet) {
  std::set<std::set<Ref<Tool>>> dungeons;
  std::set<std::set<Ref<Tool>>> side_quests;
  for (const Errand& errand : shipped().quest) {
    for (const Goal& goal : errand.goals) {
      const std::set needs(goal.needs.begin(), goal.needs.end());
      if (!needs.empty() && std::ranges::count(great_dungeons(), goal.map) > 0) dungeons.insert(needs);
      if (!needs.empty() && !errand.chapter) side_quests.insert(needs);
    }
  }
  EXPECT_GE(dungeons.size(), 2U);
  EXPECT_GE(side_quests.size(), 2U);
}

TEST(NeverStranded, AnyRoomThatIsReachedCanBeWalkedToAndFromWithNoTools) {
  for (const Ref<Map> map : maps_of(Setting::dungeon)) {
    const Layout& layout = shipped().layout(map);
    const std::vector<Room>& rooms = shipped().map[map].rooms;
    Flags solved;
    for (int room = 0; room < std::ssize(rooms); ++room) {
      const Vec2 entrance = layout.rooms[room].entrance;
      EXPECT_FALSE(path_on(map, solved, entrance, layout.arrival).empty()) << "from " << rooms[room].id;
      EXPECT_FALSE(path_on(map, solved, layout.arrival, entrance).empty()) << "to " << rooms[room].id;
      solved.set(rooms[room].id);
    }
  }
}

TEST(Adventure, ItHasFourChaptersEightMonstersAndSixSideQuestsSomeOnlyAtNight) {
  EXPECT_GE(shipped().chapters.size(), 4U);
  EXPECT_GE(std::ranges::count(shipped().quest, std::optional<int>(), &Errand::chapter), 6);
  const auto is_for_the_night = [](const Errand& errand) {
    return !errand.chapter && std::ranges::count(errand.goals, Hour::night, &Goal::hour) > 0;
  };
  EXPECT_GE(std::ranges::count_if(shipped().quest, is_for_the_night), 2);
  std::set<Ref<Breed>> met;
  for (const Map& map : shipped().map) {
    for (const Placed& placed : map.layout->things) {
      if (placed.thing.monster && !shipped().monster[*placed.thing.monster].is_boss())
        met.insert(*placed.thing.monster);
    }
  }
  EXPECT_GE(met.size(), 8U);
}

TEST(Adventure, TwentyFivePeopleTalkDifferentlyWithTheHourAndTheStory) {
  const auto changes = [](const Person& person) {
    bool by_hour = false;
    bool by_story = false;
    for (const Topic& topic : person.topics) {
      for (const std::string_view flag : flags_in(topic.when))
        (flag == night_flag ? by_hour : by_story) = true;
    }
    return by_hour && by_story;
  };
  EXPECT_GE(std::ranges::count_if(shipped().person, changes), 25);
}

}  // namespace
}  // namespace quest
