#pragma once

#include "games/trails/bot/bot.hpp"
#include "games/trails/view/plates.hpp"
#include "games/trails/view/presentation.hpp"
#include "games/trails/workshop/workshop.hpp"

namespace trails {

// What app/games.hpp lists.
struct Package {
  using Rules = Trails;
  using Bot = trails::Bot;
  static constexpr std::array separable{"stage"};
  static bool worth_saving(const Setup& setup) { return !setup.is_one_stage(); }
  static auto present(auto&&... arguments) { return trails::present(arguments...); }
  static auto plates(auto&&... arguments) { return stage_plates(arguments...); }

  static constexpr std::array foreign_extensions{".tmx", ".tmj", ".json"};
  static auto read_foreign(auto&&... arguments) { return read_tiled_stage(arguments...); }
  static auto measure(const auto& stage) { return measure_stage(stage); }
  static auto solve(auto&&... arguments) { return prove_stage(arguments...); }
};

}  // namespace trails
