// The top of the screen, whose right end a touch screen needs for its own buttons.
#pragma once

#include "games/dash/view/common/setting.hpp"

namespace dash {

// On a phone. What is in it is hit from the screen's edge down to `ui::finger_room`.
Rect phone_top_row(const ui::Ui& ui);
Rect clear_of_pause(const ui::Ui& ui, Rect row);
// The same, and clear of `offer_leave_button` too.
Rect clear_of_level_buttons(const ui::Ui& ui, Rect row);
// For someone who plays by touch, beside the pause button.
void offer_leave_button(const Setting& setting);

}  // namespace dash
