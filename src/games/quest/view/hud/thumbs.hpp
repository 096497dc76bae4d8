// The stick and the buttons for someone who plays by touch. A button is there only while it is of use.
#pragma once

#include "games/quest/view/hud/company.hpp"

namespace quest::hud {

// From the foot of a pane, what the buttons take in a narrow one, and all but the outermost in a wide one.
constexpr float thumbs_height = 200;
// What they leave between them at the foot of a wide pane.
Rect between_thumbs(const Pane& pane);

struct Thumbs {
  float party_foot = 0;     // the buttons for the heroes go under their card
  std::string_view taught;  // the action of the lesson on show
  bool first_person = false;
};
void lay_out_thumbs(const Pane& pane, const Company& company, const Thumbs& thumbs);

}  // namespace quest::hud
