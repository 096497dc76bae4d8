#include "tiled/map.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"
#include "tiled/limits.hpp"
#include "tiled/sources.hpp"

namespace tiled {
namespace {

using core::Vec2;

Turn turned_by(Turn turn, float degrees) {
  constexpr Turn clockwise{{0, 1}, {-1, 0}};
  for (int quarters = (core::round_to_int(degrees / 90) % 4 + 4) % 4; quarters > 0; --quarters)
    turn = {clockwise(turn.x), clockwise(turn.y)};
  return turn;
}

// In pixels from its position, before it is rotated.
std::vector<Vec2> outline_of(const Figure& figure, Vec2 grid) {
  if (figure.shape == Shape::polyline || figure.shape == Shape::polygon) return figure.points;
  Vec2 size = figure.size;
  Vec2 corner{};
  if (figure.tile) {
    if (size == Vec2{}) size = figure.tile->tileset->tile_size;
    if (size == Vec2{}) size = grid;
    corner = -size * figure.tile->tileset->anchor;
  }
  return {corner, corner + Vec2(size.x, 0), corner + size, corner + Vec2(0, size.y)};
}

class MapReader {
 public:
  explicit MapReader(const content::ReadFile& read) : sources_(read) {}

  Map read(const std::string& path) {
    const Node root = sources_.open(path, "map");
    const std::string orientation = root.text("orientation");
    if (orientation.empty()) root.fail("not a Tiled map: it has no 'orientation'");
    if (!core::same_ignoring_case(orientation, "orthogonal"))
      root.fail(
          fmt::format("its orientation is {}, and only orthogonal maps can be read", in_quotes(orientation)));
    grid_ = Cell{root.required("tilewidth", 1, max_tile_side), root.required("tileheight", 1, max_tile_side)};
    map_ = {.origin = root.origin(), .traits = root.traits()};
    if (!root.flag("infinite"))
      map_.size = Cell{root.required("width", 1, max_coordinate), root.required("height", 1, max_coordinate)};
    for (const core::Value& each : root.list("tilesets")) sources_.add_tileset(root.child(each), tilesets_);
    add_layers(root, {}, 0);
    return std::move(map_);
  }

 private:
  void add_layers(const Node& group, Vec2 offset, int depth) {
    if (depth > max_nesting) group.fail(fmt::format("groups are nested over {} deep", max_nesting));
    for (const core::Value& each : group.list("layers")) {
      const Node node = group.child(each, "layer " + in_quotes(group.child(each).text("name")));
      const Vec2 own_offset = offset + node.pixels("offsetx", "offsety");
      require_near(node, own_offset / grid_);
      const std::string kind = node.text("type");
      if (kind == "group") add_layers(node, own_offset, depth + 1);
      if (kind == "tilelayer") add_tiles(node, own_offset, new_layer(node));
      if (kind == "objectgroup") add_objects(node, own_offset, new_layer(node));
    }
  }

  static void require_near(const Node& node, Vec2 place) {
    if (std::abs(place.x) > max_coordinate || std::abs(place.y) > max_coordinate)
      node.fail(fmt::format("it lies over {} tiles from the origin", max_coordinate));
  }

  Layer& new_layer(const Node& node) {
    if (map_.layers.size() == max_layers) node.fail(fmt::format("a map has at most {} layers", max_layers));
    return map_.layers.emplace_back(Layer{node.origin(), node.place()});
  }

