#pragma once

#include "games/dash/view/land/bend.hpp"
#include "games/dash/view/land/tile.hpp"

namespace dash {

Ref<Zone> zone_at(const Track& track, Span at);

// The zones as a runner sees them. Only the tiles in sight are kept.
class Roadway {
 public:
  Roadway(const Setting& setting, const ZoneLooks& looks) : setting_(setting), looks_(looks) {}

  // Begins the scene, with `at` at z = 0.
  void draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, const Track& track, Span at, float seconds);

 private:
  const ZoneLook& look_at(const Track& track, Span at) const;
  TilePlan plan_of(const Track& track, Span number) const;
  const Tile& tile_of(const Track& track, Span number);
  void draw_distance(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, const Track& track, Span at,
                     float seconds);

  Setting setting_;
  const ZoneLooks& looks_;
  std::map<Span, Tile> tiles_;
  std::map<const ZoneLook*, Skyline> skylines_;
};

}  // namespace dash
