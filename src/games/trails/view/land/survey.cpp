#include "games/trails/view/land/survey.hpp"

namespace trails::scenery {
namespace {

using Distances = std::vector<std::uint8_t>;
constexpr std::uint8_t far_off = 40;

// Lowers each distance to what its neighbours allow, at 2 for a step and 3 for a diagonal one.
void spread(Distances& distances, Cell span) {
  const auto sweep = [&] {
    for (int y = 0; y < span.y; ++y) {
      for (int x = 0; x < span.x; ++x) {
        const int at = y * span.x + x;
        int least = distances[at];
        if (x > 0) least = std::min(least, distances[at - 1] + 2);
        if (y > 0) least = std::min(least, distances[at - span.x] + 2);
        if (y > 0 && x > 0) least = std::min(least, distances[at - span.x - 1] + 3);
        if (y > 0 && x + 1 < span.x) least = std::min(least, distances[at - span.x + 1] + 3);
        distances[at] = static_cast<std::uint8_t>(least);
      }
    }
    std::ranges::reverse(distances);
  };
  sweep();
  sweep();
}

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

Survey::Survey(const Layout& layout) : size_(layout.size), span_(layout.size + 2 * margin) {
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

void Survey::find_depths() {
  Distances depths(spots_.size());
  for (std::size_t at = 0; at < spots_.size(); ++at)
    depths[at] = spots_[at].stuff == Stuff::none ? 0 : far_off;
  spread(depths, span_);
  for (std::size_t at = 0; at < spots_.size(); ++at) spots_[at].depth = depths[at];
}

// A wall closes each gap between large masses that a ball of five cells across cannot roll into.
void Survey::find_walls() {
  constexpr int radius = 5;  // half cells
  constexpr int widest_gap = 5;
  constexpr std::size_t least_mass = 30;
  Distances to_mass(spots_.size(), far_off);
  for (const auto& mass : regions([](const Spot& spot) { return spot.stuff != Stuff::none; })) {
    if (mass.size() < least_mass) continue;
    for (const Cell cell : mass) to_mass[index_of(cell)] = 0;
  }
  spread(to_mass, span_);
  Distances to_open(spots_.size());
  for (std::size_t at = 0; at < spots_.size(); ++at) to_open[at] = to_mass[at] > radius ? 0 : far_off;
  spread(to_open, span_);

  const auto meets_mass = [&](Cell from, Way way) {
    for (int cells = 1; cells <= widest_gap; ++cells) {
      if (to_mass[index_of(from + step_of(way) * cells)] == 0) return true;
    }
    return false;
  };
  for (int index = 0; index < std::ssize(spots_); ++index) {
    Spot& spot = spots_[index];
    const Cell cell = cell_at(index);
    spot.walled = spot.veiled || (spot.stuff == Stuff::none && to_open[index] > radius &&
                                  ((meets_mass(cell, Way::up) && meets_mass(cell, Way::down)) ||
                                   (meets_mass(cell, Way::left) && meets_mass(cell, Way::right))));
  }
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
