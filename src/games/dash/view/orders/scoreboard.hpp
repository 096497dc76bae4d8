#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Along the top of a duel: the purse, the round, the foes' turn counter, and which sign beats which.
void draw_scoreboard(const Setting& setting, const Progress& progress, const Level& level);

}  // namespace dash
