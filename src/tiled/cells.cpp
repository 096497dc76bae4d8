#include "tiled/cells.hpp"

#include <fmt/format.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <cmath>

#include "core/text.hpp"

namespace tiled {
namespace {

constexpr std::size_t id_bytes = 4;

core::Bytes from_base64(const Node& holder, std::string_view text) {
  constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  core::Bytes bytes;
  unsigned pending = 0;
  unsigned bits = 0;
  bool padded = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    padded = padded || letter == '=';
    if (letter == '=' || letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t') continue;
    const std::size_t digit = digits.find(letter);
    if (digit == digits.npos || padded)
      holder.fail(fmt::format("bad base64 at {}", in_quotes(core::trimmed(text.substr(at, 12)))));
    pending = pending << 6U | static_cast<unsigned>(digit);
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push_back(static_cast<std::uint8_t>(pending >> bits));
  }
  if (bits == 6) holder.fail("bad base64: it is cut short");
  return bytes;
}

// Each of these stops when `room` is full, and returns how much of it is used, or nothing for damaged data.
std::optional<std::size_t> inflate_zlib(const core::Bytes& packed, core::Bytes& room) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = room.data(),
                  .avail_out = static_cast<uInt>(room.size())};
  if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) return std::nullopt;
  const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
  inflateEnd(&stream);
  if (!ended && stream.avail_out > 0) return std::nullopt;
  return room.size() - stream.avail_out;
}

std::optional<std::size_t> inflate_zstd(const core::Bytes& packed, core::Bytes& room) {
  const std::size_t used = ZSTD_decompress(room.data(), room.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(used) == ZSTD_error_dstSize_tooSmall) return room.size();
  return ZSTD_isError(used) != 0 ? std::nullopt : std::optional(used);
}

core::Bytes inflated(const Node& holder, const std::string& method, core::Bytes packed, std::size_t wanted) {
  if (method.empty()) return packed;
  if (method != "zlib" && method != "gzip" && method != "zstd")
    holder.fail(fmt::format("{} is no compression; the choices are zlib, gzip and zstd", in_quotes(method)));
  core::Bytes bytes(wanted + 1);
  const std::optional<std::size_t> used = (method == "zstd" ? inflate_zstd : inflate_zlib)(packed, bytes);
  if (!used) holder.fail(fmt::format("its {} data is damaged or cut short", method));
  if (*used > wanted)
    holder.fail(
        fmt::format("its {} data inflates past the limit of {} bytes that its size sets", method, wanted));
  bytes.resize(*used);
  return bytes;
}

std::vector<GlobalId> ids_in_bytes(const Node& holder, const core::Bytes& bytes) {
  if (bytes.size() % id_bytes != 0)
    holder.fail(fmt::format("its data has the wrong length: {} bytes, where a tile takes 4", bytes.size()));
  std::vector<GlobalId> ids(bytes.size() / id_bytes);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    ids[at / id_bytes] |= GlobalId{bytes[at]} << (8 * (at % id_bytes));
  return ids;
}

void add_id(const Node& holder, const core::Value& value, std::vector<GlobalId>& ids) {
  const std::optional<GlobalId> id = global_id_in(value);
  if (!id) {
    const auto* text = value.get<std::string>();
    holder.fail(fmt::format("item {} of its data{} is no tile's number", ids.size() + 1,
                            text != nullptr ? ", " + in_quotes(*text) + "," : ""));
  }
  ids.push_back(*id);
}

std::vector<GlobalId> ids_in_csv(const Node& holder, std::string_view text) {
  std::vector<GlobalId> ids;
  for (text = core::trimmed(text); !text.empty();) {
    const std::string_view item = text.substr(0, text.find(','));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    add_id(holder, core::trimmed(item), ids);
  }
  return ids;
}

std::vector<GlobalId> ids_in(const Node& holder, const Node& layer, std::size_t count) {
  const core::Value* data = holder.find("data");
  if (data == nullptr) holder.fail("it has no data");
  const auto* text = data->get<std::string>();
  if (text == nullptr) {
    std::vector<GlobalId> ids;
    for (const core::Value& item : holder.list("data")) add_id(holder, item, ids);
    return ids;
  }
  const std::string encoding = core::lower_case(layer.text("encoding"));
  if (encoding.empty() || encoding == "csv") return ids_in_csv(holder, *text);
  if (encoding != "base64")
    holder.fail(fmt::format("{} is no encoding; the choices are csv and base64", in_quotes(encoding)));
  return ids_in_bytes(holder, inflated(holder, core::lower_case(layer.text("compression")),
                                       from_base64(holder, *text), count * id_bytes));
}

}  // namespace

std::optional<GlobalId> global_id_in(const core::Value& value) {
  const double number = number_in(value).value_or(-1);
  if (number < 0 || number > std::numeric_limits<GlobalId>::max() || std::floor(number) != number)
    return std::nullopt;
  return static_cast<GlobalId>(number);
}

std::vector<GlobalId> decode_cells(const Node& holder, const Node& layer, Cell size) {
  const std::size_t count = static_cast<std::size_t>(size.x) * size.y;
  std::vector<GlobalId> ids = ids_in(holder, layer, count);
  if (ids.size() != count) {
    holder.fail(fmt::format("its data has the wrong length: {} tiles, where {} by {} takes {}", ids.size(),
                            size.x, size.y, count));
  }
  return ids;
}

}  // namespace tiled
