#pragma once

#include "core/value.hpp"

namespace tiled {

// A map, a tileset or a template, in the shape that Tiled's JSON has. Each table knows its line. Throws a
// Fault.
core::Value parse_xml(const std::shared_ptr<const std::string>& file, std::string_view text);

}  // namespace tiled
