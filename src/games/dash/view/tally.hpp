// The parts of a reckoning's panel. `age` is the seconds for which it has been up.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// From 0 to 1, as the figures count up.
float counted_share(float age);
// How many of the stage's stars have dropped into place.
int stars_landed(const Stage& stage, const Medals& medals, float age);

void draw_stars(const Setting& setting, const Stage& stage, const Medals& medals, Rect row, float age);
// What went wrong, and how near the player came.
void draw_setback(const Setting& setting, const Reckoning& reckoning, Rect room, float age);
void draw_results(const Setting& setting, const Reckoning& reckoning, const Progress& progress, Rect row,
                  float age);
// With the next card that it could buy.
void draw_savings(const Setting& setting, const Reckoning& reckoning, const Progress& progress, Rect row,
                  float age);

}  // namespace dash
