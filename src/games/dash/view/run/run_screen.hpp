#pragma once

#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

struct RunLook {};
DW_NO_FIELDS(RunLook)

std::unique_ptr<Screen> run_screen(const Setting& setting, const ZoneLooks& zones, const RunLook& look,
                                   const State& state);

}  // namespace dash
