// Fitting what was drawn for a monitor onto a phone.
#pragma once

#include "games/party/view/common/setting.hpp"

namespace party {

// How large the world is drawn, in units, beside its size on a screen of 1280 by 720.
float picture_scale(const ui::Ui& ui);

// The seat that is played by touch, if any.
std::optional<Seat> touching_seat(const Setting& setting);
// Whether anyone plays by touch, or watches CPUs that way.
bool is_touched(const Setting& setting);
// The screen, less the strip of prompts if anyone needs those.
Rect above_prompts(const Setting& setting);

// While it lives, the screen is only its top left corner of that `size`, and is drawn `zoom` times as large.
class Reframed {
 public:
  Reframed(ui::Ui& ui, Vec2 size, float zoom = 1);
  Reframed(const Reframed&) = delete;
  Reframed& operator=(const Reframed&) = delete;
  ~Reframed();

 private:
  ui::Ui& ui_;
};

}  // namespace party
