#include "games/trails/view/land/survey.hpp"

namespace trails::scenery {
namespace {

Stuff stuff_of(Part part) {
  if (part == Part::ground) return Stuff::ground;
  if (part == Part::block) return Stuff::block;
  return part == Part::slick ? Stuff::slick : Stuff::none;
}

// What a part at the stage's edge goes on as.
Part continued(Part part, bool below, bool above) {
  if (part == Part::veil) return Part::ground;
  if (part == Part::belt) return Part::block;
  if (is_firm(part)) return part;
  if (above) return Part::air;
  if (part == Part::spikes || part == Part::bramble) return below ? Part::ground : part;
  return part == Part::bog || (part == Part::ledge && !below) ? part : Part::air;
}

}  // namespace

Survey::Survey(const Layout& layout, int tallest_tunnel, bool outdoors)
    : size_(layout.size), span_(layout.size + 2 * margin) {
  spots_.resize(static_cast<std::size_t>(span_.x) * span_.y);
  for (int index = 0; index < std::ssize(spots_); ++index) {
    const Cell cell = cell_at(index);
    const Cell inside = glm::clamp(cell, Cell(0), size_ - 1);
    const Tile& tile = layout.tile(inside);
    const Part part = cell == inside ? tile.part : continued(tile.part, cell.y < 0, cell.y >= size_.y);
    spots_[index] = {.part = part, .way = tile.way, .stuff = stuff_of(part), .veiled = part == Part::veil};
  }
  find_veils();
  find_depths();
  find_narrows(tallest_tunnel);
  if (outdoors) find_caves();
  find_walls();
  find_ground_level();
}

float Survey::depth_at(Vec2 point) const {
  const Vec2 corner = glm::floor(point - 0.5F);
  const Vec2 share = point - 0.5F - corner;
  const auto row = [&](int up) {
    const Cell left = Cell(corner) + Cell(0, up);
    return core::mix<float>((*this)[left].depth, (*this)[left + Cell(1, 0)].depth, share.x);
  };
  return (core::mix(row(0), row(1), share.y) - 1) / 2;
}

int Survey::room(Cell from, Way way, int most) const {
  for (int cells = 0; cells < most; ++cells) {
    if ((*this)[from + step_of(way) * (cells + 1)].part != Part::air) return cells;
  }
  return most;
}

std::vector<std::vector<Cell>> Survey::regions(bool (*belongs)(const Spot&)) const {
  std::vector<std::vector<Cell>> found;
  std::vector<bool> taken(spots_.size());
  const auto take = [&](int index) {
    const bool fresh = !taken[index] && belongs(spots_[index]);
    taken[index] = true;
    return fresh;
  };
  for (int first = 0; first < std::ssize(spots_); ++first) {
    if (!take(first)) continue;
    std::vector<Cell>& region = found.emplace_back(1, cell_at(first));
    for (std::size_t next = 0; next < region.size(); ++next) {
      for (const Way way : core::enum_values<Way>) {
        const Cell beside = region[next] + step_of(way);
        if (take(index_of(beside))) region.push_back(beside);
      }
    }
  }
  return found;
}

void Survey::find_veils() {
  // Spikes and ledges in a hidden room would give it away.
  for (int index = 0; index < std::ssize(spots_); ++index) {
    Spot& spot = spots_[index];
    if (spot.part == Part::air || is_firm(spot.part)) continue;
    const auto touches = [&](Part part) {
      return std::ranges::any_of(core::enum_values<Way>, [&](Way way) {
        return (*this)[cell_at(index) + step_of(way)].part == part;
      });
    };
    spot.veiled = spot.veiled || (touches(Part::veil) && !touches(Part::air));
  }
  veils_ = regions([](const Spot& spot) { return spot.veiled; });
  for (const std::vector<Cell>& veil : veils_) {
    int blocks_ahead = 0;
    for (const Cell cell : veil) {
      for (const Way way : core::enum_values<Way>) {
        const Part beside = (*this)[cell + step_of(way)].part;
        blocks_ahead += int{beside == Part::block} - int{beside == Part::ground};
      }
    }
    for (const Cell cell : veil)
      spots_[index_of(cell)].stuff = blocks_ahead > 0 ? Stuff::block : Stuff::ground;
  }
}

// A step counts 2 and a diagonal one 3, in one sweep from each end.
void Survey::find_depths() {
  constexpr int deepest = 2 * margin;
  for (Spot& spot : spots_) spot.depth = spot.stuff == Stuff::none ? 0 : deepest;
  const auto relax = [&](int index, int sense) {
    int least = spots_[index].depth;
    for (const Cell back : {Cell(1, 0), Cell(-1, 1), Cell(0, 1), Cell(1, 1)})
      least = std::min(least, (*this)[cell_at(index) - back * sense].depth + 1 + std::abs(back.x) + back.y);
    spots_[index].depth = static_cast<std::uint8_t>(least);
  };
  const auto count = static_cast<int>(spots_.size());
  for (int index = 0; index < count; ++index) relax(index, 1);
  for (int index = count - 1; index >= 0; --index) relax(index, -1);
}

void Survey::find_narrows(int tallest_tunnel) {
  constexpr std::size_t least_mass = 48;
  std::vector<bool> massive(spots_.size());
  for (const auto& mass : regions([](const Spot& spot) { return spot.stuff != Stuff::none; })) {
    for (const Cell cell : mass) massive[index_of(cell)] = mass.size() >= least_mass;
  }
  const auto gap = [&](Cell from, Way way) {
    int cells = 0;
    while (cells < tallest_tunnel && !massive[index_of(from + step_of(way) * (cells + 1))]) ++cells;
    return cells;
  };
  for (int index = 0; index < std::ssize(spots_); ++index) {
    if (spots_[index].stuff != Stuff::none) continue;
    const Cell cell = cell_at(index);
    const int drop = std::min(gap(cell, Way::down), std::max(cell.y, 0));
    spots_[index].narrow = gap(cell, Way::up) + drop < tallest_tunnel ||
                           gap(cell, Way::left) + gap(cell, Way::right) < tallest_tunnel;
  }
}

// A cave is shut off from the sky, and most of it has earth on both sides, unlike the room under a bough.
void Survey::find_caves() {
  std::vector<Cell> earth(size_.y, Cell(size_.x, -1));  // the first and last columns of it, by row
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      if ((*this)[{x, y}].stuff == Stuff::ground) earth[y] = {std::min(earth[y].x, x), x};
    }
  }
  const auto is_sky = [&](Cell cell) { return cell.y >= size_.y; };
  const auto is_buried = [&](Cell cell) {
    return cell.y >= 0 && earth[cell.y].x < cell.x && cell.x < earth[cell.y].y;
  };
  for (const auto& cave :
       regions([](const Spot& spot) { return spot.stuff == Stuff::none && !spot.narrow; })) {
    if (std::ranges::any_of(cave, is_sky) ||
        4 * std::ranges::count_if(cave, is_buried) < 3 * std::ssize(cave))
      continue;
    for (const Cell cell : cave) spots_[index_of(cell)].walled = true;
  }
}

