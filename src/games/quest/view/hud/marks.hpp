// What the HUD says about the things in sight.
#pragma once

#include "games/quest/view/hud/bearings.hpp"

namespace quest::hud {

// Monsters' health, and the lock.
void mark_monsters(const Pane& pane, const gfx::Viewpoint& viewpoint);
// Rumours, and the goal's person or thing. They lie under the rest of the HUD.
void draw_marks(const Pane& pane, const gfx::Viewpoint& viewpoint, std::optional<Lead> lead);
// Null if there is none.
const Monster* boss_near(const Pane& pane);
// Its name, and a bar for each phase.
void draw_boss(const Pane& pane, Rect rect, const Monster& boss);
// A tool of the hero's own that the thing answers to: the one in hand, if that will do.
std::optional<Ref<Tool>> tool_for(const Pane& pane, const Kind& kind);
// What the action button would do.
std::optional<ui::Prompt> offer_prompt(const Pane& pane);

}  // namespace quest::hud
