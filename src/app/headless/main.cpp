// The commands that need no display: duskwheel-sim, which is also built as WebAssembly for Node.
#include "app/commands/command_line.hpp"

int main(int argc, char** argv) {
  commands::CommandLine line(commands::built_in_games());
#ifdef __EMSCRIPTEN__
  // Under Node, the first argument is the script's full path.
  line.context().program_folder = platform::Path(argv[0]).parent_path();
#endif
  return line.run({argv + 1, argv + argc});
}
