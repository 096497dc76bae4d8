#pragma once

#include "games/dash/view/view_look.hpp"

namespace dash {

// The screen on which a new story begins.
std::unique_ptr<ui::SetupView<Dash>> make_front(const Setting& setting, const ViewLook& look);

}  // namespace dash
