#pragma once

#include "games/dash/bot/bot.hpp"
#include "games/dash/view/presentation.hpp"

namespace dash {

// What app/games.hpp lists.
struct Package {
  using Rules = Dash;
  using Bot = dash::Bot;
  static constexpr std::array separable{"stage",  "unit",    "enemy",    "ability",
                                        "status", "pattern", "obstacle", "speaker"};
  static bool worth_saving(const Setup& setup) { return !setup.is_one_stage(); }
  static auto present(auto&&... arguments) { return dash::present(arguments...); }
};

}  // namespace dash
