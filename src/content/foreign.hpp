// How a game reads another program's file as an entry of its own, without touching the disk itself.
#pragma once

#include <functional>

#include "core/problem.hpp"
#include "core/value.hpp"

namespace content {

// Throws an Error that names the path, unless it is a regular file of at most `max_bytes`.
using ReadFile = std::function<std::string(const std::string& path, std::size_t max_bytes)>;

struct Converted {
  std::optional<core::Value> tables;  // as a TOML file would give them; there may be errors all the same
  core::Problems errors;
  core::Problems warnings;
};

}  // namespace content
