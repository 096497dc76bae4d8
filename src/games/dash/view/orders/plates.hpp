// What the HUD says about each fighter.
#pragma once

#include "games/dash/view/duel/duel_stage.hpp"

namespace dash {

struct Health {
  int hp = 0;      // as the stage has shown it
  int threat = 0;  // what the menu's choice, or the foes' next moves, would take
};

// At its feet: name, sign, HP, shield and statuses.
void draw_plate(const Setting& setting, const Sides& sides, Who who, const Rect& body, Health health);
// Over a foe's head.
void draw_intent(const Setting& setting, const Sides& sides, Who foe, const Intent& intent, const Rect& body);
// All that the foes mean to do to a hero, as it is or `if_guarding`.
int danger_to(const Content& content, const Duel& duel, const Sides& sides, Who hero, bool if_guarding);
// The same, if every blow that picks its target at random should fall on that hero too.
int worst_danger_to(const Content& content, const Duel& duel, const Sides& sides, Who hero, bool if_guarding);
// Over its head.
void draw_danger(const Setting& setting, Health health, const Rect& body);
// On its chest. `chosen` is false for one that only might be aimed at.
void draw_forecast(const Setting& setting, const Sides& sides, const Forecast& forecast, const Rect& body,
                   bool chosen);

}  // namespace dash
