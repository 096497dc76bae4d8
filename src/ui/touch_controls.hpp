// The controls that a view lays over its game for whoever plays by touch: see `Seating::by_touch`. Each works
// the game's actions, so `Controls` reads it as it does a key. Lay them out in every frame in which they
// apply.
#pragma once

#include "ui/widgets.hpp"

namespace ui {

// The first of these that is given is what a button shows; with an icon, the text goes under it.
struct TouchFace {
  std::string_view icon;  // a model
  std::optional<Vec2> arrow;
  std::string text;    // translated
  float waiting = 0;   // the share of a cooldown that is left
  bool faint = false;  // it would do nothing now
  bool lit = false;    // it wants to be noticed
};

// A round button, held for as long as it is touched.
void touch_button(Ui& ui, Vec2 centre, float diameter, const std::string& action, const TouchFace& face);
// Makes a button of something that the view has drawn itself.
void touch_area(Ui& ui, const Rect& rect, const std::string& action);

// Works `<name>_left`, `_right`, `_up` and `_down`. It starts wherever a finger comes down in `area`, and
// waits at `rest` with its `text`. In this and the next two, a touch that goes nowhere presses `tap`.
void touch_stick(Ui& ui, const Rect& area, const std::string& name, Vec2 rest, const std::string& text = {},
                 const std::string& tap = {});
// A swipe presses its action, and holds it until the finger is lifted.
void touch_swipes(Ui& ui, const Rect& area, const Swipes& swipes, const std::string& tap = {});
// Dragging here feeds `Seating::look`.
void touch_look(Ui& ui, const Rect& area, const std::string& tap = {});

// The top right corner of the screen, which a view leaves to the pause button while `Devices::has_touch`.
Rect pause_corner(const Ui& ui);
// For the app. Returns whether it was tapped.
bool pause_button(Ui& ui);

}  // namespace ui
