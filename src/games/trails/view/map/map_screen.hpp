#pragma once

#include "games/trails/view/map/map_look.hpp"

namespace trails {

// `seen` is the progress that a map last showed. This one reveals what has been gained since, and updates it.
std::unique_ptr<Screen> map_screen(const Setting& setting, const MapLook& look, const State& state,
                                   std::optional<Progress>& seen);

}  // namespace trails
