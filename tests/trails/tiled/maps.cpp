#include "trails/tiled/maps.hpp"

#include <zlib.h>
#include <zstd.h>

namespace trails::tiled_test {
namespace {

core::Bytes compressed(core::Bytes plain, std::string_view method) {
  if (method.empty()) return plain;
  core::Bytes packed(plain.size() + 1000);
  if (method == "zstd") {
    packed.resize(ZSTD_compress(packed.data(), packed.size(), plain.data(), plain.size(), 1));
    return packed;
  }
  z_stream stream{.next_in = plain.data(),
                  .avail_in = static_cast<uInt>(plain.size()),
                  .next_out = packed.data(),
                  .avail_out = static_cast<uInt>(packed.size())};
  deflateInit2(&stream, 1, Z_DEFLATED, MAX_WBITS + (method == "gzip" ? 16 : 0), 8, Z_DEFAULT_STRATEGY);
  deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  packed.resize(stream.total_out);
  return packed;
}

}  // namespace

std::string packed_in_base64(const std::vector<std::uint32_t>& ids, std::string_view method) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  core::Bytes plain;
  for (const std::uint32_t id : ids) core::pack(id, plain);
  const core::Bytes bytes = compressed(plain, method);
  std::string text;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    const std::size_t count = std::min<std::size_t>(bytes.size() - at, 3);
    unsigned group = 0;
    for (std::size_t byte = 0; byte < 3; ++byte) group = group << 8U | (byte < count ? bytes[at + byte] : 0U);
    for (std::size_t digit = 0; digit < 4; ++digit)
      text += digit <= count ? digits[group >> (18 - 6 * digit) & 63U] : '=';
  }
  return text;
}

}  // namespace trails::tiled_test
