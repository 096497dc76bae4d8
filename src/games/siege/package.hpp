#pragma once

#include "games/siege/bot/bot.hpp"
#include "games/siege/rules/siege.hpp"

namespace siege {

// What app/games.hpp lists.
struct Package {
  using Rules = Siege;
  using Bot = siege::Bot;
};

}  // namespace siege
