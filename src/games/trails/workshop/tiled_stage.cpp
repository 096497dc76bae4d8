// Lays a Tiled map's tiles and objects out as a stage's grid and legend.
#include <fmt/format.h>

#include "games/trails/rules/stage/stage.hpp"
#include "games/trails/workshop/tiled_parts.hpp"
#include "games/trails/workshop/workshop.hpp"

namespace trails {
namespace {

// A part, and the cells that it covers in the map's own coordinates.
struct Placing {
  std::shared_ptr<const Recipe> recipe;
  Box cells;
  const tiled::Layer* layer;
  const tiled::Object* object = nullptr;

  Spot spot() const {
    return object != nullptr ? Spot{object->origin, object->place} : spot_of(*layer, cells.low);
  }
};

bool has_a_width(Part part) {
  return part == Part::platform || part == Part::raft || part == Part::wind || part == Part::piston;
}

bool stands(Part part) {
  return (part >= Part::start && part <= Part::sign) || part == Part::spring || part == Part::beetle ||
         part == Part::burr || part == Part::hopper || part == Part::boar;
}

Cell cell_under(Vec2 place) {
  return cell_of(to_point(place));
}

// Those whose centres it holds, or else the one under its own centre.
Box cells_covered(const tiled::Object& object) {
  Vec2 low = object.points.front();
  Vec2 high = low;
  for (const Vec2 corner : object.points) {
    low = glm::min(low, corner);
    high = glm::max(high, corner);
  }
  Box cells{cell_under(low + 0.5F), cell_under(high + 0.5F)};
  const Cell middle = cell_under((low + high) / 2.0F);
  for (const int axis : {0, 1}) {
    if (cells.high[axis] > cells.low[axis]) continue;
    cells.low[axis] = middle[axis];
    cells.high[axis] = middle[axis] + 1;
  }
  return cells;
}

Box cells_for(Part part, const tiled::Object& object) {
  if (is_line(object)) return {cell_under(object.points.front()), cell_under(object.points.front()) + 1};
  const Box covered = cells_covered(object);
  if (fills_cell(part)) return covered;
  Cell cell = covered.low + (covered.high - covered.low - 1) / 2;
  if (stands(part)) cell.y = covered.high.y - 1;
  if (has_a_width(part)) return {{covered.low.x, cell.y}, {covered.high.x, cell.y + 1}};
  return {cell, cell + 1};
}

void place_tile(Placing tile, std::vector<Placing>& placings) {
  Placing* last = placings.empty() ? nullptr : &placings.back();
  if (has_a_width(tile.recipe->part) && last != nullptr && last->recipe == tile.recipe &&
      last->layer == tile.layer && last->cells.high == tile.cells.high - Cell(1, 0)) {
    last->cells.high = tile.cells.high;
  } else {
    placings.push_back(std::move(tile));
  }
}

std::vector<Placing> placings_in(const Kit& kit, const tiled::Map& map, Remarks& remarks) {
  Cookbook cookbook(kit, map, remarks);
  std::vector<Placing> placings;
  for (const tiled::Layer& layer : map.layers) {
    for (const tiled::Tile& tile : layer.tiles) {
      if (remarks.full()) break;
      if (auto recipe = cookbook.of_tile(layer, tile))
        place_tile({std::move(recipe), {tile.cell, tile.cell + 1}, &layer}, placings);
    }
    for (const tiled::Object& object : layer.objects) {
      if (remarks.full()) break;
      if (const auto recipe = cookbook.of_object(object))
        placings.push_back({recipe, cells_for(recipe->part, object), &layer, &object});
    }
  }
  return placings;
}

std::int64_t area_of(const Box& box) {
  return std::int64_t{box.high.x - box.low.x} * (box.high.y - box.low.y);
}

bool fits(const Box& box, const Spot& spot, Remarks& remarks) {
  const Cell size = box.high - box.low;
  if (size.x <= longest_side && size.y <= longest_side && area_of(box) <= most_cells) return true;
  remarks.fail(spot,
               fmt::format("the stage would be {} by {} cells, and the limits are {} a side and {} in all",
                           size.x, size.y, longest_side, most_cells));
  return false;
}

// A stage's top row goes on for ever, which would make a pillar of an infinite map's highest ground.
bool needs_sky(const Box& bounds, const std::vector<Placing>& placings) {
  std::vector<bool> roofed(bounds.high.x - bounds.low.x);
  for (const Placing& each : placings) {
    if (each.cells.low.y == bounds.low.y && fills_cell(each.recipe->part))
      std::fill_n(roofed.begin() + (each.cells.low.x - bounds.low.x), each.cells.high.x - each.cells.low.x,
                  true);
  }
  return std::ranges::count(roofed, true) > 0 && std::ranges::count(roofed, false) > 0;
}

// The map's own size, and whatever lies beyond it.
std::optional<Box> bounds_of(const tiled::Map& map, const std::vector<Placing>& placings, Remarks& remarks) {
  constexpr int sky_rows = 6;
  Box bounds = map.size ? Box{{}, *map.size} : placings.empty() ? Box{} : placings.front().cells;
  if (!fits(bounds, {map.origin}, remarks)) return std::nullopt;
  for (const Placing& each : placings) {
    const Box wider = bounds.joined(each.cells);
    if (area_of(wider) > area_of(bounds) && !fits(wider, each.spot(), remarks)) return std::nullopt;
    bounds = wider;
  }
  if (!map.size && needs_sky(bounds, placings)) bounds.low.y -= sky_rows;
  return fits(bounds, {map.origin}, remarks) ? std::optional(bounds) : std::nullopt;
}

void count_ends(const tiled::Map& map, const std::vector<Placing>& placings, Remarks& remarks) {
  for (const Part part : {Part::start, Part::exit, Part::orb, Part::piece}) {
    int seen = 0;
    for (const Placing& each : placings) {
      if (each.recipe->part == part && ++seen == 2 && part != Part::exit)
        remarks.fail(each.spot(), fmt::format("a second {}; a stage has only one", core::name_of(part)));
    }
    if (seen == 0 && (part == Part::start || part == Part::exit)) {
      remarks.fail({map.origin},
                   fmt::format("the stage has no {0}; place a tile or an object of the class '{0}'",
                               core::name_of(part)));
    }
  }
}

// Of the parts that fill one cell, the top layer's stays. Things share a cell with anything.
class Easel {
 public:
  Easel(Box bounds, Remarks& remarks)
      : corner_(bounds.low),
        size_(bounds.high - bounds.low),
        cells_(static_cast<std::size_t>(area_of(bounds))),
        remarks_(remarks) {}

