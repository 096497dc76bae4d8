// JSON for other programs, and CBOR for files. The readers throw a core::Error that names the cause.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/value.hpp"

namespace content {

// On one line. Bytes become a list of numbers.
std::string to_json(const core::Value& value);
core::Value parse_json(std::string_view text);

core::Bytes to_cbor(const core::Value& value);
core::Value parse_cbor(std::span<const std::uint8_t> bytes);

}  // namespace content
