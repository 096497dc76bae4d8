#pragma once

#include "games/dash/view/cards/card_look.hpp"

namespace dash {

constexpr float card_aspect = 0.72F;  // width by height
constexpr float small_card = 168;     // high

// Border, art, name, sign and types, and from 300 high the title and stats too. It is legible from 168 high.
void draw_card(const Setting& setting, const CardLook& look, const Rect& rect, Ref<Unit> unit, int form = 0);
void draw_card_back(const Setting& setting, const CardLook& look, const Rect& rect);

// The part of a card in its first form that holds the picture.
Rect art_of(const Setting& setting, const Rect& rect, const Unit& unit);
// What the card is called in that form.
std::string form_name(const Setting& setting, const Unit& unit, int form);

}  // namespace dash
