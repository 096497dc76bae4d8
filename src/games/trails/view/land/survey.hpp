// A stage's grid as the scenery sees it: going on for ever, and knowing what lies deep, sheltered or hidden.
#pragma once

#include "games/trails/rules/stage/layout.hpp"

namespace trails::scenery {

// What a cell looks to be made of. A veil has the stuff that is around it.
enum class Stuff : std::uint8_t { none, ground, block, slick };

struct Spot {
  Part part = Part::air;
  Way way = Way::up;
  Stuff stuff = Stuff::none;
  bool veiled = false;
  bool narrow = false;     // part of a tunnel or a shaft
  bool walled = false;     // has a wall behind it
  std::uint8_t depth = 0;  // half cells to the nearest one that looks open

  bool is_solid() const { return stuff != Stuff::none && !veiled; }
};

class Survey {
 public:
  // Beyond this many cells outside the stage, nothing changes any more.
  static constexpr int margin = 6;

  // A passage that is taller than `tallest_tunnel` cells shows the backdrop, and not a wall. `outdoors`, a
  // cave of any size has a wall if only narrower ways lead into it.
  Survey(const Layout& layout, int tallest_tunnel, bool outdoors);

  const Spot& operator[](Cell cell) const { return spots_[index_of(cell)]; }
  // Metres from a point to open air, roughly.
  float depth_at(Vec2 point) const;
  // How many cells of plain air follow `from`, up to `most`.
  int room(Cell from, Way way, int most) const;

  Cell size() const { return size_; }
  // The cells of each hidden room.
  const std::vector<std::vector<Cell>>& veils() const { return veils_; }
  // The height of the lower floors.
  float ground_level() const { return ground_level_; }

 private:
  int index_of(Cell cell) const {
    const Cell within = glm::clamp(cell + margin, Cell(0), span_ - 1);
    return within.y * span_.x + within.x;
  }
  Cell cell_at(int index) const { return Cell(index % span_.x, index / span_.x) - margin; }
  std::vector<std::vector<Cell>> regions(bool (*belongs)(const Spot&)) const;
  void find_veils();
  void find_depths();
  void find_narrows(int tallest_tunnel);
  void find_caves();
  void find_walls();
  void find_ground_level();

  Cell size_;
  Cell span_;  // with the margins
  std::vector<Spot> spots_;
  std::vector<std::vector<Cell>> veils_;
  float ground_level_ = 0;
};

}  // namespace trails::scenery
