// Which way a goal lies, and the compass that shows it.
#pragma once

#include "games/quest/view/hud/pane.hpp"

namespace quest::hud {

struct Lead {
  Vec2 at{};
  int thing = nothing;  // none at an exit
};

// The goal's person or thing if it is on the hero's map, or else the way out that is nearest to its map.
std::optional<Lead> lead_to(const Content& content, const State& state, Who who, const Goal& goal);

constexpr float compass_height = 44;
void draw_compass(const Pane& pane, Rect rect, const gfx::Viewpoint& viewpoint, std::optional<Lead> lead);

}  // namespace quest::hud
