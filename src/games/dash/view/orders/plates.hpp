// What the HUD says about each fighter.
#pragma once

#include "games/dash/view/duel/duel_stage.hpp"

namespace dash {

// Under its feet: sign, HP, shield and statuses. `threat` is the damage that the menu's choice would do.
void draw_plate(const Setting& setting, const Sides& sides, Who who, const Rect& body, int threat);
// Over a foe's head.
void draw_intent(const Setting& setting, const Sides& sides, Who foe, const Intent& intent, const Rect& body);
// Over a hero's head: all that the foes mean to do to it.
void draw_danger(const Setting& setting, const Duel& duel, const Sides& sides, Who hero, const Rect& body);
// On its chest. `chosen` is false for one that only might be aimed at.
void draw_forecast(const Setting& setting, const Sides& sides, const Forecast& forecast, const Rect& body,
                   bool chosen);

}  // namespace dash
