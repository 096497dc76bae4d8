// The picture on a card.
#pragma once

#include "games/dash/view/cards/card_look.hpp"

namespace dash {

// Each sign has its colours and its pattern.
void draw_art_ground(const Setting& setting, const CardLook& look, const Rect& window, Sign sign);
// The form's characters, and behind them whoever they can exchange with.
void draw_sitters(const Setting& setting, const CardLook& look, const Rect& window, const Unit& unit,
                  int form);

// A regular polygon, squeezed to `radii`, whose first corner lies at `angle`.
void draw_gem(gfx::Canvas& canvas, Vec2 centre, Vec2 radii, int sides, Color color, float angle = 0);
// From `centre` to the edges of `window`.
void draw_sunburst(gfx::Canvas& canvas, const Rect& window, Vec2 centre, Color color);

}  // namespace dash
