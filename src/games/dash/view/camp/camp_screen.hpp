#pragma once

#include "games/dash/view/camp/camp_look.hpp"
#include "games/dash/view/cards/card_face.hpp"
#include "games/dash/view/common/screen.hpp"
#include "games/dash/view/land/landscape.hpp"

namespace dash {

std::unique_ptr<Screen> camp_screen(const Setting& setting, const ZoneLooks& zones, const CardLook& cards,
                                    const CampLook& look, const State& state);

}  // namespace dash
