#pragma once

#include <span>

#include "core/value.hpp"

namespace match {

// The size of `bytes` in four bytes, then a zlib stream. Throws an Error past `max_record_bytes`.
core::Bytes deflate(std::span<const std::uint8_t> bytes);
// What `deflated` claims. Throws an Error if it is too short to.
std::size_t inflated_size(std::span<const std::uint8_t> deflated);
// Throws an Error if `deflated` is not what `deflate` makes.
core::Bytes inflate(std::span<const std::uint8_t> deflated);

}  // namespace match
