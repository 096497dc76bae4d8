// Each whole stage as a picture, for the gallery. Like presentation.hpp, it needs none of the interface's
// headers.
#pragma once

#include "games/trails/rules/content.hpp"

namespace ui {
struct Assets;
struct Plate;
}  // namespace ui

namespace trails {

// Both must outlive the result, and have been presented without a problem.
std::vector<ui::Plate> stage_plates(const Content& content, const ui::Assets& assets);

}  // namespace trails
