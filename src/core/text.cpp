#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace core {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const std::size_t replaced = diagonal + (letter == b[at - 1] ? 0 : 1);
      diagonal = row[at];
      row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
    }
  }
  return row.back();
}

char lower_letter(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const std::size_t more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < more) return replacement_character;
  char32_t character = lead & (0x3FU >> more);
  for (std::size_t at = 0; at < more; ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if ((byte & 0xC0U) != 0x80) return replacement_character;
    character = character << 6U | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 4> least{0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < least[more] || character > 0x10FFFF || surrogate) return replacement_character;
  text.remove_prefix(more);
  return character;
}

void append_character(std::string& text, char32_t character) {
  const unsigned more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
  constexpr std::array<char32_t, 4> lead{0, 0xC0, 0xE0, 0xF0};
  text += static_cast<char>(lead[more] | character >> (6 * more));
  for (unsigned left = more; left > 0; --left) {
    text += static_cast<char>(0x80U | (character >> (6 * (left - 1)) & 0x3FU));
  }
}

std::u32string to_utf32(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string to_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t character : text) append_character(bytes, character);
  return bytes;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

bool same_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_letter, lower_letter);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string joined(const std::vector<std::string_view>& words) {
  std::string list;
  for (const std::string_view word : words) list.append(list.empty() ? "" : ", ").append(word);
  return list;
}

std::string suggestion(std::string_view given, const std::vector<std::string_view>& known) {
  constexpr std::size_t longest_compared = 64;
  constexpr std::size_t most_listed = 16;
  if (known.empty()) return "there are none";
  const std::string wanted = lower_case(given.substr(0, longest_compared));
  const auto distance_to = [&](std::string_view word) { return edit_distance(wanted, lower_case(word)); };
  const std::string nearest(*std::ranges::min_element(known, {}, distance_to));
  if (known.size() > most_listed) return "the nearest is '" + nearest + "'";
  const bool slip = distance_to(nearest) <= std::max<std::size_t>(2, wanted.size() / 3);
  return (slip ? "did you mean '" + nearest + "'? Valid: " : "valid: ") + joined(known);
}

}  // namespace core
