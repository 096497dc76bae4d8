#pragma once

#include "games/party/bot/bot.hpp"
#include "games/party/rules/board/import/import.hpp"
#include "games/party/rules/party.hpp"
#include "games/party/view/presentation.hpp"

namespace party {

// What app/games.hpp lists.
struct Package {
  using Rules = Party;
  using Bot = party::Bot;
  static constexpr auto import_file = import_board;
  static bool worth_saving(const Setup& setup) { return !setup.minigame; }
  static auto present(auto&&... arguments) { return party::present(arguments...); }
};

}  // namespace party
