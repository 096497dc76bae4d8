// The satchel's three pages.
#pragma once

#include "games/quest/view/hud/sheet.hpp"

namespace quest::hud {

// Each hero's tools side by side, those that lie elsewhere, and the way to start over.
std::optional<Choice> lay_out_tools(const Pane& pane, Rect room);
// Food and keepsakes.
std::vector<Choice> pack(const Pane& pane);
// `followed` is the quest that the compass points for.
std::vector<Choice> journal(const Pane& pane, Ref<Errand> followed);

}  // namespace quest::hud
