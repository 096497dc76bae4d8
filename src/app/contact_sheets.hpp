// Labelled pictures of every model and animation, so that all of them get looked at.
#pragma once

#include <functional>

#include "gfx/canvas.hpp"
#include "ui/plate.hpp"

namespace app {

// Lays out each sheet on `canvas` in turn, and calls `finished` with its name. Only models whose id holds
// `only` appear.
void draw_contact_sheets(const gfx::Models& models, std::string_view only, gfx::Canvas& canvas,
                         const std::function<void(const std::string&)>& finished);
// Likewise, with `scene` behind the canvas.
void draw_plates(const std::vector<ui::Plate>& plates, std::string_view only, gfx::Scene& scene,
                 gfx::Canvas& canvas, const std::function<void(const std::string&)>& finished);

}  // namespace app
