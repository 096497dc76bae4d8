// The words and numbers that lie over the world.
#pragma once

#include "games/party/view/staging/tableau.hpp"

namespace party::staging {

// `room` is the part of the screen that it is centred in.
void draw_headline(ui::Ui& ui, const Headline& headline, const Rect& room);
void draw_speech(ui::Ui& ui, const Speech& speech, const Rect& room, float shown);
void draw_numeral(ui::Ui& ui, const Numeral& numeral, const gfx::Viewpoint& viewpoint);
void draw_pin(ui::Ui& ui, const Cameo& cameo, Vec2 tip);
// At the edge of the picture, if `at` is outside it.
void draw_pointer(ui::Ui& ui, const Cameo& cameo, Vec3 at, const gfx::Viewpoint& viewpoint);

void draw_cameo(ui::Ui& ui, const Cameo& cameo, Vec2 centre, float radius);
// One line with a dark edge all round, which reads on anything.
void draw_outlined(ui::Ui& ui, Vec2 centre, const std::string& text, float size, Color color);
// A slice of a disc. Angles are in radians, clockwise from the right.
void draw_slice(gfx::Canvas& canvas, Vec2 centre, float radius, float middle, float width, Color color);

}  // namespace party::staging
