// The sticks and buttons of someone who plays by touch.
#pragma once

#include "games/siege/view/steering.hpp"

namespace siege {

// The button that `lesson` speaks of is lit.
void lay_out_thumbs(const Setting& setting, const State& state, const Steering& steering,
                    std::string_view lesson);

}  // namespace siege
