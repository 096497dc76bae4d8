// Lays a dungeon's rooms into one grid of tiles.
#include "games/quest/rules/land/layout.hpp"

namespace quest {
namespace {

constexpr std::array<Cell, 4> sides{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

struct Drawing {
  explicit Drawing(const Room& drawn) : room(drawn), rows(rows_of(drawn)) {
    size.y = static_cast<int>(rows.size());
    for (const std::string_view row : rows) size.x = std::max(size.x, static_cast<int>(row.size()));
  }

  char at(Cell cell) const {
    const bool inside = cell.y >= 0 && cell.y < size.y && cell.x >= 0 && cell.x < std::ssize(rows[cell.y]);
    return inside ? rows[cell.y][cell.x] : ' ';
  }

  void for_cells(const auto& visit) const {
    for (int y = 0; y < size.y; ++y) {
      for (int x = 0; x < size.x; ++x) visit(Cell(x, y));
    }
  }

  const Room& room;
  std::vector<std::string_view> rows;
  Cell size{};
};

Tile tile_for(const Content& content, const Room& room, char letter) {
  if (letter == ' ') return {};
  if (letter == mark::wall) return {Terrain::wall};
  if (letter == mark::pit) return {Terrain::pit};
  if (letter == mark::pool) return {Terrain::pool};
  if (letter >= '1' && letter <= '4') return {Terrain::floor, static_cast<std::uint8_t>(letter - '0')};
  const auto thing = std::ranges::find(room.things, std::string_view(&letter, 1), &Thing::mark);
  if (thing == room.things.end()) return {Terrain::floor};
  const Part part = content.kind[thing->kind].part;
  const bool sails = part == Part::lift && Vec2(thing->by) != Vec2(0);
  if (part != Part::bridge && !sails) return {Terrain::floor, static_cast<std::uint8_t>(thing->level)};
  return {room.grid.find(mark::pool) == std::string::npos ? Terrain::pit : Terrain::pool};
}

// A gate lies across its passage. Anything else has its back to the highest tile beside it.
Vec2 natural_facing(const Layout& layout, const Drawing& drawing, Cell cell, Part part) {
  const auto top = [&](Cell side) { return layout.tile(drawing.room.at + cell + side).top(); };
  const auto closes = [&](Cell side) {
    return top(side) == sheer_top || drawing.at(cell + side) == drawing.at(cell);
  };
  if (part == Part::gate) return closes({-1, 0}) && closes({1, 0}) ? Vec2(0, 1) : Vec2(1, 0);
  const auto height = [&](Cell side) {
    return part == Part::ladder && top(side) == sheer_top ? pit_floor : top(side);
  };
  return -Vec2(*std::ranges::max_element(sides, {}, height));
}

void place_things(const Content& content, const Drawing& drawing, int room, Layout& layout) {
  for (const Thing& thing : drawing.room.things) {
    drawing.for_cells([&](Cell cell) {
      if (drawing.at(cell) != thing.mark.front()) return;
      const Part part = content.kind[thing.kind].part;
      const Vec2 facing = thing.turn ? facing_of(*thing.turn) : natural_facing(layout, drawing, cell, part);
      const Vec2 at = Layout::centre_of(drawing.room.at + cell) - (part == Part::ladder ? facing : Vec2(0));
      layout.things.push_back({thing, part, at, core::to_float(thing.level) * level_height, facing, room});
    });
  }
}

}  // namespace

void dig_rooms(const Content& content, const Map& map, Layout& layout) {
  const std::vector<Drawing> drawings(map.rooms.begin(), map.rooms.end());
  layout.indoors = true;
  for (const Drawing& drawing : drawings)
    layout.cells = glm::max(layout.cells, drawing.room.at + drawing.size);
  layout.size = Vec2(layout.cells) * cell_side;
  layout.tiles.resize(static_cast<std::size_t>(layout.cells.x) * layout.cells.y);
  for (const Drawing& drawing : drawings) {
    const Cell corner = drawing.room.at;
    const auto room = static_cast<std::int8_t>(layout.rooms.size());
    Chamber chamber{Vec2(corner) * cell_side, Vec2(corner + drawing.size) * cell_side};
    drawing.for_cells([&](Cell cell) {
      Tile drawn = tile_for(content, drawing.room, drawing.at(cell));
      const bool within_walls =
          cell.x > 0 && cell.y > 0 && cell.x < drawing.size.x - 1 && cell.y < drawing.size.y - 1;
      if (within_walls) drawn.room = room;
      Tile& tile = layout.tiles[(corner.y + cell.y) * layout.cells.x + corner.x + cell.x];
      if (drawn.terrain > Terrain::wall || drawn.terrain > tile.terrain) tile = drawn;
      if (drawing.at(cell) == mark::entrance) chamber.entrance = Layout::centre_of(corner + cell);
    });
    layout.rooms.push_back(chamber);
  }
  for (int room = 0; room < std::ssize(drawings); ++room) place_things(content, drawings[room], room, layout);
  layout.arrival = layout.rooms.front().entrance;
}

}  // namespace quest
