// The buttons that play a stage by touch.
#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

// The corner at each side of the bottom of the screen that a thumb may hide.
constexpr Vec2 thumb_corner{232, 136};

// `taught` is an action that a lesson is asking for, if any.
void lay_out_move_buttons(ui::Ui& ui, const Layout& layout, const Pip& pip, std::string_view taught);
// Restart, map and ghost, beside the pause button. They are named until the first move.
void lay_out_stage_buttons(ui::Ui& ui, const State& state, bool has_ghost, std::string_view taught);

}  // namespace trails
