#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/land/place_look.hpp"

namespace trails {

struct MapLook {
  float zoom = 1;
};
DW_FIELDS(MapLook, zoom)

std::unique_ptr<Screen> map_screen(const Setting& setting, const PlaceLooks& places, const MapLook& look,
                                   const State& state);

}  // namespace trails
