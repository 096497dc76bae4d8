#pragma once

#include <functional>

#include "games/quest/view/land/landscape.hpp"

namespace quest::land {

// Specks around the eye, over the height that `ground` gives for a point of the map. A `share` of them are
// out.
void draw_weather(gfx::Scene& scene, const Weather& weather, float share,
                  const std::function<float(Vec2)>& ground);

}  // namespace quest::land
