#pragma once

#include "games/dash/view/cards/card_face.hpp"
#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

// How a level went, and the cards that it freed.
std::unique_ptr<Screen> reckoning_screen(const Setting& setting, const ZoneLooks& zones,
                                         const CardLook& cards, const State& state);

}  // namespace dash
