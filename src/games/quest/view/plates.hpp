// Pictures of each map, for the gallery. Like presentation.hpp, it needs none of the interface's headers.
#pragma once

#include "games/quest/rules/content/content.hpp"

namespace ui {
struct Assets;
struct Plate;
}  // namespace ui

namespace quest {

// Both must outlive the result, and have been presented without a problem.
std::vector<ui::Plate> map_plates(const Content& content, const ui::Assets& assets);

}  // namespace quest
