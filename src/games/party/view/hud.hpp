// The top of the screen: a card for each player, and the clock.
#pragma once

#include "games/party/view/pieces.hpp"

namespace party {

void draw_hud(const Setting& setting, const State& state);
// The time of day and the turns until it changes, small enough to stay up during a minigame.
void draw_hour(const Setting& setting, const State& state, const Rect& rect);

}  // namespace party
