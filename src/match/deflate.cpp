#include "match/deflate.hpp"

#include <cstdlib>
#include <memory>

#include "core/pack.hpp"
#include "match/limits.hpp"

// Only the two zlib routines are wanted, and privately: the renderer has its own copy of stb.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_SIMD
#include <stb/stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb/stb_image_write.h>

namespace match {
namespace {

void limit_record(std::size_t size) {
  if (size > max_record_bytes) {
    throw core::Error("a record is larger than " + std::to_string(max_record_bytes >> 20U) + " MB");
  }
}

}  // namespace

core::Bytes deflate(std::span<const std::uint8_t> bytes) {
  constexpr int effort = 8;
  limit_record(bytes.size());
  core::Bytes out = core::packed(static_cast<std::uint32_t>(bytes.size()));
  if (bytes.empty()) return out;
  int size = 0;
  const std::unique_ptr<unsigned char, void (*)(void*)> stream(
      stbi_zlib_compress(const_cast<std::uint8_t*>(bytes.data()), static_cast<int>(bytes.size()), &size,
                         effort),
      std::free);
  if (!stream) throw std::bad_alloc();
  core::append_bytes(out, stream.get(), static_cast<std::size_t>(size));
  return out;
}

std::size_t inflated_size(std::span<const std::uint8_t> deflated) {
  std::uint32_t size = 0;
  core::unpack(deflated, size);
  return size;
}

core::Bytes inflate(std::span<const std::uint8_t> deflated) {
  std::uint32_t size = 0;
  core::unpack(deflated, size);
  limit_record(size);
  core::Bytes out(size);
  if (out.empty()) return out;
  const int made = stbi_zlib_decode_buffer(reinterpret_cast<char*>(out.data()), static_cast<int>(size),
                                           reinterpret_cast<const char*>(deflated.data()),
                                           static_cast<int>(deflated.size()));
  if (made != static_cast<int>(size)) throw core::Error("a record cannot be inflated");
  return out;
}

}  // namespace match
