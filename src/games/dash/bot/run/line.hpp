#pragma once

#include "games/dash/rules/run/ways.hpp"

namespace dash {

// The lane to be in at the end of each row of `survey`: the richest line from `start` for a runner who
// `gathers`, and otherwise the one with the least to do. Where every line is blocked, the least blocked.
std::vector<int> best_line(const Track& track, const running::Survey& survey, running::Footing start,
                           bool gathers);

}  // namespace dash
