#pragma once

#include "games/trails/view/common/setting.hpp"
#include "games/trails/view/land/place_look.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// A stage and its tally, through any number of restarts. It lasts only while the stage keeps its layout.
std::unique_ptr<Screen> play_screen(const Setting& setting, const PlaceLooks& places, const PlayLook& look,
                                    const State& state);

}  // namespace trails
