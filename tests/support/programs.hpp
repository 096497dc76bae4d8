// Runs real programs, as a user would.
#pragma once

#include <string>
#include <vector>

namespace support {

struct Ran {
  int status = 0;  // the exit status, or 128 plus the signal that ended it
  std::string out;
  std::string err;
};

// The first word is the program, which is looked for on the path. It has no input, no display, and an empty
// home of its own; `environment` adds NAME=VALUE pairs to that.
Ran run_program(const std::vector<std::string>& words, const std::vector<std::string>& environment = {});

}  // namespace support
