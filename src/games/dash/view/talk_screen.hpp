#pragma once

#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

// The scene before or after a stage.
std::unique_ptr<Screen> talk_screen(const Setting& setting, const ZoneLooks& zones, const State& state);

}  // namespace dash
