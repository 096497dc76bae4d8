#pragma once

#include "games/party/view/pieces.hpp"

namespace party {

// The ceremony's half of the screen: the final standings, and everyone's stars and coins turn by turn.
void draw_graph(const Setting& setting, const State& state);

}  // namespace party
