#pragma once

#include "games/trails/view/map/map_look.hpp"

namespace trails {

// The screen on which a new journey begins.
std::unique_ptr<ui::SetupView<Trails>> make_front(const Setting& setting, const MapLook& look);

}  // namespace trails
