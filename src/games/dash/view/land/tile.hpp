// A length of road with the land beside it. It follows from its number, so it can be dropped and made again.
#pragma once

#include "games/dash/view/land/scenery.hpp"

namespace dash {

constexpr Span tile_span = 12'000;
constexpr float tile_length = to_metres(tile_span);
constexpr float road_width = 5;

// Where the road is missing.
struct Cut {
  Span from = 0;
  Span to = 0;
  std::optional<int> lane;  // with none, it runs through all the land
  bool flooded = false;
  bool operator==(const Cut&) const = default;
};

struct TilePlan {
  Span number = 0;
  const ZoneLook* zone = nullptr;
  const ZoneLook* next = nullptr;  // into which its ground turns, if it is the zone's last
  bool may_have_arch = true;
  std::vector<Cut> cuts;
  bool operator==(const TilePlan&) const = default;

  Span from() const { return number * tile_span; }
};

// Centred on its origin, with its far end towards -z.
struct Tile {
  TilePlan plan;
  gfx::SharedMesh mesh;
  std::vector<Fixture> fixtures;
};

Tile build_tile(const gfx::Models& models, TilePlan plan);

constexpr Span divide_down(Span span, Span by) {
  return span / by - (span % by < 0 ? 1 : 0);
}

}  // namespace dash
