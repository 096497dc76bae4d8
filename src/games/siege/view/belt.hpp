// The things that the buttons use, as the belt and the touch controls show them.
#pragma once

#include "games/siege/view/setting.hpp"

namespace siege {

struct BeltSlot {
  std::string_view action;
  std::string_view icon;
  std::optional<int> count;
  float waiting = 0;  // the share of a cooldown that is left
  bool lit = false;
  std::optional<float> condition;
};

std::vector<BeltSlot> belt_of(const Setting& setting, const Hero& hero);
// The slot's cooldown while that runs, and otherwise its condition, if it has one.
void draw_slot_gauge(ui::Ui& ui, const ui::Rect& rect, const BeltSlot& slot);

}  // namespace siege
