#include "app/desktop/desktop_commands.hpp"

int main(int argc, char** argv) {
  commands::CommandLine line(commands::built_in_games());
  app::add_desktop_commands(line, std::cin);
  return line.run({argv + 1, argv + argc});
}
