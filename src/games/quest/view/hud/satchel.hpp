// The satchel's three pages.
#pragma once

#include "games/quest/view/hud/rack.hpp"

namespace quest::hud {

// Each hero's tools, those that lie elsewhere, and the way to start over.
Rack satchel_tools(const Pane& pane);
// Food and keepsakes.
std::vector<Choice> pack(const Pane& pane);
// `followed` is the quest that the compass points for.
std::vector<Choice> journal(const Pane& pane, Ref<Errand> followed);
// The journal's entries, and then the rumours.
std::vector<Ref<Errand>> errands_known(const Pane& pane);

}  // namespace quest::hud
