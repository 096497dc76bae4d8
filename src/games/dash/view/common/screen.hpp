#pragma once

#include "games/dash/view/common/setting.hpp"
#include "ui/activity_screen.hpp"

namespace dash {

using ui::replay_room;
// Each section of a level has its own.
using Screen = ui::ActivityScreen<Dash>;

}  // namespace dash
