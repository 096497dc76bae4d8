// The files that a map draws on, each read once.
#pragma once

#include <map>

#include "tiled/cells.hpp"

namespace tiled {

struct Tileset {
  std::optional<int> count;
  core::Vec2 tile_size{};
  core::Vec2 anchor{0, 1};  // the point of a tile object that its position names, in shares of its size
  std::map<GlobalId, std::shared_ptr<const Traits>> tiles;
};

// By the global id of each one's first tile.
using Tilesets = std::map<GlobalId, std::shared_ptr<const Tileset>>;

struct TileUse {
  std::shared_ptr<const Tileset> tileset;
  std::shared_ptr<const Traits> traits;
  Turn turn;
};

// Nothing if no tileset has it.
std::optional<TileUse> look_up(const Tilesets& tilesets, GlobalId id);
bool is_empty_cell(GlobalId id);
std::string describe_missing_tile(GlobalId id);

// An object with its template filled in, but not yet put anywhere. Lengths are in pixels.
struct Figure {
  std::string name;
  Shape shape = Shape::box;
  std::vector<std::shared_ptr<const Traits>> traits;
  std::optional<TileUse> tile;
  core::Vec2 size{};
  float rotation = 0;  // degrees clockwise
  std::vector<core::Vec2> points;
  std::string text;
};

class Sources {
 public:
  explicit Sources(content::ReadFile read) : read_(std::move(read)) {}

  // `kind` is "map", "tileset" or "template". The node lasts as long as this does.
  Node open(const std::string& path, const std::string& kind);
  void add_tileset(const Node& reference, Tilesets& tilesets);
  Figure figure(const Node& object, const Tilesets& tilesets);

 private:
  std::shared_ptr<const Tileset> tileset(const Node& node);
  Figure from_template(const Node& document);
  template <class T>
  const T& follow(const Node& from, const std::string& name, const std::string& kind,
                  std::map<std::string, T>& known, T (Sources::*make)(const Node&));

  content::ReadFile read_;
  std::size_t bytes_ = 0;
  std::vector<std::unique_ptr<const core::Value>> documents_;
  std::vector<std::string> chain_;  // the files that are being followed
  std::map<std::string, std::shared_ptr<const Tileset>> tilesets_;
  std::map<std::string, Figure> templates_;
};

}  // namespace tiled
