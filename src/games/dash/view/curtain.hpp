#pragma once

#include "games/dash/view/cards/card_face.hpp"

namespace dash {

// Cards that lie face down over the screen, and turn edge on from the top left as `closed` falls from 1 to 0.
void draw_curtain(const Setting& setting, const CardLook& look, float closed);

}  // namespace dash
