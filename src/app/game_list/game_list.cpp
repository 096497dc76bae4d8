#include "app/commands/command_line.hpp"
#include "app/games.hpp"

std::vector<commands::GameTools> commands::built_in_games() {
  std::vector<GameTools> games;
  app::for_each_game([&]<class Package> { games.push_back(tools_for<Package>()); });
  return games;
}
