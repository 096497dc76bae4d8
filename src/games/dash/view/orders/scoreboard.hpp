#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// Along the top of a duel: the purse, the round, the foes' turn counter, and which sign beats which.
// A phone has no other place for a lesson, so while `teaching` it shows only the purse.
void draw_scoreboard(const Setting& setting, const Progress& progress, const Level& level, bool teaching);

}  // namespace dash
