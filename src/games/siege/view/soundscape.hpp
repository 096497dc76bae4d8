#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

// The music and the looping sounds, which follow from the state alone. Once a frame.
// `phase` is the one that is shown.
void play_soundscape(const Setting& setting, const State& state, Phase phase);

}  // namespace siege
