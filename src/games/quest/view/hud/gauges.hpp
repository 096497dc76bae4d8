// The HUD's standing parts. Each takes the room that it needs from what it is given.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// What the other hero is about.
struct Status {
  std::string text;
  bool urgent = false;
};

// Both heroes' hearts.
void draw_party(const Pane& pane, Rect& column, const Status& status);
// The wheel of sun and moon, the day and the coins.
void draw_dial(const Pane& pane, Rect& column);

constexpr float belt_height = 60;
// The tools, the food and the satchel, at the right of `row`.
void draw_belt(const Pane& pane, Rect row);
// What the eat button would take: the most filling food that is not wasted, or else the least.
std::optional<Ref<Food>> next_meal(const Pane& pane);
// What the next-tool button would take in hand.
std::optional<Ref<Tool>> next_tool(const Pane& pane);

}  // namespace quest::hud