  void paint(const std::vector<Placing>& placings, core::Value& stage) {
    for (const Placing& each : placings) {
      if (fills_cell(each.recipe->part)) fill(each);
    }
    std::string grid;
    for (int at = 0; at < std::ssize(cells_); ++at) {
      const Placing* top = cells_[at];
      grid += top != nullptr ? top->recipe->mark.value_or('.') : '.';
      if (at % size_.x == size_.x - 1) grid += '\n';
      if (top != nullptr && !top->recipe->mark) list(*top, {at % size_.x, at / size_.x}, 1);
    }
    for (const Placing& each : placings) {
      if (!fills_cell(each.recipe->part)) list(each, footing_for(each), each.cells.high.x - each.cells.low.x);
    }
    stage.set("grid", std::move(grid)).origin = stage.origin;
    stage.set("legend", std::move(legend_)).origin = stage.origin;
  }

 private:
  void fill(const Placing& placing) {
    constexpr std::int64_t most_painted = std::int64_t{40} * most_cells;
    if (painted_ > most_painted) return;
    painted_ += area_of(placing.cells);
    if (painted_ > most_painted)
      remarks_.fail(placing.spot(), fmt::format("over {} cells are painted", most_painted));
    const Box box{placing.cells.low - corner_, placing.cells.high - corner_};
    for (int y = box.low.y; y < box.high.y; ++y)
      std::fill_n(cells_.begin() + (y * size_.x + box.low.x), box.high.x - box.low.x, &placing);
  }

  // A point that has snapped to the top edge of the floor means the cell above.
  Cell footing_for(const Placing& thing) const {
    const Cell cell = thing.cells.low - corner_;
    const Placing* floor = cells_[cell.y * size_.x + cell.x];
    const bool on_edge =
        thing.object != nullptr && std::ranges::all_of(thing.object->points, [&](Vec2 point) {
          return to_span(point.y) == thing.cells.low.y * cell_size;
        });
    return on_edge && cell.y > 0 && floor != nullptr && stands(thing.recipe->part) ? cell - Cell(0, 1) : cell;
  }

  void list(const Placing& placing, Cell cell, int width) {
    if (++listed_ == most_things + 1)
      remarks_.fail(placing.spot(),
                    fmt::format("a stage has at most {} things and turned tiles", most_things));
    if (listed_ > most_things) return;
    core::Value& entry = legend_.emplace_back(placing.recipe->entry);
    entry.origin = placing.spot().origin;
    entry.set("at", core::Value::Array{cell.x + 1, cell.y + 1});
    if (width > 1) entry.set("width", width).origin = entry.origin;
  }

  Cell corner_;
  Cell size_;
  std::vector<const Placing*> cells_;
  Remarks& remarks_;
  core::Value::Array legend_;
  std::int64_t painted_ = 0;
  int listed_ = 0;
};

core::Value heading_of(const tiled::Map& map, const std::string& name, Remarks& remarks) {
  const core::Value given = known_properties(
      map.traits,
      {"name", "about", "place", "time_goal", "tempo", "dark", "tide_way", "tide_speed", "tide_lead"},
      {map.origin}, remarks);
  core::Value stage = core::Value::Object{{"name", name}};
  stage.origin = map.origin;
  constexpr std::string_view of_tide = "tide_";
  core::Value tide;
  for (const auto& [key, value] : *given.get<core::Value::Object>()) {
    if (key.starts_with(of_tide)) {
      tide.set(key.substr(of_tide.size()), value);
    } else {
      stage.set(key, value);
    }
  }
  if (!tide.is_null()) stage.set("tide", tide);
  return stage;
}

std::string stem_of(const std::string& path) {
  const std::string name = path.substr(path.find_last_of('/') + 1);
  return name.substr(0, name.find_last_of('.'));
}

std::string id_from(std::string name) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return letter > 'z' || std::isalnum(letter) == 0; }, '_');
  return name;
}

}  // namespace

content::Converted read_tiled_stage(const Content& content, const std::string& path,
                                    const content::ReadFile& read) {
  content::Converted result;
  const std::optional<tiled::Map> map = tiled::read_map(path, read, result.errors);
  if (!map) return result;
  Remarks remarks(result);
  const std::vector<Placing> placings = placings_in(content.part, *map, remarks);
  count_ends(*map, placings, remarks);
  const std::optional<Box> bounds = bounds_of(*map, placings, remarks);
  if (!bounds) return result;
  core::Value stage = heading_of(*map, stem_of(path), remarks);
  Easel(*bounds, remarks).paint(placings, stage);
  result.tables =
      core::Value::Object{{"stage", core::Value::Object{{id_from(stem_of(path)), std::move(stage)}}}};
  return result;
}

}  // namespace trails
