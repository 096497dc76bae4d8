#pragma once

#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/land/zone_look.hpp"
#include "games/dash/view/run/run_look.hpp"

namespace dash {

std::unique_ptr<Screen> run_screen(const Setting& setting, const ZoneLooks& zones, const RunLook& look,
                                   const State& state);

}  // namespace dash
