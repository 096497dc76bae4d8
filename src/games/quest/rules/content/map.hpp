// A map as its maker writes it. Places are [x, z] in metres from its north-west corner, and a third number is
// a height.
#pragma once

#include <memory>

#include "games/quest/rules/content/things.hpp"

namespace quest {

constexpr float map_side = 224;  // out of doors
constexpr float cell_side = 2;
constexpr float level_height = 1.6F;
constexpr int most_cells = 200;  // along a dungeon's side

DW_ENUM(Setting, wild, village, city, dungeon)
DW_ENUM(Cover, road, paving, field)

// Land that can be walked, along a curve through its points. Hills close in around it.
struct Vale {
  std::vector<Vec3> points;
  float width = 24;
  float road = 0;  // the width of one along its middle
};
DW_FIELDS(Vale, points, width, road)
void check(const Vale& vale, core::Check& that);

// The heights are those of its surface.
struct Water {
  std::vector<Vec3> points;
  float width = 10;
  float bank = 4;  // from its edge to its full depth
};
DW_FIELDS(Water, points, width, bank)
void check(const Water& water, core::Check& that);

struct Patch {
  std::vector<Vec2> points;
  float width = 4;
  Cover cover = Cover::road;
};
DW_FIELDS(Patch, points, width, cover)
void check(const Patch& patch, core::Check& that);

struct Hill {
  Vec2 at{};
  float radius = 20;
  float height = 4;
  bool crag = false;  // too steep to walk on
};
DW_FIELDS(Hill, at, radius, height, crag)
void check(const Hill& hill, core::Check& that);

// Each end rests on the land.
struct Bridge {
  Vec2 from{};
  Vec2 to{};
  float width = 4;
};
DW_FIELDS(Bridge, from, to, width)
void check(const Bridge& bridge, core::Check& that);

// Scenery. With a `size` or a `radius` it is in the way, and with a `height` as well it can be stood on.
struct Prop {
  core::ModelId model;
  Vec2 at{};
  float turn = 0;
  float scale = 1;
  Vec2 size{};
  float radius = 0;
  float height = 0;
  int count = 1;
  std::optional<Vec2> to;  // the copies stand in a row from `at` to here
  float spread = 0;        // or are strewn this far around it, off the roads and clear of things
  bool landmark = false;   // seen from other maps
};
DW_FIELDS(Prop, model, at, turn, scale, size, radius, height, count, to, spread, landmark)
void check(const Prop& prop, core::Check& that);

// A gap in the map's edge. The map beyond has one at the same point.
struct Exit {
  Ref<Map> to;
  Vec2 at{};
};
DW_FIELDS(Exit, to, at)
void check(const Exit& exit, core::Check& that);

// Once it is solved its machines stay on, its traps off and its obstacles gone, so that the way back is open.
struct Room {
  std::string id;  // the flag that says that it is solved
  std::string name;
  std::string hint;
  Cell at{};  // of its grid's corner in the dungeon's. Rooms share walls, and a gap in either is a doorway.
  std::string grid;
  std::vector<Thing> things;
  std::vector<Prop> props;  // placed in cells, from the grid's corner
  Condition solved;
  std::optional<Condition> after;  // it can be reached; unless given, the room before it is solved
  bool dark = false;
  Effects gives;
  std::vector<Step> solution;
};
DW_FIELDS(Room, id, name, hint, at, grid, things, props, solved, after, dark, gives, solution)
void check(const Room& room, core::Check& that);

// A grid's marks that are not things.
namespace mark {
constexpr char wall = '#';
constexpr char floor = '.';
constexpr char pit = '_';
constexpr char pool = '~';  // a pit, to look at
constexpr char entrance = '@';
constexpr std::string_view plain = "#._~@ 1234";
}  // namespace mark

std::vector<std::string_view> rows_of(const Room& room);

struct Layout;

struct Map {
  static constexpr std::string_view table = "map";
  std::string name;
  std::string about;
  Setting setting = Setting::wild;
  std::string landscape;     // the look's scene
  std::optional<Cell> tile;  // in the overworld, with y to the south
  Vec2 rim{12, 16};          // how high the land rises around the vales, and over what distance
  float rolling = 1;         // the height of its swells
  std::vector<Vale> vales;
  std::vector<Water> waters;
  std::vector<Patch> patches;
  std::vector<Hill> hills;
  std::vector<Bridge> bridges;
  std::vector<Prop> props;
  std::vector<Exit> exits;
  std::vector<Thing> things;
  std::vector<Room> rooms;
  std::vector<std::string> banter;  // what the heroes say as they cross it, while it has a chest to find

  std::shared_ptr<const Layout> layout;  // made as the content is loaded

  bool is_indoors() const { return setting == Setting::dungeon; }
};
DW_FIELDS(Map, name, about, setting, landscape, tile, rim, rolling, vales, waters, patches, hills, bridges,
          props, exits, things, rooms, banter)
void check(const Map& map, core::Check& that);

}  // namespace quest
