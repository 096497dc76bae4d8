#pragma once

#include "app/collection.hpp"
#include "app/commands/command_line.hpp"

namespace app {

std::unique_ptr<const Collection> load_collection(const commands::Context& context, commands::Data data);

// Adds all that draws: the title screen, `play`, `host`, `join`, `shot`, `gallery`, `drive` and the showing
// of a replay. `drive` reads its requests from `in`.
void add_desktop_commands(commands::CommandLine& line, std::istream& in);

}  // namespace app
