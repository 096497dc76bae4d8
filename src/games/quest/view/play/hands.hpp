// Turns a player's controls into moves for their hero and turns for their camera.
#pragma once

#include "games/quest/view/play/glimpse.hpp"

namespace quest {

// How a camera gives the stick its meaning.
struct Bearings {
  Vec2 ahead{0, -1};  // where pushing it up leads
  bool aims = false;  // the hero keeps facing that way
};

// What a player asks of their camera in one frame.
struct Steering {
  Vec2 turn{};  // radians to the right and down
  bool by_mouse = false;
  bool locks = false;
  bool changes_view = false;
  bool by_a_bot = false;  // nobody steers, so the camera must find its own way
};

// Whether no cinematic, picture or panel holds that seat's hero.
bool has_a_free_hand(const State& state, core::Seat seat);

// Both take the presses that they read, so call them even when the result is not wanted.
Input read_input(ui::Controls& controls, const Bearings& bearings);
Steering read_steering(const ui::Stage& stage, core::Seat seat, const CameraLook& look, float seconds);

}  // namespace quest
