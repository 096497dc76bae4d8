#pragma once

#include "games/trails/view/map/map_look.hpp"

namespace trails {

// A world's opening or ending.
std::unique_ptr<Screen> tale_screen(const Setting& setting, const MapLook& look, const State& state);

}  // namespace trails
