#include "core/pack.hpp"

#include <fmt/format.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace core {

Hash hash_bytes(std::span<const std::uint8_t> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

std::string to_hex(Hash hash) {
  return fmt::format("{:016x}", hash);
}

void append_bytes(Bytes& out, const void* source, std::size_t size) {
  const auto* first = static_cast<const std::uint8_t*>(source);
  out.insert(out.end(), first, first + size);
}

}  // namespace core
