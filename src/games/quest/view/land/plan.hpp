// A dungeon's tiles as a builder reads them.
#pragma once

#include "games/quest/view/land/landscape.hpp"

namespace quest::land {

constexpr std::array<Cell, 4> compass{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

// One side of a cell, seen from inside it.
struct Face {
  Face(Cell of, Cell towards)
      : cell(of), side(towards), right(-side.y, side.x), middle(Layout::centre_of(cell) + Vec2(side)) {}

  // `along` runs from -1 on the left to 1, and `out` into the cell.
  Vec3 at(float along, float y, float out = 0) const {
    return lifted(middle + Vec2(right) * along - Vec2(side) * out, y);
  }
  // Counts faces along a wall, the same way on both sides of a room.
  int place() const { return side.x == 0 ? cell.x : cell.y; }

  Cell cell;
  Cell side;
  Cell right;
  Vec2 middle;
};

class Plan {
 public:
  static constexpr float door_height = 4.4F;
  static constexpr float pit_depth = 8;
  static constexpr float pool_level = -0.55F;

  // Where two rooms meet.
  struct Opening {
    int from;
    int to;
    Cell cell;
  };

  explicit Plan(const Map& dungeon);

  int index(Cell cell) const { return cell.y * layout.cells.x + cell.x; }
  bool is_open(Cell cell) const { return layout.tile(cell).terrain > Terrain::wall; }
  bool is_doorway(Cell cell) const { return is_open(cell) && cells_[index(cell)].is_doorway; }
  // The room whose mesh has that cell, if it is open.
  int owner(Cell cell) const { return is_open(cell) ? cells_[index(cell)].owner : nothing; }
  std::vector<Cell> cells_of(int room) const;
  // As far down as an open cell is drawn.
  float bottom(Cell cell) const;
  float lintel(Cell doorway) const { return std::max(bottom(doorway), 0.0F) + door_height; }
  // The vault springs from the eaves, and rises with its distance from the walls.
  float vault(Cell corner) const;
  // From 0 to 1, as a hero walks from a lit room into a dark one.
  float gloom(Vec2 at) const;

  const Map& map;
  const Layout& layout;
  float eaves = 6 * level_height;
  std::vector<Opening> openings;

 private:
  struct Entry {
    int owner = nothing;
    bool is_doorway = false;
  };

  bool is_narrow(Cell cell, int widest) const;

  std::vector<Entry> cells_;
};

}  // namespace quest::land
