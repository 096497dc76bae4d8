// The pieces that make the shared screens look like one another.
#pragma once

#include "app/screens/screens.hpp"

namespace app {

// What a game, or a page, is known by.
struct Emblem {
  const gfx::Model* icon = nullptr;
  gfx::Color color;
};
// Each game has a colour of the theme, by its place in the list.
Emblem emblem_of(const App& app, const Cabinet& game);
Emblem emblem_of(const ui::Ui& ui, std::string_view model);

// Cuts a tile with the emblem on it off the left of a slab's `row`.
void draw_emblem(ui::Ui& ui, ui::Rect& row, const Emblem& emblem, bool faint = false);
// A `ui::window` with an emblem before its title.
ui::Rect emblem_window(ui::Ui& ui, const Emblem& emblem, const std::string& title, float width, float height);
// The part of the row that a `ui::Footer` is about to cut off `room` which lies beyond its prompts.
ui::Rect beside_footer(const ui::Ui& ui, ui::Rect room, float prompts_width);

// A word on a pill, which it cuts off the right of `row`.
void draw_tag(ui::Ui& ui, ui::Rect& row, const std::string& text, gfx::Color color);
float tag_width(const ui::Ui& ui, const std::string& text);
// The first three places are medals.
void draw_place(ui::Ui& ui, const ui::Rect& rect, int place);
// In place of an empty list.
void draw_nothing_yet(ui::Ui& ui, ui::Rect room, std::string_view icon, const std::string& text);

// "Today, 14:05", "Yesterday, 14:05", or else the date.
std::string when_text(const ui::Ui& ui, std::int64_t seconds_since_1970);

}  // namespace app
