// The buttons and the stick of whoever plays by touch. A thumb that is held down works whichever button comes
// under it, so nothing else ever takes the place of Hurry.
#pragma once

#include "games/party/view/minigames/arena_look.hpp"
#include "games/party/view/pieces.hpp"

namespace party {

// A gold button on a page. Returns whether it was tapped.
bool offer_confirm(const Setting& setting, const Rect& rect, std::string_view key, bool enabled = true);
// An oblong button that works an action. The main action's is gold.
void offer_action(const Setting& setting, const Rect& rect, const std::string& action, std::string_view key);

void offer_hurry(const Setting& setting);
void offer_quick_cpus(const Setting& setting, bool quick);

// What one side of a minigame has under its thumbs.
TouchLook touch_look_of(const Setting& setting, const ArenaLook& look, const Handling& handling, int side);
void offer_minigame_controls(const Setting& setting, const TouchLook& look);

}  // namespace party
