#pragma once

#include "app/commands/command_line.hpp"

namespace app {

// Adds all that draws: the title screen, `play`, `shot`, `gallery`, `drive` and the showing of a replay.
// `drive` reads its requests from `in`.
void add_desktop_commands(commands::CommandLine& line, std::istream& in);

}  // namespace app
