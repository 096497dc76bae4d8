#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

struct CardLook {};
DW_NO_FIELDS(CardLook)

constexpr float card_aspect = 0.72F;  // width by height

// Border, art, name, sign and types, and from 300 high the stats too. It is legible from 168 high.
void draw_card(const Setting& setting, const CardLook& look, const Rect& rect, Ref<Unit> unit, int form = 0);
void draw_card_back(const Setting& setting, const CardLook& look, const Rect& rect);

}  // namespace dash
