// The commands that CommandLine starts with. Each function adds one.
#pragma once

#include "app/commands/command_line.hpp"

namespace commands {

void add_sim(CommandLine& line);
void add_replay(CommandLine& line);
void add_check(CommandLine& line);
// Adds nothing if no game imports.
void add_import(CommandLine& line);
// Adds nothing if no game has a solver.
void add_solve(CommandLine& line);

}  // namespace commands
