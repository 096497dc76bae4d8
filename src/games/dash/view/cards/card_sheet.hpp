#pragma once

#include "games/dash/view/cards/card_face.hpp"

namespace dash {

// A panel with all that a card says in one form, under tabs. It needs 496 by 440.
void lay_out_sheet(const Setting& setting, const CardLook& look, Rect room, const Unit& unit, int form,
                   int& tab);

}  // namespace dash
