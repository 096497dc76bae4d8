// Small widgets that several of the camp's pages have.
#pragma once

#include "games/dash/view/camp/campsite.hpp"

namespace dash {

inline float pill_height(const ui::Ui& ui) {
  return ui.phone() ? ui::row_height : 40;
}

// One of a row of choices. The one that is `chosen` is underlined.
bool pill(ui::Ui& ui, const Rect& rect, const std::string& text, bool chosen);
// A tick or a cross.
void draw_check(ui::Ui& ui, Vec2 centre, bool good);
void draw_star(ui::Ui& ui, const Rect& rect, bool earned);
// A stage's stars, side by side, or a padlock while it is locked.
void draw_standing(const Campsite& site, const Rect& rect, Ref<Stage> stage);
// Where a card could lie.
void draw_empty_berth(ui::Ui& ui, const Rect& rect);
void draw_card_focus(ui::Ui& ui, const Rect& card);
// The main grid as small cards, cut off the left of `room`.
void draw_main_grid(const Campsite& site, Rect& room);
// A heading with a paragraph under it, cut off the top of `room`.
void draw_passage(ui::Ui& ui, Rect& room, const std::string& heading, const std::string& text, Color color);

// Where the focus finds a row of a list that has widgets above it. Rows that have scrolled out of sight wait
// just over `area`, so that going up comes to them first.
Rect reach_of(const ui::List::Row& row, const Rect& area);

// "Goal post", "Ambush", "Chase" or "Duel only".
std::string_view finish_of(const Stage& stage);
const Enemy* boss_of(const Content& content, const Stage& stage);

}  // namespace dash
