#pragma once

#include "games/trails/bot/bot.hpp"
#include "games/trails/view/presentation.hpp"

namespace trails {

// What app/games.hpp lists.
struct Package {
  using Rules = Trails;
  using Bot = trails::Bot;
  static constexpr std::array separable{"stage"};
  static bool worth_saving(const Setup& setup) { return !setup.is_one_stage(); }
  static auto present(auto&&... arguments) { return trails::present(arguments...); }
};

}  // namespace trails
