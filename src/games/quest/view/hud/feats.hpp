#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

// Asks for the trophies and records that this event has earned.
void honour(const Pane& pane, const Event& event);

}  // namespace quest::hud
