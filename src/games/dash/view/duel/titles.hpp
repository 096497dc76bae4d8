// What is written across the stage as a move begins. `time` is a share of how long each is shown.
#pragma once

#include "games/dash/view/duel/formation.hpp"

namespace dash {

void draw_move_name(const Setting& setting, const std::string& name, Side side, float time);

struct CutIn {
  const Form& form;
  Side side = Side::heroes;
  std::string user;
  std::string move;
  Color color;
};
// A band that crosses the screen with the character on it.
void draw_cut_in(const Setting& setting, const CutIn& cut_in, float time);

// Bars above and below, as far in as `share`.
void draw_letterbox(const Setting& setting, float share);
// Large words in the middle, such as "Victory!".
void draw_proclamation(const Setting& setting, const std::string& text, Color color, float time);

}  // namespace dash
