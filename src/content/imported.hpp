#pragma once

#include "content/library.hpp"

namespace content {

// What a game makes of another program's file.
struct Imported {
  std::string id;
  File file;                        // the whole mod
  std::vector<std::string> losses;  // what was changed or left behind, a line each
};

}  // namespace content
