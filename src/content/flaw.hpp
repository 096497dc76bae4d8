#pragma once

#include <string>

namespace content {

// A part of a mod that was left out. `table` and `id` are empty for a whole file or a whole mod.
struct Flaw {
  std::string mod;
  std::string table;
  std::string id;
  std::string cause;  // with its file and line
};

}  // namespace content
