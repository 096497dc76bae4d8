#include "trails/tiled/maps.hpp"

namespace trails::tiled_test {
namespace {

using testing::ElementsAre;

TEST(TiledMaps, EveryEncodingGivesTheSameStage) {
  EXPECT_EQ(read(room()).picture(), room_picture);
  std::string elements;
  for (const std::uint32_t id : room_numbers())
    elements += id == 0 ? "<tile/>" : fmt::format(R"(<tile gid="{}"/>)", id);
  EXPECT_EQ(read(tmx(layer(elements, ""))).picture(), room_picture);
  EXPECT_EQ(read(tmj(fmt::format(R"({{"type": "tilelayer", "data": [{}]}})", room_ids))).picture(),
            room_picture);
  for (const std::string_view method : {"", "zlib", "gzip", "zstd"}) {
    EXPECT_EQ(read(tmx(packed_layer(room_numbers(), method))).picture(), room_picture) << method;
    const std::string json =
        fmt::format(R"({{"type": "tilelayer", "encoding": "base64", "compression": "{}", "data": "{}"}})",
                    method, packed_in_base64(room_numbers(), method));
    EXPECT_EQ(read(tmj(json)).picture(), room_picture) << method;
  }
}

TEST(TiledMaps, TheWayThatTextIsSavedMakesNoDifference) {
  for (const std::string& map :
       {room(), tmj(fmt::format(R"({{"type": "tilelayer", "data": [{}]}})", room_ids))}) {
    std::string windows = "\xEF\xBB\xBF";
    std::string wide = "\xFF\xFE";
    for (const char letter : map) {
      windows += letter == '\n' ? "\r\n" : std::string(1, letter);
      wide += {letter, '\0'};
    }
    EXPECT_EQ(read(windows).picture(), room_picture);
    EXPECT_EQ(read(wide).picture(), room_picture);
  }
  EXPECT_EQ(read(room(objects(R"(<object class=" Tick Block" x="20" y="4"/>)"))).picture(),
            ".1..\nS..E\n####\n");
}

TEST(TiledMaps, SeveralTilesetsComeFromFilesOfEitherFormat) {
  const Files files{{"sets/a.tsx", R"(<tileset><tile id="0" type="ember"/></tileset>)"},
                    {"maps/b.tsj", R"({"type": "tileset", "tiles": [{"id": 1, "class": "bog"}]})"}};
  const std::string sets =
      R"(<tileset firstgid="9" source="../sets/a.tsx"/><tileset firstgid="20" source="b.tsj"/>)";
  EXPECT_EQ(read(tmx(sets + layer("0,9,0,0, 2,0,0,3, 1,21,20,1")), files).picture(), ".*..\nS..E\n#~##\n");
}

TEST(TiledMaps, FlipsAndRotationsTurnAPartsWay) {
  const auto way_of = [](Part part, std::uint32_t id) {
    return read(tmx(layer(fmt::format("0,{},0,0, 2,0,0,3, 1,1,1,1", id)))).entry(part).way;
  };
  EXPECT_EQ(way_of(Part::spikes, 4), std::nullopt);
  EXPECT_EQ(way_of(Part::spikes, 4 | upside_down), Way::down);
  EXPECT_EQ(way_of(Part::spikes, 4 | diagonal | across), Way::right);
  EXPECT_EQ(way_of(Part::spikes, 4 | diagonal | upside_down), Way::left);
  EXPECT_EQ(way_of(Part::belt, 5), Way::right);
  EXPECT_EQ(way_of(Part::belt, 5 | across), Way::left);
  EXPECT_EQ(way_of(Part::beetle, 7 | across), Way::right);
  EXPECT_EQ(way_of(Part::ground, 1 | diagonal | across | 1U << 28U), std::nullopt);

  const Read turned =
      read(room(objects(R"(<object gid="8" x="16" y="0" width="16" height="16" rotation="90"/>)")));
  EXPECT_EQ(turned.picture(), ".!..\nS..E\n####\n");
  EXPECT_EQ(turned.entry(Part::spring).way, Way::right);
}

TEST(TiledMaps, AnInfiniteMapIsAsLargeAsWhatItHolds) {
  const auto infinite = [](std::string_view left) {
    return read(tmx(layer(fmt::format(R"(<chunk x="0" y="-3" width="3" height="3">0,0,0, 0,3,0, 1,1,0</chunk>
                                         <chunk x="-3" y="-3" width="3" height="3">{}</chunk>)",
                                      left)) +
                        layer(""),
                    R"(width="30" height="20" infinite="1")"))
        .picture();
  };
  EXPECT_EQ(infinite("0,0,0, 0,2,0, 0,1,1"), "S..E\n####\n");
  // Ground in the top row would rise for ever.
  EXPECT_EQ(infinite("0,0,1, 0,2,0, 0,1,1"), "....\n....\n....\n....\n....\n....\n.#..\nS..E\n####\n");
  const std::string json =
      R"({"type": "tilelayer", "chunks": [{"x": -16, "y": -16, "width": 2, "height": 2, "data": [2, 3, 1, 1]}]})";
  EXPECT_EQ(read(tmj(json, R"("infinite": true)")).picture(), "SE\n##\n");
}

TEST(TiledMaps, TheOffsetsOfNestedGroupsAddUp) {
  const std::string inner =
      layer("1,0,0,0, 0,0,0,0, 0,0,0,0") + objects(R"(<object type="ember" x="4" y="20"/>)");
  const auto nested = [&](int offset) {
    return read(
               room(fmt::format(
                   R"(<group offsetx="{}" offsety="16"><group offsetx="16" offsety="-16">{}</group></group>)",
                   offset, inner)))
        .picture();
  };
  EXPECT_EQ(nested(16), "..#.\nS.*E\n####\n");
  EXPECT_EQ(nested(-32), "#....\n*S..E\n.####\n");
}

TEST(TiledMaps, ATileObjectIsAnchoredAtItsBottomLeftUnlessItsTilesetSaysOtherwise) {
  EXPECT_EQ(
      read(room(objects(
               R"(<object gid="7" x="16" y="32"/><object gid="1" x="16" y="16" width="32" height="16"/>)")))
          .picture(),
      ".##.\nSb.E\n####\n");
  const std::string centred =
      R"(<tileset firstgid="9" objectalignment="center"><tile id="0" type="orb"/></tileset>)";
  EXPECT_EQ(
      read(room(centred + objects(R"(<object gid="9" x="24" y="8" width="16" height="16"/>)"))).picture(),
      ".O..\nS..E\n####\n");
}

TEST(TiledMaps, AnObjectOverridesItsTemplateWhichOverridesItsTile) {
  const Files files{
      {"maps/kit/p.tx",
       R"(<template><tileset firstgid="3" source="own.tsx"/><object gid="3" width="32" height="16">
                         <properties><property name="seconds" value="7"/><property name="phase" value="0.5"/></properties></object></template>)"},
      {"maps/kit/own.tsx",
       R"(<tileset><tile id="0" type="platform"><properties><property name="seconds" value="2"/>
                         <property name="radius" value="3"/></properties></tile></tileset>)"},
      {"maps/w.tj", R"({"type": "template", "object": {"type": "wisp"}})"}};
  const Read map =
      read(room(objects(R"(<object template="kit/p.tx" x="16" y="16">)" + property("Phase", "0.25") +
                        R"(</object><object template="w.tj" x="24" y="24"/>)")),
           files);
  EXPECT_EQ(map.picture(), ".--.\nSw.E\n####\n");
  const Entry platform = map.entry(Part::platform);
  EXPECT_EQ(platform.radius, 3);
  EXPECT_EQ(platform.seconds, 7);
  EXPECT_EQ(platform.phase, 0.25F);
}

TEST(TiledMaps, ALineGivesAPath) {
  const Read map = read(
      room(objects(R"(<object id="1" type="gear" x="24" y="8"><polyline points="0,0 32,0 32,-24"/></object>
      <object id="2" x="0" y="0"><polygon points="8,8 24,8 24,24"/></object><object type="moth" x="40" y="8">)" +
                   property("path", "2") + R"(</object><object type="tube" x="56" y="8">)" +
                   property("path", "[[-3, 0]]") + "</object>")));
  EXPECT_EQ(map.picture(), ".Gm@\nS..E\n####\n");
  EXPECT_THAT(map.entry(Part::gear).path, ElementsAre(Vec2(2, 0), Vec2(2, 1.5F)));
  EXPECT_FALSE(map.entry(Part::gear).loop);
  EXPECT_THAT(map.entry(Part::moth).path, ElementsAre(Vec2(1, 0), Vec2(1, -1)));
  EXPECT_TRUE(map.entry(Part::moth).loop);
  EXPECT_THAT(map.entry(Part::tube).path, ElementsAre(Vec2(-3, 0)));
}

