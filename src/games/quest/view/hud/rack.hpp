// Both heroes' tools side by side, over a shelf of others: the satchel's first page, and a tavern's.
#pragma once

#include "games/quest/view/hud/sheet.hpp"

namespace quest::hud {

struct Rack {
  std::vector<Choice> own;  // the player's hero's
  std::vector<Choice> partners;
  std::string shelf_name;
  std::vector<Choice> shelf;
  std::vector<Choice> rows;  // under the rest
};

std::optional<Choice> choose_from(const Pane& pane, Rect room, const Rack& rack);

}  // namespace quest::hud
