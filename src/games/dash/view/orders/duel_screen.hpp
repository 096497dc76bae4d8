#pragma once

#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/duel/duel_stage.hpp"

namespace dash {

std::unique_ptr<Screen> duel_screen(const Setting& setting, const ZoneLooks& zones, const DuelLook& look,
                                    const Shows& shows, const State& state);

}  // namespace dash
