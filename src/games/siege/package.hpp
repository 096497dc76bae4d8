#pragma once

#include "games/siege/bot/bot.hpp"
#include "games/siege/rules/siege.hpp"
#include "games/siege/view/presentation.hpp"

namespace siege {

// What app/games.hpp lists.
struct Package {
  using Rules = Siege;
  using Bot = siege::Bot;
  static auto present(auto&&... arguments) { return siege::present(arguments...); }
};

}  // namespace siege
