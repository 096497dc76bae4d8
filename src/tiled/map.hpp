// Reads an orthogonal map of the Tiled editor, as XML or JSON, and resolves its tilesets, templates, groups
// and offsets. Lengths are in tiles, with y down.
#pragma once

#include "content/foreign.hpp"
#include "core/math.hpp"

namespace tiled {

using Cell = glm::ivec2;

// What a tile, a template or an object says that it is.
struct Traits {
  std::string type;                // its `class`, or `type`
  core::Value::Object properties;  // XML gives every value as text
};

// A tile's flips and an object's rotation, as where they send each axis.
struct Turn {
  Cell x{1, 0};
  Cell y{0, 1};

  Cell operator()(Cell direction) const { return x * direction.x + y * direction.y; }
};

struct Tile {
  Cell cell{};
  std::shared_ptr<const Traits> traits;  // null if its tileset says nothing of it
  Turn turn;
};

enum class Shape : std::uint8_t { box, tile, polyline, polygon };

struct Object {
  core::Origin origin;
  std::string place;  // "layer 'Things', object 7"
  int id = 0;
  std::string name;
  Shape shape = Shape::box;                           // a point is a box of no size
  std::vector<std::shared_ptr<const Traits>> traits;  // its own, then its template's, then its tile's
  std::vector<core::Vec2> points;                     // a line's, or else its four corners; never empty
  std::string text;
  Turn turn;  // to the nearest quarter
};

struct Layer {
  core::Origin origin;
  std::string place;        // "layer 'Ground'"
  std::vector<Tile> tiles;  // a row at a time
  std::vector<Object> objects;
};

struct Map {
  core::Origin origin;
  std::optional<Cell> size;  // none if it is infinite
  Traits traits;
  std::vector<Layer> layers;  // from the bottom up, hidden ones too
};

// Nothing if it cannot be read, which adds a problem.
std::optional<Map> read_map(const std::string& path, const content::ReadFile& read, core::Problems& problems);

}  // namespace tiled
