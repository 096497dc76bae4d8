#include "games/quest/view/land/plan.hpp"

namespace quest::land {

Plan::Plan(const Map& dungeon) : map(dungeon), layout(*dungeon.layout), cells_(layout.tiles.size()) {
  for (int at = 0; at < std::ssize(cells_); ++at) {
    const Cell cell(at % layout.cells.x, at / layout.cells.x);
    if (!is_open(cell)) continue;
    const Vec2 middle = Layout::centre_of(cell);
    const auto first = std::ranges::find_if(
        layout.rooms, [&](const Chamber& room) { return glm::clamp(middle, room.low, room.high) == middle; });
    const int room = layout.room_at(middle);
    cells_[at] = {room != nothing ? room : static_cast<int>(first - layout.rooms.begin()),
                  room == nothing && is_narrow(cell, 4)};
    eaves = std::max(eaves, bottom(cell) + 4 * level_height);
  }
  for (const Placed& placed : layout.things) {
    const Cell cell = Layout::cell_at(placed.at);
    if (placed.part == Part::gate && is_open(cell) && is_narrow(cell, 1))
      cells_[index(cell)].is_doorway = true;
  }
  for (int at = 0; at < std::ssize(cells_); ++at) {
    const Cell cell(at % layout.cells.x, at / layout.cells.x);
    for (const Cell side : compass) {
      if (is_open(cell) && is_open(cell + side) && owner(cell) != owner(cell + side))
        openings.push_back({owner(cell), owner(cell + side), cell});
    }
  }
}

// Whether it is part of a gap of no more than so many cells between walls.
bool Plan::is_narrow(Cell cell, int widest) const {
  return std::ranges::any_of(std::array{Cell(1, 0), Cell(0, 1)}, [&](Cell way) {
    int width = 1;
    for (const Cell step : {way, -way}) {
      for (Cell next = cell + step; is_open(next); next += step) ++width;
    }
    return width <= widest;
  });
}

std::vector<Cell> Plan::cells_of(int room) const {
  const Cell low = Layout::cell_at(layout.rooms[room].low);
  const Cell high = Layout::cell_at(layout.rooms[room].high);
  std::vector<Cell> cells;
  for (int y = low.y; y < high.y; ++y) {
    for (int x = low.x; x < high.x; ++x) {
      if (owner({x, y}) == room) cells.emplace_back(x, y);
    }
  }
  return cells;
}

float Plan::bottom(Cell cell) const {
  const Tile& tile = layout.tile(cell);
  return tile.terrain == Terrain::pit    ? -pit_depth
         : tile.terrain == Terrain::pool ? -level_height / 2
                                         : tile.top();
}

float Plan::vault(Cell corner) const {
  constexpr std::array rise{0.0F, 1.9F, 3.0F, 3.5F};
  const auto is_clear = [&](int reach) {
    for (int y = -reach; y < reach; ++y) {
      for (int x = -reach; x < reach; ++x) {
        if (!is_open(corner + Cell(x, y)) || is_doorway(corner + Cell(x, y))) return false;
      }
    }
    return true;
  };
  int clear = 0;
  while (clear + 1 < std::ssize(rise) && is_clear(clear + 1)) ++clear;
  return eaves + rise[clear];
}

float Plan::gloom(Vec2 at) const {
  constexpr int reach = 2;
  float dark = 0;
  float weights = 1e-6F;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Cell cell = Layout::cell_at(at) + Cell(x, y);
      if (!is_open(cell)) continue;
      const float weight = core::square(core::saturate(1 - core::distance(at, Layout::centre_of(cell)) / 4));
      weights += weight;
      if (map.rooms[owner(cell)].dark) dark += weight;
    }
  }
  return dark / weights;
}

}  // namespace quest::land
