#include "trails/tiled/maps.hpp"

namespace trails::tiled_test {
namespace {

void expect_refused(const std::string& map, std::string_view message, const Files& files = {}) {
  EXPECT_THAT(read(map, files).errors, HasSubstr(message));
}

TEST(TiledMaps, AStageNeedsOneStartAndAnExit) {
  const std::string empty = tmx(layer("0,0,0,0, 0,0,0,0, 1,1,1,1"));
  expect_refused(empty, "maps/m.tmx:1: the stage has no start");
  expect_refused(empty, "maps/m.tmx:1: the stage has no exit");
  expect_refused(tmx(layer("0,0,0,0, 2,2,0,3, 1,1,1,1")),
                 "m.tmx:6: layer 'Land', tile (1, 1): a second start");
}

TEST(TiledMaps, AMistakenPartIsNamedWithItsPlace) {
  expect_refused(room(objects("\n<object id=\"7\" class=\"sprung\"/>")),
                 "m.tmx:7: layer 'Things', object 7: the class 'sprung' is no part; the nearest is 'spring'");
  expect_refused(room(objects(R"(<object id="2" type="gear">)" + property("seconds", "soon") + "</object>")),
                 "object 2: seconds: expected a number");
  expect_refused(tmx(layer(fmt::format("0,0,{},0, 2,0,0,3, 1,1,1,1", 5 | diagonal))),
                 "tile (2, 0): way: must be left or right");
  expect_refused(tmx(layer("0,9,0,0, 2,0,0,3, 1,1,1,1")), "tile (1, 0): no tileset has a tile numbered 9");
  expect_refused(room(objects(R"(<object type="bog"><polygon points="0,0 9,9"/></object>)")),
                 "bog follows no line");
  expect_refused(room(objects(R"(<object type="gear">)" + property("path", "5") + "</object>")),
                 "its path is object 5");
  expect_refused(room(property("place", "moon")), "m.tmx:6: place: there is no place 'moon'");
  EXPECT_THAT(read(room(objects(R"(<object name="orb"/>)"))).warnings, HasSubstr("should be its class"));
}

TEST(TiledMaps, OtherOrientationsAreRefusedByName) {
  for (const std::string_view name : {"isometric", "staggered", "hexagonal"}) {
    expect_refused(fmt::format(R"(<map orientation="{}"/>)", name),
                   fmt::format("its orientation is '{}'", name));
    expect_refused(fmt::format(R"({{"orientation": "{}"}})", name),
                   fmt::format("its orientation is '{}'", name));
  }
}

TEST(TiledMaps, WhatIsNoMapIsSaidToBeNone) {
  expect_refused("", "the file is empty");
  expect_refused("[stage.a]", "neither XML nor JSON");
  expect_refused("{}", "not a Tiled map");
  expect_refused("<tileset/>", "not a Tiled map: it holds a 'tileset'");
  expect_refused("<map>\n\n<layer></map>", "m.tmx:3: broken XML");
  expect_refused("{\n\"layers\": [", "broken JSON: parse error at line 2");
  expect_refused("<map>\n\xE9</map>", "m.tmx:2: this is not UTF-8");
}

TEST(TiledMaps, AMissingOrCircularFileIsNamedWhereItIsUsed) {
  const std::string tileset = room(R"(<tileset firstgid="9" source="a.tsx"/>)");
  const std::string instance = room(objects(R"(<object id="4" template="a.tx"/>)"));
  expect_refused(tileset, "m.tmx:6: cannot read the tileset 'a.tsx': maps/a.tsx: No such file");
  expect_refused(instance, "object 4: cannot read the template 'a.tx'");
  expect_refused(tileset, "a.tsx:1: broken XML", {{"maps/a.tsx", "<tileset"}});
  expect_refused(tileset, "cycle", {{"maps/a.tsx", R"(<tileset source="../maps/a.tsx"/>)"}});
  expect_refused(instance, "cycle: maps/a.tx -> maps/b.tx -> maps/a.tx",
                 {{"maps/a.tx", R"(<template><object template="b.tx"/></template>)"},
                  {"maps/b.tx", R"(<template><object template="a.tx"/></template>)"}});
  expect_refused(room(objects(R"(<object template="m.tmx"/>)")), "not a Tiled template");
}

TEST(TiledMaps, BadLayerDataIsNamed) {
  expect_refused(tmx(layer("AAAA!AAA", R"(encoding="base64")")),
                 "m.tmx:6: layer 'Land': bad base64 at '!AAA'");
  expect_refused(tmx(layer("AAAA", R"(encoding="base64")")), "wrong length: 3 bytes");
  expect_refused(tmx(layer("1,2,3")), "wrong length: 3 tiles, where 4 by 3 takes 12");
  expect_refused(tmx(layer("1,-2,3")), "item 2 of its data, '-2', is no tile's number");
  expect_refused(tmx(layer("1", R"(encoding="hex")")), "'hex' is no encoding");
  expect_refused(tmx(layer("AAAA", R"(encoding="base64" compression="lzma")")), "'lzma' is no compression");
  for (const std::string_view method : {"zlib", "gzip", "zstd"}) {
    expect_refused(tmx(packed_layer({1, 2}, method)), "wrong length: 2 tiles");
    expect_refused(tmx(packed_layer(std::vector<std::uint32_t>(100'000), method)),
                   "inflates past the limit of 48 bytes");
    expect_refused(tmx(layer(packed_in_base64(room_numbers(), method).substr(0, 20),
                             fmt::format(R"(encoding="base64" compression="{}")", method))),
                   "damaged or cut short");
  }
}

TEST(TiledMaps, WhatIsTooLargeOrTooDeepIsRefused) {
  const auto chunk_at = [](std::string_view x) {
    return tmx(
        layer(fmt::format(
            R"(<chunk x="0" y="0" width="1" height="1">1</chunk><chunk x="{}" y="0" width="1" height="1">1</chunk>)",
            x)),
        R"(infinite="1")");
  };
  expect_refused(tmx("", R"(width="2000000000" height="3")"), "'width' is 2000000000, which is out of range");
  expect_refused(tmx(layer("1"), R"(width="90000" height="90000")"), "it is 90000 by 90000 tiles");
  expect_refused(tmx("", R"(width="1001" height="3")"), "would be 1001 by 3 cells");
  expect_refused(chunk_at("-2147483648"), "a chunk: 'x' is -2147483648, which is out of range");
  expect_refused(chunk_at("5000"), "tile (5000, 0): the stage would be 5001 by 1 cells");
  expect_refused(room(objects(R"(<object id="3" x="1e8"/>)")), "object 3: it lies over 100000 tiles");
  expect_refused(room(objects(R"(<object x="nan"/>)")), "'x' must be a number");

  std::string xml;
  std::string json;
  for (int depth = 0; depth < 20'000; ++depth) {
    xml += "<group>";
    json += R"({"type": "group", "layers": [)";
  }
  for (int depth = 0; depth < 20'000; ++depth) xml += "</group>";
  expect_refused(room(xml), "nested over 12 deep");
  expect_refused(tmj(json), "nested over 32 deep");
}

void mutate(std::string& text, core::Random& random) {
  constexpr std::array<std::string_view, 12> numbers{"0",          "-1",         "1e300",       "nan",
                                                     "4294967295", "2147483648", "-2147483649", "0.5",
                                                     "",           "99999",      "536870917",   "40"};
  const auto below = [&](std::size_t count) {
    return static_cast<std::size_t>(random.below(static_cast<int>(count)));
  };
  const std::size_t at = below(text.size());
  const std::size_t digit = text.find_first_of("0123456789", at);
  const std::size_t kind = below(8);
  if (kind == 0) {
    text[at] = static_cast<char>(below(256));
  } else if (kind == 1) {
    text.erase(at, std::min(below(12), text.size() - 1));
  } else if (kind == 2) {
    const std::size_t from = below(text.size());
    text.insert(at, text.substr(from, below(40)));
  } else if (digit != text.npos) {
    text.replace(digit, text.find_first_not_of("0123456789", digit) - digit, numbers[below(numbers.size())]);
  }
}

// Under the sanitizers, this is the reader's fuzz test.
TEST(TiledMaps, AMutatedMapIsPlayableOrRefusedWithItsFile) {
  const std::string things = objects(R"(<object id="1" template="p.tx" x="16" y="16" rotation="0"/>
      <object id="2" type="gear" x="24" y="8"><polygon points="0,0 32,0 32,-24"/></object>
      <object id="3" type="crumble" x="0" y="0" width="32" height="16"/>)");
  const std::vector<std::string> maps{
      room(R"(<group offsetx="16">)" + things + "</group>"), tmx(packed_layer(room_numbers(), "zlib")),
      tmx(packed_layer(room_numbers(), "zstd")),
      tmx(layer(R"(<chunk x="-2" y="-2" width="3" height="2">2,4,3,1,5,6</chunk>)") + things,
          R"(infinite="1")"),
      tmj(fmt::format(
          R"({{"type": "tilelayer", "data": [{}], "offsety": 0}}, {{"type": "objectgroup", "objects": [
          {{"type": "moth", "x": 8, "y": 8, "polyline": [{{"x": 0, "y": 0}}, {{"x": 9, "y": 9}}],
            "properties": [{{"name": "seconds", "value": 2}}]}}]}})",
          room_ids))};
  const Files others{
      {"maps/p.tx",
       R"(<template><tileset firstgid="1" source="t.tsx"/><object gid="6" width="32" height="16"/></template>)"},
      {"maps/t.tsx", fmt::format("<tileset {}", tiles)}};
  core::Random random = core::Random::from(1);
  int playable = 0;
  constexpr int rounds = 3000;
  for (int round = 0; round < rounds; ++round) {
    std::string map = maps[round % maps.size()];
    Files files = others;
    for (int count = 0; count <= round % 3; ++count) mutate(map, random);
    if (round % 4 == 0) mutate(files[round % 8 == 0 ? "maps/p.tx" : "maps/t.tsx"], random);
    const Read result = read(map, files);
    if (!result.stage) {
      ASSERT_THAT(result.errors, testing::StartsWith("maps/")) << map;
      continue;
    }
    ++playable;
    const Course course = rulebook().content.course(*result.stage);
    ASSERT_TRUE(is_sound(course, follow(course, "r10R10"))) << map;
  }
  EXPECT_GT(playable, rounds / 20);
  EXPECT_LT(playable, rounds * 3 / 4);
}

}  // namespace
}  // namespace trails::tiled_test
