#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/problem.hpp"
#include "core/value.hpp"

namespace content {

// Reads a TOML file in any usual encoding. Tables keep the order of the file, and every value knows its
// line. If the file cannot be read, adds the reason to `problems`.
std::optional<core::Value> parse_toml(const std::string& file, std::string_view bytes,
                                      core::Problems& problems);

// Writes a table as TOML, leaving out nulls. Numbers are written as short as a float allows.
std::string to_toml(const core::Value& table);

}  // namespace content