// Tunnels and shafts through large masses have a wall behind them. It always reaches up to a ceiling, since
// its top would look like a floor, and it has no scraps and no small holes.
void Survey::find_walls() {
  constexpr std::size_t least_wall = 14;
  for (auto index = static_cast<int>(spots_.size()) - 1; index >= 0; --index) {
    const Spot& above = (*this)[cell_at(index) + Cell(0, 1)];
    if (spots_[index].narrow && (above.walled || above.stuff != Stuff::none)) spots_[index].walled = true;
  }
  for (const auto& wall : regions([](const Spot& spot) { return spot.walled; })) {
    for (const Cell cell : wall) spots_[index_of(cell)].walled = wall.size() >= least_wall;
  }
  for (const auto& hole :
       regions([](const Spot& spot) { return spot.stuff == Stuff::none && !spot.walled; })) {
    for (const Cell cell : hole) spots_[index_of(cell)].walled = hole.size() < least_wall;
  }
  for (Spot& spot : spots_) spot.walled = spot.walled || spot.veiled;
}

void Survey::find_ground_level() {
  std::vector<int> floors;
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      if ((*this)[{x, y}].is_solid() && (*this)[{x, y + 1}].stuff == Stuff::none) floors.push_back(y + 1);
    }
  }
  if (!floors.empty()) ground_level_ = core::to_float(floors[floors.size() / 4]);
}

}  // namespace trails::scenery
