// A whole stage in one picture.
#pragma once

#include "games/trails/view/land/place_look.hpp"
#include "games/trails/view/play/play_look.hpp"

namespace trails {

// Fills `scene` for a picture of `size` pixels: the land, and each thing as a life begins, with its track
// dotted in. The scene holds all that it needs.
void draw_panorama(gfx::Scene& scene, const Content& content, const ui::Assets& assets,
                   const PlaceLooks& places, const PlayLook& look, const Stage& stage, Vec2 size);

}  // namespace trails
