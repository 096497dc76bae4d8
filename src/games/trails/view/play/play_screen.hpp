#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/land/place_look.hpp"

namespace trails {

struct PlayLook {
  float zoom = 1;
};
DW_FIELDS(PlayLook, zoom)

std::unique_ptr<Screen> play_screen(const Setting& setting, const PlaceLooks& places, const PlayLook& look,
                                    const State& state);

}  // namespace trails
