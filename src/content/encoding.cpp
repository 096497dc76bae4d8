#include "content/encoding.hpp"

#include "core/text.hpp"

namespace content {
namespace {

std::string from_utf16(std::string_view bytes, bool big_endian) {
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  std::string text;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    char32_t character = unit_at(at);
    if (character >> 10U == 0x36 && at + 3 < bytes.size() && unit_at(at + 2) >> 10U == 0x37) {
      at += 2;
      character = 0x10000 + ((character & 0x3FFU) << 10U) + (unit_at(at) & 0x3FFU);
    }
    core::append_character(text, character);
  }
  return text;
}

std::string as_utf8(std::string_view bytes) {
  // Without a mark, UTF-16 gives itself away by the zero half of its first ASCII character.
  const bool wide = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  if (bytes.starts_with("\xFE\xFF") || (wide && bytes[0] == 0)) return from_utf16(bytes, true);
  if (bytes.starts_with("\xFF\xFE") || wide) return from_utf16(bytes, false);
  return std::string(bytes);
}

}  // namespace

std::string normalise_text(std::string_view bytes) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  const std::string converted = as_utf8(bytes);
  std::string_view rest = converted;
  while (rest.starts_with(mark)) rest.remove_prefix(mark.size());
  std::string text;
  text.reserve(rest.size());
  for (std::size_t at = 0; at < rest.size(); ++at) {
    if (rest[at] != '\r') {
      text += rest[at];
    } else if (at + 1 == rest.size() || rest[at + 1] != '\n') {
      text += '\n';
    }
  }
  return text;
}

int first_malformed_line(std::string_view text) {
  int line = 1;
  while (!text.empty()) {
    const std::size_t before = text.size();
    const char32_t character = core::take_character(text);
    if (character == core::replacement_character && before - text.size() == 1) return line;
    if (character == '\n') ++line;
  }
  return 0;
}

}  // namespace content
