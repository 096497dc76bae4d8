#pragma once

#include <string_view>

#include "core/value.hpp"

namespace net::native {

core::Bytes secure_random(std::size_t count);
// HMAC with SHA-256.
core::Bytes keyed_digest(const core::Bytes& key, std::string_view text);

}  // namespace net::native
