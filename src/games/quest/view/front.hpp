#pragma once

#include "games/quest/view/hud/hud.hpp"

namespace quest {

// The screen on which a new adventure begins. All but `stage` must outlive it.
std::unique_ptr<ui::SetupView<Quest>> make_front(const Content& content, const ui::Assets& assets,
                                                 const HudLook& look, const ui::Stage& stage);

}  // namespace quest
