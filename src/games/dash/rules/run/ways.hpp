// Ways through a track, judged by its rows alone. A way asks less than the runner can do at any speed that
// the rules allow: a whole clear row for each lane change, and two clear rows before each jump, slide or
// spring.
#pragma once

#include "games/dash/rules/run/run.hpp"

namespace dash::running {

enum class Cell : std::uint8_t {
  clear,
  jump,
  slide,
  spring,
  wall,
  onward,  // the rest of something long, which nobody enters or leaves by its side
};

constexpr int rested = 2;

// A runner who is about to cross `row`.
struct Footing {
  int row = 0;
  int lane = 0;
  int rest = rested;  // clear rows since the last that was not
};

// A value for each Footing on some rows and on the one after them.
template <class T>
class ByFooting {
 public:
  explicit ByFooting(int rows) : rows_(rows), values_(index({rows, 1, rested}) + 1) {}
  T& operator[](Footing footing) { return values_[index(footing)]; }
  const T& operator[](Footing footing) const { return values_[index(footing)]; }

 private:
  int index(Footing footing) const {
    return (std::min(footing.row, rows_) * lane_count + footing.lane + 1) * (rested + 1) + footing.rest;
  }

  int rows_;
  std::vector<T> values_;
};

// Some rows of a track. All beyond them counts as clear.
class Survey {
 public:
  // Row 0 is the one that holds `from`. A route is a wall to a runner whose `types` lack it.
  Survey(const Content& content, const Track& track, Span from, int rows, const Types& types);

  int rows() const { return static_cast<int>(cells_.size()); }
  int row_of(Span at) const;
  Cell at(int row, int lane) const { return row < rows() ? cells_[row][lane + 1] : Cell::clear; }
  bool is_clear(int first_row, int count, int lane) const;

  // Where it stands after crossing its row into `lane`, which is its own or the next, if it can.
  std::optional<Footing> cross(Footing footing, int lane) const;
  // Every Footing that can be reached from `starts` with no hit.
  std::vector<Footing> reach(std::vector<Footing> starts) const;
  bool has_way(Footing from) const;

 private:
  void mark(Span from, int count, int lane, Cell first);

  Span from_;
  std::vector<std::array<Cell, lane_count>> cells_;
};

}  // namespace dash::running
