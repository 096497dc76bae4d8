#include "games/dash/rules/run/ways.hpp"

#include "games/dash/rules/run/stride.hpp"

namespace dash::running {
namespace {

Cell cell_for(Pass pass) {
  if (pass == Pass::none) return Cell::wall;
  return pass == Pass::jump ? Cell::jump : Cell::slide;
}

}  // namespace

Survey::Survey(const Content& content, const Track& track, Span from, int rows, const Types& types)
    : from_(from - from % row_span), cells_(rows) {
  for (const Thing& thing :
       things_between(track, from_ - to_span(longest_obstacle), from_ + rows * row_span)) {
    if (thing.part == Part::spring) mark(thing.at, 1, thing.lane, Cell::spring);
    if (!thing.obstacle || thing.spent) continue;
    const Obstacle& obstacle = content.obstacle[*thing.obstacle];
    mark(thing.at, obstacle.rows(), thing.lane, cell_for(obstacle.pass));
  }
  for (const Stretch& stretch : track.stretches) {
    if (!stretch.lane) continue;
    mark(stretch.from, row_of(stretch.to) - row_of(stretch.from), *stretch.lane,
         has(types, stretch.type) ? Cell::onward : Cell::wall);
  }
}

int Survey::row_of(Span at) const {
  constexpr Span farthest_row = 1000;
  return static_cast<int>(std::clamp(at / row_span - from_ / row_span, -farthest_row, farthest_row));
}

void Survey::mark(Span from, int count, int lane, Cell first) {
  const int start = row_of(from);
  for (int row = std::max(start, 0); row < std::min(start + count, rows()); ++row)
    cells_[row][lane + 1] = row == start ? first : Cell::onward;
}

bool Survey::is_clear(int first_row, int count, int lane) const {
  for (int row = first_row; row < first_row + count; ++row) {
    if (at(row, lane) != Cell::clear) return false;
  }
  return true;
}

std::optional<Footing> Survey::cross(Footing footing, int lane) const {
  const int row = footing.row;
  const Cell cell = at(row, footing.lane);
  if (cell == Cell::clear && at(row, lane) == Cell::clear)
    return Footing{row + 1, lane, std::min(footing.rest + 1, rested)};
  if (lane != footing.lane || cell == Cell::wall) return std::nullopt;
  if (cell != Cell::onward && footing.rest < rested) return std::nullopt;
  if (cell != Cell::spring) return Footing{row + 1, lane, 0};
  // A throw is above everything, except in its first two rows and its last.
  if (at(row + 1, lane) != Cell::clear || at(row + throw_rows - 1, lane) != Cell::clear) return std::nullopt;
  return Footing{row + throw_rows, lane, 0};
}

std::vector<Footing> Survey::reach(std::vector<Footing> starts) const {
  ByFooting<char> seen(rows());
  std::vector<Footing> found = std::move(starts);
  for (std::size_t next = 0; next < found.size(); ++next) {
    const Footing footing = found[next];
    if (footing.row >= rows()) continue;
    for (int lane = std::max(footing.lane - 1, -1); lane <= std::min(footing.lane + 1, 1); ++lane) {
      const std::optional<Footing> after = cross(footing, lane);
      if (after && std::exchange(seen[*after], 1) == 0) found.push_back(*after);
    }
  }
  return found;
}

bool Survey::has_way(Footing from) const {
  return std::ranges::any_of(reach({from}), [&](Footing footing) { return footing.row >= rows(); });
}

}  // namespace dash::running
