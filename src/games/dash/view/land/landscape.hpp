// The zones: sky, light, ground and scenery.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

struct ZoneLook {
  std::string music;  // of its runs
};
DW_FIELDS(ZoneLook, music)
// By the zone's id. A zone that has none looks like the first.
using ZoneLooks = std::map<std::string, ZoneLook, std::less<>>;

// A zone as a stage to stand on, for duels, scenes and menus. The ground is open and level, at y = 0, for 10
// m to either side of the origin and from z = -4 towards a camera on the +z side.
class Clearing {
 public:
  Clearing(const Setting& setting, const ZoneLooks& looks, Ref<Zone> zone);

  void advance(float seconds);
  // Begins the scene. `gloom`, from 0 to 1, dims the zone for a special move.
  void draw(gfx::Scene& scene, const gfx::Viewpoint& viewpoint, float gloom = 0) const;
};

}  // namespace dash
