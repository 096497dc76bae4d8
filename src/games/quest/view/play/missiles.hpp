#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// Shots with their streaks, and bombs with the ground that they will clear.
void draw_missiles(const Kit& kit, const Glimpse& glimpse, const Stage& stage, gfx::Scene& scene);

}  // namespace quest
