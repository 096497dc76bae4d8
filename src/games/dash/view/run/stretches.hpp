#pragma once

#include "games/dash/view/run/glimpse.hpp"

namespace dash {

// What stands on and beside each stretch, and the goal post. Rivers and chasms themselves are the roadway's.
void draw_stretches(gfx::Scene& scene, const Setting& setting, const Glimpse& now);

}  // namespace dash
