#pragma once

#include "games/quest/bot/bot.hpp"
#include "games/quest/view/plates.hpp"
#include "games/quest/view/presentation.hpp"

namespace quest {

// What app/games.hpp lists.
struct Package {
  using Rules = Quest;
  using Bot = quest::Bot;
  static auto present(auto&&... arguments) { return quest::present(arguments...); }
  static auto plates(auto&&... arguments) { return map_plates(arguments...); }
};

}  // namespace quest
