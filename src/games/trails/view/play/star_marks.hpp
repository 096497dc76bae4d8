// The three stars, as the HUD, the card and the tally draw them.
#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

struct StarKind {
  bool Stars::* earned;
  std::string_view name;  // its text is "star.<name>"
  std::string_view icon;
};

constexpr std::array<StarKind, 3> star_kinds{{{&Stars::unharmed, "unharmed", "icon_unharmed"},
                                              {&Stars::in_time, "in_time", "icon_clock"},
                                              {&Stars::orb, "orb", "orb"}}};

// Faceted, with a point at the top unless it is turned.
void paint_star(gfx::Canvas& canvas, Vec2 centre, float radius, Color color, float turn = 0);
// A small star, with the icon of its kind at that opacity.
void paint_star_mark(ui::Ui& ui, Vec2 centre, const StarKind& kind, Color color, float opacity = 1);
// `goal` is the stage's time goal.
std::string name_of_star(const ui::Ui& ui, const StarKind& kind, Tick goal);

}  // namespace trails
