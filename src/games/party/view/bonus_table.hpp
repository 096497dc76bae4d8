// Where everyone stands in the race for the bonus stars.
#pragma once

#include "games/party/view/pieces.hpp"

namespace party {

constexpr float bonus_table_height = 112;
void draw_bonus_table(const Setting& setting, const State& state, Rect room);

}  // namespace party
