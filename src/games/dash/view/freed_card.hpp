#pragma once

#include "games/dash/view/cards/card_face.hpp"

namespace dash {

// Turns over a card that a stage has freed. `age` is in seconds. Returns whether the player has gone on.
bool lay_out_freed_card(const Setting& setting, const CardLook& cards, Ref<Unit> freed, float age, bool live);

}  // namespace dash
