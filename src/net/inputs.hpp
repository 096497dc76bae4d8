#pragma once

#include "core/audit.hpp"
#include "match/rulebook.hpp"

namespace net {

// Throws an Error unless these bytes are an input, and all that it refers to exists.
template <match::Game G>
typename G::Input read_input(const match::Rulebook<G>& rulebook, std::span<const std::uint8_t> bytes) {
  typename G::Input input{};
  core::unpack(bytes, input);
  core::Problems problems;
  core::audit(input, "input", rulebook.catalog, problems);
  if (!bytes.empty() || !problems.empty()) throw core::Error("an input is malformed");
  return input;
}

}  // namespace net