TEST(TiledMaps, ARowOfPlatformTilesIsOnePlatform) {
  const Read map = read(tmx(layer("6,6,6,0, 2,0,0,3, 1,1,1,1")));
  EXPECT_EQ(map.entry(Part::platform).width, 3);
  EXPECT_EQ(map.entry(Part::platform).seconds, 6);
}

TEST(TiledMaps, RectanglesFillCellsAndPointsStandOnTheFloor) {
  const Read map = read(tmx(objects(R"(<object type="ground" x="0" y="32" width="64" height="16"/>
      <object type="start" x="8" y="32"><point/></object><object type="exit" x="48" y="0" width="16" height="32"/>
      <object type="sign" x="16" y="16" width="16" height="16"><text>Zoë &amp; 12</text></object>
      <object x="0" y="0" width="64" height="16"/>)")));
  EXPECT_EQ(map.picture(), "....\nS@.E\n####\n");
  EXPECT_EQ(map.entry(Part::sign).text, "Zoë & 12");
}

TEST(TiledMaps, TheMapsPropertiesDescribeTheStage) {
  const Read map =
      read(room(R"(<properties><property name="name" value="1999"/><property name="place" value="Marsh"/>
      <property name="time_goal" type="int" value="12"/><property name="tempo" value="2.5"/><property name="tide_way" value="up"/>
      <property name="dark" type="bool" value="true"/><property name="tmpo" value="1"/></properties>)"));
  EXPECT_EQ(map.errors, "");
  const Stage stage = map.stage.value_or(Stage{});
  EXPECT_EQ(stage.name, "1999");
  EXPECT_EQ(stage.place, rulebook().content.place.find("marsh"));
  EXPECT_EQ(stage.time_goal, 12);
  EXPECT_EQ(stage.tempo, 2.5F);
  EXPECT_TRUE(stage.dark);
  EXPECT_EQ(stage.tide.value_or(Tide{}).way, Way::up);
  EXPECT_THAT(map.warnings, HasSubstr("'tmpo' is ignored; did you mean 'tempo'"));
}

TEST(TiledMaps, TheShippedTilesetHasEveryPart) {
  const std::string tileset = platform::read_file(example("parts.tsx"), 1U << 20U);
  for (const Part part : core::enum_values<Part>) {
    if (part == Part::seed) continue;
    EXPECT_THAT(tileset, HasSubstr(fmt::format("type=\"{}\"", core::name_of(part))));
  }
}

}  // namespace
}  // namespace trails::tiled_test
