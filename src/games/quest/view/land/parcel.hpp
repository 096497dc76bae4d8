// A square of the country, built to be seen from some distance.
#pragma once

#include "games/quest/view/land/country.hpp"
#include "games/quest/view/land/figures.hpp"

namespace quest::land {

// A square in a quadtree over a tile: level 0 is the smallest, and the last is the whole tile.
struct Plot {
  static constexpr int last_level = 3;
  static constexpr float split =
      0.6F;  // on `low`, it gives way to its quarters within this share of its side

  int level = last_level;
  int x = 0;
  int y = 0;

  float side() const { return map_side / core::to_float(1 << (last_level - level)); }
  Vec2 low() const { return Vec2(x, y) * side(); }
  Vec2 high() const { return low() + side(); }
  Vec2 middle() const { return low() + side() / 2; }
  bool holds(Vec2 at) const { return Cell(glm::floor(at / side())) == Cell(x, y); }
  float distance_to(Vec2 at) const { return core::distance(at, glm::clamp(at, low(), high())); }
  Plot quarter(int index) const { return {level - 1, 2 * x + index % 2, 2 * y + index / 2}; }
  auto operator<=>(const Plot&) const = default;
};

struct Parcel {
  gfx::SharedMesh ground;
  gfx::SharedMesh water;
  std::vector<gfx::SharedMesh> stones;  // of roads and paving, for close by
  std::vector<Standing> scenery;
  std::vector<Standing> cover;
};

constexpr float mingling = 14;       // on each side of a border, for soil and plants
constexpr float road_mingling = 70;  // wider, since a road has one colour in each plot

// The map's scenery and the landscape's plants, but for landmarks. `margin` takes in those just outside.
std::vector<Standing> scenery_in(const Country& country, Figures& figures, const Plot& plot, float margin);
std::vector<Standing> cover_in(const Country& country, Figures& figures, const Plot& plot);

// The ground is darker under the `scenery`.
void add_soil(gfx::MeshBuilder& mesh, const Country& country, const Plot& plot,
              std::span<const Standing> scenery);
// Open water has no shore to follow.
gfx::SharedMesh water_in(const Country& country, const Plot& plot, bool is_open_water);

void add_bridges(gfx::MeshBuilder& mesh, const Country& country, const Plot& plot);
std::vector<gfx::SharedMesh> stones_in(const Country& country, const Plot& plot);

}  // namespace quest::land
