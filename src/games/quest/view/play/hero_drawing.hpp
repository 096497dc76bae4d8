// Draws a hero with all that they carry.
#pragma once

#include "games/quest/view/play/hero_figure.hpp"

namespace quest {

// How one pane sees a hero.
struct Regard {
  bool from_within = false;    // in first person, which leaves only what is in their hands
  bool shows_through = false;  // whatever hides them
  bool gives_way = false;      // to the camera, being another than its own hero
  float flashes = 1;           // the player's setting
};

void draw_hero(const Kit& kit, const Glimpse& glimpse, const HeroFigure& figure, const Regard& regard,
               gfx::Scene& scene);

}  // namespace quest