  void add_tiles(const Node& node, Vec2 offset, Layer& layer) {
    const Cell shift{core::round_to_int(offset.x / grid_.x), core::round_to_int(offset.y / grid_.y)};
    for (const core::Value& each : node.list("chunks")) {
      const Node unplaced = node.child(each, node.place() + ", a chunk");
      const Cell corner{unplaced.required("x", -max_coordinate, max_coordinate),
                        unplaced.required("y", -max_coordinate, max_coordinate)};
      const Node chunk =
          node.child(each, fmt::format("{}, chunk ({}, {})", node.place(), corner.x, corner.y));
      add_block(chunk, node, corner + shift, layer);
    }
    // An infinite map's empty layer has neither chunks nor data.
    const core::Value* data = node.find("data");
    const auto* text = data != nullptr ? data->get<std::string>() : nullptr;
    const bool blank = data == nullptr || (text != nullptr && core::trimmed(*text).empty());
    if (!blank || (map_.size && node.find("chunks") == nullptr)) add_block(node, node, shift, layer);
    std::ranges::stable_sort(layer.tiles, {},
                             [](const Tile& tile) { return std::pair(tile.cell.y, tile.cell.x); });
  }

  void add_block(const Node& block, const Node& node, Cell corner, Layer& layer) {
    const Cell usual = map_.size.value_or(Cell{});
    const Cell size{block.whole("width", 0, max_coordinate).value_or(usual.x),
                    block.whole("height", 0, max_coordinate).value_or(usual.y)};
    cells_ += std::int64_t{size.x} * size.y;
    if (cells_ > max_cells)
      block.fail(
          fmt::format("it is {} by {} tiles, and the limit for all layers is {}", size.x, size.y, max_cells));
    const std::vector<GlobalId> ids = decode_cells(block, node, size);
    for (int at = 0; at < std::ssize(ids); ++at) {
      if (is_empty_cell(ids[at])) continue;
      const Cell cell = corner + Cell(at % size.x, at / size.x);
      const std::optional<TileUse> use = look_up(tilesets_, ids[at]);
      if (!use) block.fail(fmt::format("tile ({}, {}): {}", cell.x, cell.y, describe_missing_tile(ids[at])));
      if (++tiles_ > max_tiles) block.fail(fmt::format("a map has at most {} tiles", max_tiles));
      layer.tiles.push_back({cell, use->traits, use->turn});
    }
  }

  void add_objects(const Node& node, Vec2 offset, Layer& layer) {
    for (const core::Value& each : node.list("objects")) {
      if (++objects_ > max_objects) node.fail(fmt::format("a map has at most {} objects", max_objects));
      const int id = node.child(each).whole("id", 0, std::numeric_limits<int>::max()).value_or(0);
      layer.objects.push_back(
          object(node.child(each, fmt::format("{}, object {}", node.place(), id)), offset));
      layer.objects.back().id = id;
    }
  }

  Object object(const Node& node, Vec2 offset) {
    Figure figure = sources_.figure(node, tilesets_);
    if (figure.tile && figure.tile->traits) figure.traits.push_back(figure.tile->traits);
    const Vec2 position = offset + node.pixels("x", "y");
    const Vec2 across = figure.rotation == 0 ? Vec2(1, 0) : core::direction(core::radians(figure.rotation));
    std::vector<Vec2> points = outline_of(figure, grid_);
    for (Vec2& point : points) {
      point = (position + across * point.x + Vec2(-across.y, across.x) * point.y) / grid_;
      require_near(node, point);
    }
    return {.origin = node.origin(),
            .place = node.place(),
            .name = std::move(figure.name),
            .shape = figure.shape,
            .traits = std::move(figure.traits),
            .points = std::move(points),
            .text = std::move(figure.text),
            .turn = turned_by(figure.tile ? figure.tile->turn : Turn{}, figure.rotation)};
  }

  Sources sources_;
  Tilesets tilesets_;
  Vec2 grid_{1, 1};  // pixels
  Map map_;
  std::int64_t cells_ = 0;
  int tiles_ = 0;
  int objects_ = 0;
};

}  // namespace

std::optional<Map> read_map(const std::string& path, const content::ReadFile& read,
                            core::Problems& problems) {
  try {
    return MapReader(read).read(path);
  } catch (const Fault& fault) {
    problems.push_back(fault.problem);
  } catch (const core::Error& error) {
    const std::string cause = error.what();
    problems.push_back({path, 0, cause.starts_with(path + ": ") ? cause.substr(path.size() + 2) : cause});
  }
  return std::nullopt;
}

}  // namespace tiled
