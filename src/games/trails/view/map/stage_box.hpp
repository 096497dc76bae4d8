// The box along the bottom of the map, or the card at its side, which describes the tile under Pip.
#pragma once

#include "games/trails/view/common/setting.hpp"

namespace trails {

constexpr float stage_box_height = 128;
constexpr float stage_box_tabs = 20;  // how far its ribbons stand above it

// Leaves `spare` of the width of its last row free, and returns that.
Rect draw_stage_box(const Setting& setting, const Rect& frame, const Progress& progress, Ref<Stage> stage,
                    float spare);

// The same upright, for a phone. It stands at the bottom of `column`, and returns its last `spare` of height.
Rect draw_stage_card(const Setting& setting, Rect column, const Progress& progress, Ref<Stage> stage,
                     float spare);

// The two halves of a record, in rows 64 high. `record` is null for a stage that has not been cleared.
void draw_stage_bests(ui::Ui& ui, Rect row, const Record* record);
void draw_stage_rank(ui::Ui& ui, Rect row, const Stage& stage, const Record* record);

}  // namespace trails
