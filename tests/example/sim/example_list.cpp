#include "app/commands/command_line.hpp"
#include "app/commands/tools_for.hpp"
#include "example/bot.hpp"

std::vector<commands::GameTools> commands::built_in_games() {
  return {tools_for<fireflies::Package>()};
}
