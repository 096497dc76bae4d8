#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// The page that closes the story, and says what is left to play. `age` is in seconds. True once it is left.
bool lay_out_ending(const Setting& setting, const Progress& progress, float age);

}  // namespace dash
