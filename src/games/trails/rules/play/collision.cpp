// Only a cell that Pip is entering can stop it, so a block that appears around Pip traps nobody.
#include "games/trails/rules/play/mechanics.hpp"

namespace trails {
namespace {

bool solid_at(const Turn& turn, Cell cell) {
  const Tile& tile = turn.layout.tile(cell);
  return tile.part != Part::air && is_solid(turn.layout, turn.life, tile);
}

bool bears_weight(const Turn& turn, Cell cell) {
  return solid_at(turn, cell) ||
         (turn.layout.tile(cell).part == Part::ledge && turn.moves.steer != Steer::down && cell.y >= 0);
}

// The cells of the body's bottom left and top right corners. It is never more than two cells each way.
inline std::pair<Cell, Cell> cells_of(const Box& body) {
  return {cell_of(body.low), cell_of(body.high - 1)};
}

bool has_room(const Turn& turn, Point feet) {
  const auto [low, high] = cells_of(Box::standing(feet, turn.tuning.body));
  return !solid_at(turn, low) && !solid_at(turn, high) && !solid_at(turn, {low.x, high.y}) &&
         !solid_at(turn, {high.x, low.y});
}

// Moves Pip round a corner, if it is `offset` away and that is no more than `most`.
bool slip_past(const Turn& turn, Point goal, Point offset, Span most) {
  if (std::abs(offset.x + offset.y) > most || !has_room(turn, goal + offset)) return false;
  turn.life.pip.at = goal + offset;
  return true;
}

}  // namespace

bool shift_across(const Turn& turn, Span distance) {
  Pip& pip = turn.life.pip;
  const Box body = turn.body();
  const auto [low, high] = cells_of(body);
  const int column = cell_of((distance > 0 ? body.high.x - 1 : body.low.x) + distance);
  if (column == (distance > 0 ? high.x : low.x) ||
      (!solid_at(turn, {column, low.y}) && !solid_at(turn, {column, high.y}))) {
    pip.at.x += distance;
    return true;
  }
  const Point up{0, (low.y + 1) * cell_size - pip.at.y};
  if (slip_past(turn, pip.at + Point(distance, 0), up, turn.tuning.step_up)) return true;
  pip.at.x += distance > 0 ? column * cell_size - body.high.x : (column + 1) * cell_size - body.low.x;
  return false;
}

bool shift_up(const Turn& turn, Span distance) {
  Pip& pip = turn.life.pip;
  const Box body = turn.body();
  const auto [low, high] = cells_of(body);
  const int row = cell_of(body.high.y - 1 + distance);
  if (row == high.y || (!solid_at(turn, {low.x, row}) && !solid_at(turn, {high.x, row}))) {
    pip.at.y += distance;
    return true;
  }
  const Point goal = pip.at + Point(0, distance);
  const Span edge = high.x * cell_size;
  for (const Span aside : {edge - body.high.x, edge - body.low.x}) {
    if (low.x != high.x && slip_past(turn, goal, {aside, 0}, turn.tuning.nudge)) return true;
  }
  pip.at.y += row * cell_size - body.high.y;
  return false;
}

bool shift_down(const Turn& turn, Span distance) {
  Pip& pip = turn.life.pip;
  const auto [low, high] = cells_of(turn.body());
  const int row = cell_of(pip.at.y - distance);
  const bool free = row == low.y || (!bears_weight(turn, {low.x, row}) && !bears_weight(turn, {high.x, row}));
  pip.at.y = free ? pip.at.y - distance : low.y * cell_size;
  return free;
}

const Tile& tile_underfoot(const Turn& turn) {
  const Point feet = turn.life.pip.at;
  const auto [low, high] = cells_of(turn.body());
  const Cell middle = cell_of(feet - Point(0, 1));
  return turn.layout.tile(bears_weight(turn, middle) ? middle : Cell(low.x + high.x - middle.x, middle.y));
}

const Tile* wall_beside(const Turn& turn, int side, Span reach) {
  const Box body = turn.body();
  const auto [low, high] = cells_of(body);
  const int column = cell_of(side > 0 ? body.high.x + reach : body.low.x - 1 - reach);
  if (column == (side > 0 ? high.x : low.x)) return nullptr;
  for (const int row : {high.y, low.y}) {
    const Tile& tile = turn.layout.tile({column, row});
    if (tile.part != Part::slick && solid_at(turn, {column, row})) return &tile;
  }
  return nullptr;
}

}  // namespace trails
