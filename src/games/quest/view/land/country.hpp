// The maps out of doors as one piece of land, which runs on for a tile beyond the last of them. Its points
// are in metres from the corner of tile [0, 0].
#pragma once

#include "games/quest/view/land/landscape.hpp"

namespace quest::land {

// A layout's fields at one point.
struct Spot {
  static constexpr float dry = 8;  // the distance from a shore at which `water` means nothing

  float height = 0;
  float openness = 0;
  float shore = 0;
  float water = 0;
  std::array<float, core::enum_values<Cover>.size()> covers{};

  float to(Cover cover) const { return covers[static_cast<std::size_t>(cover)]; }
};

// The landscapes that meet near a point. Their weights add up to 1.
struct Blend {
  struct Share {
    const Landscape* landscape = nullptr;
    float weight = 0;
  };
  std::array<Share, 4> all;
  std::size_t count = 0;

  std::span<const Share> shares() const { return {all.data(), count}; }
  float weight_of(const Landscape& landscape) const;

  // The mean of a number, a vector or a colour that `of` takes from each landscape.
  auto mean(const auto& of) const {
    auto sum = of(*all[0].landscape);
    float weights = all[0].weight;
    for (const Share& share : shares().subspan(1)) {
      weights += share.weight;
      if constexpr (std::is_same_v<decltype(sum), Color>) {
        sum = gfx::blend(sum, of(*share.landscape), share.weight / weights);
      } else {
        sum = core::mix(sum, of(*share.landscape), share.weight / weights);
      }
    }
    return sum;
  }
};

class Country {
 public:
  struct Region {
    const Map* map = nullptr;  // none beyond the last
    const Landscape* landscape = nullptr;
  };

  Country(const Content& content, const LandLook& look);

  static Cell tile_at(Vec2 at) { return Cell(glm::floor(at / map_side)); }
  static Vec2 corner_of(Cell tile) { return Vec2(tile) * map_side; }

  // Null where there is no land at all.
  const Region* region(Cell tile) const;
  Spot spot(Vec2 at) const;
  float height(Vec2 at) const;
  Vec2 slope(Vec2 at, float over) const;
  // Landscapes mingle for `depth` on each side of a border.
  Blend blend(Vec2 at, float depth) const;

 private:
  Spot outland(Vec2 at) const;

  std::map<std::pair<int, int>, Region> regions_;
};

}  // namespace quest::land
